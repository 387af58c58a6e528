//! All that is written is read back: records as text here, and every serde form in `tests/serde_formats`.

pub mod records;

use proptest::collection::vec;
use proptest::prelude::*;
use quoridor::notation::{self, Dialect, RecordReader, limits};
use quoridor::variant::{Record, Seating};
use quoridor::{Game, Player};

use self::records::any_record;
use crate::strategies::{samples, seeded};

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn records_come_back_from_one_file(records in vec(any_record(), 1..4), gap in "\n\n?") {
        for dialect in [Dialect::Modern, Dialect::Glendenning, Dialect::Prefix, Dialect::Northwest] {
            let text: String = records.iter().map(|record| record.to_text(dialect).unwrap() + &gap).collect();
            let readings = RecordReader::new().with_dialect(dialect).readings(&text);
            let read: Result<Vec<_>, _> = readings.map(|reading| reading.into_record()).collect();
            prop_assert_eq!(read.as_ref(), Ok(&records), "{}", text);
        }
    }

    #[test]
    fn a_record_and_its_position_come_back_as_either_type(record in any_record()) {
        let (text, position) = (record.to_string(), record.position());
        prop_assert_eq!(text.parse(), Ok(record.clone()), "{}", text);
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        if let Some(standard) = record.into_standard() {
            let state = *standard.state();
            prop_assert_eq!(state.to_string().parse(), Ok(state));
            prop_assert_eq!(quoridor::GameState::from_bytes(state.to_bytes()), Ok(state));
            prop_assert_eq!(text.parse(), Ok(standard), "{}", text);
        }
    }
}

#[test]
fn generated_records_have_results_alone_and_tags_named_like_rules() {
    let records: Vec<Record> = samples(any_record(), 2000).collect();
    let count = |has: &dyn Fn(&Record) -> bool| records.iter().filter(|record| has(record)).count();
    for seating in [Seating::Two, Seating::Three, Seating::Four, Seating::Teams] {
        let is_alone = |record: &Record| record.entries().len() + record.comments().len() == 0;
        assert!(count(&|it| it.rules().seating() == seating && is_alone(it) && it.winner().is_some()) > 5);
    }
    assert!(count(&|record| record.tag("Teams") == Some("yes")) > 5);
    assert!(count(&|record| record.start().winner().is_some()) > 5);
}

#[test]
fn a_result_of_three_alone_is_no_date() {
    let text = "[Players \"3\"]\n[Result \"1-0-0\"]\n1-0-0\n\ne2\n";
    let games: Vec<_> = RecordReader::new().readings(text).map(|game| game.into_record().unwrap()).collect();
    assert_eq!(
        Vec::from_iter(games.iter().map(|game| (game.winner(), game.moves().len()))),
        [(Some(Player::South), 0), (None, 1)]
    );
}

#[test]
fn a_tag_that_would_give_a_rule_is_written_with_an_escape() {
    let mut record = notation::Record::new(&Game::default());
    record.add_tag("Teams", "yes").unwrap();
    let text = Record::from(record).to_string();
    assert_eq!(text, "[Result \"*\"]\n[Teams \"\\u0079es\"]\n*");
    let reading = RecordReader::new().readings(text).next().unwrap();
    let read = reading.record().unwrap();
    assert_eq!(
        (read.rules().seating(), read.tag("Teams"), reading.warnings()),
        (Seating::Two, Some("yes"), &[][..])
    );
}

#[test]
fn the_longest_record_comes_back() {
    let moves = "o14 b15 p14 a15 ".repeat(limits::GAME_PLIES / 4);
    let mut record: Record =
        format!("[Position \" / / p14 a15 / 0 0 / 1 / 16x16\"]\n{moves}").parse().unwrap();
    record.add_comment(9, &"\0".repeat(limits::GAME_TEXT_BYTES - 1)).unwrap();
    assert!(record.to_string().parse() == Ok(record));
}
