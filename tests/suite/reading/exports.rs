//! Games written by the `csv` and `serde_json` libraries, in every layout, are read back.

use proptest::prelude::*;
use proptest::sample::select;
use quoridor::notation::{Reading, RecordReader, RecordWarningKind};
use quoridor::{Game, Rules};
use serde::Serialize;
use serde_json::ser::{PrettyFormatter, Serializer};
use serde_json::{Value, json};

use crate::strategies::seeded;

/// Names that give no rule, and that a reader could trip over.
const NAMES: &[&str] = &["id", "p1", "p2", "note", "game id", "two\nlines", "a,b;c", "say \"so\"", "é}"];

#[derive(Clone, Debug)]
struct Written {
    walls: u8,
    moves: Vec<String>,
    texts: Vec<String>,
}

fn games() -> impl Strategy<Value = Vec<Written>> {
    let pieces = [
        "\"", ",", ";", "\t", "|", "\n", " ", "#", "(", "{", "}", "[", "]", "\\", "e2", "1", "-", "null",
        "moves",
    ];
    let awkward = prop::collection::vec(select(pieces.to_vec()), 0..7).prop_map(|pieces| pieces.concat());
    let texts = prop::collection::vec(prop_oneof![3 => awkward, 1 => "\\PC{0,9}"], 3);
    let game =
        (0..12_u8, prop::collection::vec(0..200_usize, 1..9), texts).prop_map(|(walls, choices, texts)| {
            let mut game = Game::new(Rules::STANDARD.with_walls(walls.into()).unwrap());
            for choice in choices {
                let legal = game.state().legal_moves();
                game.play(legal.iter().nth(choice % legal.len()).unwrap()).unwrap();
            }
            Written { walls, moves: game.moves().iter().map(ToString::to_string).collect(), texts }
        });
    prop::collection::vec(game, 1..4)
}

fn names() -> impl Strategy<Value = Vec<&'static str>> {
    prop::sample::subsequence(NAMES, 0..=3).prop_shuffle()
}

/// As UTF-8 with or without a mark, or as UTF-16 either way round.
fn saved(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

fn assert_read_back(text: &str, encoding: usize, games: &[Written], fields: usize) {
    let bytes = saved(text, encoding);
    let readings: Vec<Reading> =
        RecordReader::new().readings_from(std::io::BufReader::with_capacity(3, &bytes[..])).collect();
    assert_eq!(readings.len(), games.len(), "{text}\n{readings:?}");
    for (reading, game) in readings.iter().zip(games) {
        let record = reading.record().unwrap_or_else(|error| panic!("{text}\n{error}"));
        let moves = Vec::from_iter(record.moves().iter().map(ToString::to_string));
        assert_eq!((record.rules().walls(), &moves), (game.walls, &game.moves), "{text}");
        let mut kept = Vec::from_iter(record.tags().map(|(_, value)| value.trim()));
        let mut texts = Vec::from_iter(
            game.texts[..fields].iter().map(|text| text.trim()).filter(|text| !text.is_empty()),
        );
        kept.sort_unstable();
        texts.sort_unstable();
        assert_eq!(kept, texts, "{text}");
        // A text may happen to look like a row.
        assert!(reading.warnings().iter().all(|it| it.kind() == RecordWarningKind::UnclearQuote), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn tables_are_read_back(
        (games, names, turn, encoding) in (games(), names(), 0..5_usize, 0..4_usize),
        delimiter in select(&b",;\t|"[..]),
        style in select(&[csv::QuoteStyle::Necessary, csv::QuoteStyle::Always, csv::QuoteStyle::NonNumeric][..]),
        ending in select(&[csv::Terminator::CRLF, csv::Terminator::Any(b'\n'), csv::Terminator::Any(b'\r')][..]),
        between in select(&[" ", ",", ", ", "\n", "/"][..]),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).quote_style(style).terminator(ending).from_writer(Vec::new());
        let mut write = |walls: &str, moves: &str, others: Vec<&str>| {
            let mut cells = [vec![moves, walls], others].concat();
            cells.rotate_left(turn % (names.len() + 2));
            writer.write_record(cells).unwrap();
        };
        write("walls", "moves", names.clone());
        for game in &games {
            let texts = game.texts[..names.len()].iter().map(String::as_str).collect();
            write(&game.walls.to_string(), &game.moves.join(between), texts);
        }
        assert_read_back(&String::from_utf8(writer.into_inner().unwrap()).unwrap(), encoding, &games, names.len());
    }

    #[test]
    fn json_is_read_back(
        (games, names, encoding) in (games(), names(), 0..4_usize),
        (layout, form, has_nulls) in (0..4, 0..3, any::<bool>()),
        indent in select(&[None, Some(""), Some("  "), Some("\t")][..]),
        breaks in any::<Option<u64>>(),
    ) {
        let object = |game: &Written| {
            let moves = match form {
                0 => json!(game.moves),
                1 => json!(game.moves.join(" ")),
                _ => game.moves.iter().map(|name| json!({"move": name})).collect(),
            };
            let others = names.iter().zip(&game.texts).map(|(&name, text)| (name, json!(text)));
            others.chain([("walls", json!(game.walls)), ("moves", moves)]).collect::<Value>()
        };
        let items = Vec::from_iter(games.iter().flat_map(|game| has_nulls.then_some(Value::Null).into_iter().chain([object(game)])));
        let values = match layout {
            0 => items,
            1 => vec![json!(items)],
            2 => vec![json!({"games": items, "walls": 99})],
            _ => vec![json!({"all games": items})],
        };
        let text = Vec::from_iter(values.iter().map(|value| match indent {
            None => value.to_string(),
            Some(indent) => {
                let mut serializer = Serializer::with_formatter(Vec::new(), PrettyFormatter::with_indent(indent.as_bytes()));
                value.serialize(&mut serializer).unwrap();
                let pretty = String::from_utf8(serializer.into_inner()).unwrap().replace("\": [\n", "\"\n:\n[\n");
                // Any of the line breaks may be left out.
                let keeps = |index: usize| breaks.is_none_or(|bits| bits >> (index % 64) & 1 == 1);
                pretty.lines().enumerate().flat_map(|(index, line)| [line, if keeps(index) { "\n" } else { "" }]).collect()
            }
        })).join("\n");
        assert_read_back(&text, encoding, &games, names.len());
    }
}
