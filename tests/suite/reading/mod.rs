//! Records as people save them.

mod boundaries;
#[cfg(feature = "containers")]
mod containers;
mod doubts;
#[cfg(feature = "containers")]
mod exports;
#[cfg(feature = "containers")]
mod nothing_dropped;
#[cfg(feature = "containers")]
mod samples;
mod text;

use quoridor::notation::{Reading, RecordReader};

/// Each game as the writer gives it, on one line; or its error. Its warnings follow it.
fn summaries(readings: impl Iterator<Item = Reading>) -> Vec<String> {
    let summary = |reading: Reading| {
        let game = match reading.record() {
            Ok(record) => record.to_string().replace('\n', " "),
            Err(error) => format!("{} {}:{}", error.code(), error.line(), error.column()),
        };
        reading
            .warnings()
            .iter()
            .fold(game, |game, it| format!("{game} <{} {}:{}>", it.code(), it.line(), it.column()))
    };
    readings.map(summary).collect()
}

#[track_caller]
fn assert_reads(reader: RecordReader, cases: &[(&str, &[&str])]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(text, expected)| (text, summaries(reader.readings(text)), expected))
        .filter(|(_, found, expected)| found != expected)
        .map(|(text, found, expected)| format!("{text:?}\n   gives {found:?}\n and not {expected:?}"))
        .collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}
