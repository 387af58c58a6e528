//! What must hold of records. The tests and the fuzzers share it.

use std::io::BufReader;

use quoridor::notation::{Dialect, Reading, Record, RecordReader};
use quoridor::{Game, Move};

use super::bridge::{cell, rules, to_move};
use super::script::Script;

pub fn game(script: &Script) -> Game {
    let mut game = Game::new(rules(&script.rules.start()));
    script.plies().for_each(|(action, _)| game.play(to_move(action)).unwrap());
    game
}

/// Written one after another, in each dialect that is written, records are read back the same.
pub fn records_survive_writing(records: &[Record]) {
    let read = |dialect, text: &str| {
        RecordReader::new().with_dialect(dialect).read(text.as_bytes()).collect::<Result<Vec<_>, _>>()
    };
    for dialect in [Dialect::Modern, Dialect::Glendenning, Dialect::Prefix, Dialect::Northwest] {
        let text: String = records.iter().map(|record| record.to_text(dialect).unwrap() + "\n").collect();
        assert!(!text.contains(|character: char| character.is_control() && character != '\n'), "{text:?}");
        assert_eq!(read(dialect, &text).as_deref(), Ok(records), "{text}");
    }
    for record in records {
        if let Ok(code) = record.to_text(Dialect::Qf) {
            assert_eq!(read(Dialect::Qf, &code).unwrap()[0].moves(), record.moves(), "{code}");
        }
    }
}

/// Any bytes are read alike whole and in small pieces, and every message can be shown.
pub fn any_text_is_read_safely(text: &[u8], dialect: Dialect, piece: usize) {
    let reader = RecordReader::new().with_dialect(dialect);
    let readings: Vec<_> = reader.readings(text).collect();
    assert_eq!(reader.readings_from(BufReader::with_capacity(piece, text)).collect::<Vec<_>>(), readings);
    for warning in readings.iter().flat_map(Reading::warnings) {
        assert!(warning.line() >= 1 && warning.column() >= 1);
        assert!(!warning.to_string().contains(char::is_control), "{warning:?}");
    }
    let games: Vec<_> = readings.into_iter().map(Reading::into_record).collect();
    for error in games.iter().filter_map(|game| game.as_ref().err()) {
        assert!(error.line() >= 1 && error.column() >= 1 && error.ply() >= 1);
        assert!(!error.to_string().contains(char::is_control), "{error:?}");
    }
    games.iter().flatten().for_each(super::variants::record_survives_writing);
    records_survive_writing(&reader.read(text).flatten().collect::<Vec<_>>());
}

/// The game in Lode's notation, which the crate only reads, is read as that game.
pub fn lode_is_read(game: &Game, names_lines: bool) {
    let name = |(ply, &mv): (usize, &Move)| match mv {
        Move::Wall(wall) if wall.orientation() == quoridor::Orientation::Vertical => {
            wall.square().to_string()
        }
        Move::Wall(wall) => format!("{}{}", wall.square().rank(), wall.square().file()),
        Move::Pawn(to) => {
            let state = game.position_at(ply).unwrap();
            let (from, to) = (cell(state.pawn(state.turn()).unwrap()), cell(to));
            let crossed = |a: i32, b: i32, first: u8| {
                (a.min(b)..a.max(b)).map(move |line| char::from(first + line as u8))
            };
            let ranks = crossed(from.1, to.1, b'1').map(|line| (if to.1 > from.1 { 'N' } else { 'S' }, line));
            let files = crossed(from.0, to.0, b'a').map(|line| (if to.0 > from.0 { 'E' } else { 'W' }, line));
            let (directions, lines): (String, String) = ranks.chain(files).unzip();
            directions + if names_lines { &lines } else { "" }
        }
    };
    let text = game.moves().iter().enumerate().map(name).collect::<Vec<_>>().join(" ") + " *";
    let record =
        RecordReader::new().with_dialect(Dialect::Lode).with_rules(game.rules()).read(text.as_bytes()).next();
    assert_eq!(record.unwrap().map(|record| record.to_game()).as_ref(), Ok(game), "{text}");
}
