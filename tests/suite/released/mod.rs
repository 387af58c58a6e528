//! What each release stored, in its folder of `tests/golden`, means today what it meant then.

mod facts;

use quoridor::GameState;
use quoridor::notation::{Dialect, RecordReader};
use quoridor::referee::Millis;
use quoridor::variant::Referee;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::helpers::{in_repository, read};

/// Checks each line of the files of this name. Today there may be more facts than a release knew.
fn assert_kept<T: DeserializeOwned, Facts: IntoIterator<Item = Value>>(
    name: &str,
    facts: impl Fn(T) -> Facts,
) {
    let mut checked = 0;
    let folders = std::fs::read_dir(in_repository("tests/golden")).unwrap();
    for path in folders.map(|folder| folder.unwrap().path().join(name)).filter(|path| path.exists()) {
        for (line, number) in read(&path).lines().zip(1..) {
            let (line, place) = (line.parse::<Value>().unwrap(), format!("{}:{number}", path.display()));
            let stored = T::deserialize(&line["stored"]).unwrap_or_else(|error| panic!("{place}: {error}"));
            for today in facts(stored) {
                for (fact, then) in line["facts"].as_object().unwrap() {
                    assert_eq!(&today[fact], then, "`{fact}` at {place}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 0, "no release wrote {name}");
}

#[test]
fn positions_with_their_hashes_and_planes() {
    assert_kept("positions.jsonl", |position| [facts::of_position(&position)]);
}

#[test]
fn fixed_bytes() {
    assert_kept("bytes.jsonl", |bytes| [facts::of_state(&GameState::from_bytes(bytes).unwrap())]);
}

#[test]
fn records_in_each_dialect() {
    assert_kept("records.jsonl", |texts: Vec<(Dialect, String)>| {
        texts.into_iter().map(|(dialect, text)| {
            let readings: Vec<_> = RecordReader::new().with_dialect(dialect).readings(&text).collect();
            assert_eq!(readings.len(), 1, "{text}");
            facts::of_record(readings[0].record().unwrap())
        })
    });
}

#[test]
fn snapshots() {
    assert_kept("snapshots.jsonl", |snapshot| {
        [facts::of_referee(&Referee::restore(&snapshot, Millis::from_secs(500)).unwrap())]
    });
}
