//! Any bytes under a header are read safely, and as a quoted cell they leave the games alone.

#![no_main]

use quoridor::notation::{Dialect, Record, RecordReader};
use support::round_trips::any_text_is_read_safely;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rows)) = bytes.split_first() else { return };
    let delimiter = [",", ";", "\t", "|"][usize::from(choice % 4)];
    let header = ["size", "moves", "result\n"].join(delimiter);
    any_text_is_read_safely(
        &[header.as_bytes(), rows].concat(),
        Dialect::Modern,
        usize::from(choice / 32) + 1,
    );

    // Decoding drops these, or turns them into a line feed.
    let note = String::from_utf8_lossy(rows).replace(['\0', '\r', '\x1b', '\u{feff}'], "");
    let cell = format!("{delimiter}\"{}\"\n", note.replace('"', "\"\""));
    let plain = ["e2 e8 e3h", "d1"].map(|moves| {
        let mut record: Record = moves.parse().unwrap();
        if !matches!(note.trim(), "" | "NULL" | "\\N") {
            record.add_tag("note", note.trim()).unwrap();
        }
        Ok(record)
    });
    let file = format!("moves{delimiter}note\ne2 e8 e3h{cell}d1{cell}");
    assert_eq!(Vec::from_iter(RecordReader::new().read(file.as_bytes())), plain, "{file}");
});
