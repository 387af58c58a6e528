//! `tests/data/reading.jsonl`: small files, each with the games that it must give.

use quoridor::notation::{Reading, RecordReader};
use quoridor::variant::Record;
use serde::Deserialize;

use crate::helpers::{in_repository, read};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Sample {
    text: String,
    flags: Vec<String>,
    games: Option<Vec<String>>,
    /// A warning or an error will do, and is needed if there are no games.
    message: bool,
    says: String,
    once: bool,
}

impl Sample {
    fn readings(&self) -> Vec<Reading> {
        let (mut reader, mut field) = (RecordReader::new(), "moves");
        for flag in self.flags.chunks(2) {
            match flag[0].as_str() {
                "--dialect" => reader = reader.with_dialect(flag[1].parse().unwrap()),
                "--layout" => reader = reader.with_layout(flag[1].parse().unwrap()),
                "--moves-field" => field = &flag[1],
                other => panic!("{other}"),
            }
        }
        reader.readings(&self.text).with_moves_field(field).collect()
    }
}

#[test]
fn every_sample_gives_its_games_or_its_message() {
    let essence = |game: &Record| (game.rules(), game.start(), game.moves().to_vec(), game.winner());
    for line in read(in_repository("tests/data/reading.jsonl")).lines() {
        let sample: Sample = serde_json::from_str(line).unwrap();
        let readings = sample.readings();
        let errors = readings.iter().filter_map(|reading| Some(reading.record().err()?.message()));
        let warnings = readings.iter().flat_map(Reading::warnings).map(|warning| warning.message());
        let messages: Vec<String> = errors.chain(warnings).collect();
        // A word to look for means that the message is what is wanted.
        if let Some(games) = sample.games.as_ref().filter(|_| sample.says.is_empty()) {
            let found: Vec<_> =
                readings.iter().map(|reading| essence(reading.record().expect(line))).collect();
            assert_eq!(
                found,
                Vec::from_iter(games.iter().map(|game| essence(&game.parse().unwrap()))),
                "{line}"
            );
            assert!(sample.message || messages.is_empty(), "{line}: {messages:?}");
        } else {
            assert!(messages.iter().any(|message| message.contains(&sample.says)), "{line}: {messages:?}");
        }
        assert!(!sample.once || messages.len() == 1, "{line}: {messages:?}");
    }
}
