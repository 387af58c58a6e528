//! Any bytes after an object are read safely, and as a string they leave the games alone.

#![no_main]

use quoridor::notation::{Dialect, Record, RecordReader};
use serde_json::json;
use support::round_trips::any_text_is_read_safely;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let start = ["{\"moves\":[]}\n", "[{\"moves\":[]},"][usize::from(choice % 2)];
    any_text_is_read_safely(
        &[start.as_bytes(), rest].concat(),
        Dialect::Modern,
        usize::from(choice / 32) + 1,
    );

    let note = String::from_utf8_lossy(rest);
    let games = json!([{"note": note, "moves": ["e2", "e8", "e3h"]}, {"note": note, "moves": "d1"}]);
    let plain = ["e2 e8 e3h", "d1"].map(|moves| {
        let mut record: Record = moves.parse().unwrap();
        if !note.trim().is_empty() {
            record.add_tag("note", &note).unwrap();
        }
        Ok(record)
    });
    for file in [format!("{games}"), format!("{games:#}"), format!("{}\n{}", games[0], games[1])] {
        assert_eq!(Vec::from_iter(RecordReader::new().read(file.as_bytes())), plain, "{file}");
    }
});
