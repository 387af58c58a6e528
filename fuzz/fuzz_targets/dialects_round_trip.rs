//! Any game, with any tag and comment, is the same game in every dialect. No word makes one panic.

#![no_main]

use quoridor::notation::{Dialect, Record};
use support::round_trips::{game, lode_is_read, records_survive_writing};
use support::script::Script;

libfuzzer_sys::fuzz_target!(|input: (&str, &str, u8, Script)| {
    let (name, text, ply, script) = input;
    let game = game(&script);
    let mut record = Record::new(&game);
    let _ = record.add_tag(name, text);
    record.add_comment(ply.into(), text).unwrap();
    records_survive_writing(&[Record::new(&game), record]);
    lode_is_read(&game, ply % 2 == 0);
    for dialect in Dialect::ALL {
        let written = dialect
            .read_move(name, game.state())
            .ok()
            .and_then(|mv| Some((mv, dialect.write_move(mv, game.rules().size())?)));
        assert!(written.is_none_or(|(mv, name)| dialect.read_move(&name, game.state()) == Ok(mv)));
    }
});
