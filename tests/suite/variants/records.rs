//! Games with undo, and their records.

use proptest::prelude::*;
use quoridor::Player::{East, North, South, West};
use quoridor::notation::{self, Dialect, RecordReader};
use quoridor::variant::{Entry, Game, PartialRules, Record, Rules, Seating, Size, Variant};
use quoridor::{Ending, Symmetry};

use super::position;
use super::properties::variant_script;
use crate::helpers::{mv, names};
use crate::strategies::seeded;
use crate::support::variants::{game_steps_back_and_forth, record_survives_writing};

fn record(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn code(text: &str) -> &'static str {
    text.parse::<Record>().unwrap_err().code()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn games_step_back_and_forth_and_their_records_come_back(script in variant_script()) {
        record_survives_writing(&Record::new(&game_steps_back_and_forth(&script)));
    }

    #[test]
    fn a_symmetry_keeps_the_legal_moves(script in variant_script()) {
        let (position, _) = script.along(|_, _| {});
        for symmetry in position.seating().symmetries() {
            let image = symmetry.of_position(&position).unwrap();
            let moves = position.legal_moves().iter().map(|mv| symmetry.of_variant_move(mv, position.size()));
            prop_assert!(moves.len() == image.legal_moves().len() && moves.flatten().all(|mv| image.is_legal(mv)));
            prop_assert_eq!(symmetry.inverse().of_position(&image), Some(position));
        }
        prop_assert_eq!(Symmetry::Mirror.of_position(&position).is_some(), position.seating() == Seating::Two);
    }
}

#[test]
fn only_the_tags_that_a_game_needs_are_written() {
    let text = |rules, entries: &str| {
        let mut game = Game::new(rules);
        entries.split(' ').for_each(|entry| game.enter(entry.parse().unwrap()).unwrap());
        Record::new(&game).to_string()
    };
    assert_eq!(text(Rules::STANDARD, "e2 e8"), "e2 e8");
    assert_eq!(
        text(Rules::PINKO_PALLINO, "g2 j10h"),
        "[Variant \"pinko-pallino\"]\n[Size \"11x11\"]\n[Walls \"20\"]\n[Result \"*\"]\ng2 j10h *"
    );
    assert_eq!(
        text(Rules::new(Size::STANDARD, Seating::Teams), "-south b5 -north"),
        "[Players \"4\"]\n[Teams \"yes\"]\n[Result \"0-1-0-1\"]\n[Ending \"walkover\"]\n-south b5 -north 0-1-0-1"
    );
}

#[test]
fn leavings_are_read_wherever_people_put_them() {
    for moves in [
        "e2 -west e8 h5 e3",
        "e2, -WEST, e8, h5, e3",
        "1. e2 –west e8 h5\n2. e3",
        "1. e2 2. -west e8 3. h5 4. e3",
        "e2\n-west\ne8\nh5\ne3",
        "1. e2 -west pass e8 h5 2. e3",
    ] {
        let read = record(&format!("[Players \"4\"]\n{moves}"));
        assert_eq!(names(read.entries()), "e2 -west e8 h5 e3", "{moves}");
    }
}

#[test]
fn a_leaving_that_cannot_be_is_refused() {
    assert_eq!(code("e2 -north"), "game_of_two");
    assert_eq!(code("[Players \"3\"]\ne2 -east"), "not_playing");
    assert_eq!(code("[Players \"3\"]\n-west -north -south"), "game_over");
    assert_eq!(code("[Players \"3\"]\n[Teams \"yes\"]\ne2"), "bad_tag");
    assert_eq!(code("[Size \"17x17\"]\ne2"), "bad_tag");
}

#[test]
fn a_result_must_agree_with_who_is_left() {
    let result = |text: &str| {
        text.parse::<Record>().map(|read| (read.winner(), read.ending())).map_err(|error| error.code())
    };
    let (three, teams) = ("[Players \"3\"]\n", "[Teams \"yes\"]\n");
    assert_eq!(
        result(&format!("{three}[Ending \"time\"]\n-west -north")),
        Ok((Some(South), Some(Ending::Time)))
    );
    assert_eq!(result(&format!("{three}e2 0-1-0")), Ok((Some(West), None)));
    assert_eq!(result(&format!("{teams}e2 -south 1-0-1-0")), Ok((Some(North), None)));
    assert_eq!(result(&format!("{teams}e2 0-0-0-1")), Ok((Some(West), None)));
    for wrong in
        ["-west 0-1-0", "-west -north 0-0-1", "e2 1-0", "e2 1-0-1-0", "[Ending \"goal\"]\n-west -north"]
    {
        assert_eq!(result(&format!("{three}{wrong}")), Err("wrong_result"), "{wrong}");
    }
    assert_eq!(result("[Players \"4\"]\ne2 1-0-1-0"), Err("wrong_result"));
}

#[test]
fn variant_and_teams_tags_that_change_nothing_stay_text() {
    let text = "[Variant \"Standard\"]\n[Teams \"Reds v Blues\"]\ne2 e8";
    let read = record(text);
    assert_eq!((read.rules(), read.tags().len()), (Rules::STANDARD, 2));
    assert_eq!(read.into_standard(), text.parse().ok());
    assert!(record("e2").add_tag("variant", "Pinko Pallino").is_err());

    let misspelt = RecordReader::new().readings("[Variant \"pinko palino\"]\ne2").next().unwrap();
    assert_eq!(misspelt.warnings()[0].code(), "ignored_rule");
}

#[test]
fn a_standard_record_is_never_another_game() {
    for text in ["[Size \"11x11\"]\nf2", "[Players \"3\"]\ne2", "[Players \"4\"]\ne2 -west"] {
        assert!(
            text.parse::<notation::Record>().is_err() && record(text).into_standard().is_none(),
            "{text}"
        );
    }
    let reader = RecordReader::new().with_variant_rules(Rules::PINKO_PALLINO.into());
    assert_eq!(reader.read(b"g2").next().unwrap().unwrap_err().code(), "not_standard");
}

#[test]
fn tags_win_over_the_readers_rules_and_leave_the_rest() {
    let rules = |given: PartialRules, text: &str| {
        RecordReader::new()
            .with_variant_rules(given)
            .readings(text)
            .next()
            .unwrap()
            .into_record()
            .unwrap()
            .rules()
    };
    let pinko = PartialRules::NONE.with_variant(Variant::PinkoPallino);
    assert_eq!(rules(pinko, "[Size \"5x5\"]\nb2"), Rules::PINKO_PALLINO.with_size(5, 5).unwrap());
    assert_eq!(rules(PartialRules::NONE.with_walls(3), "[Variant \"pinko-pallino\"]\ng2").size().width(), 11);
    let teams = PartialRules::NONE.with_teams(true).with_walls(2).with_first(East);
    assert_eq!(rules(teams, "[Players \"3\"]\ne2"), Rules::new(Size::STANDARD, Seating::Three));
    assert_eq!(rules(teams, "[Teams \"no\"]\nh5").seating(), Seating::Four);
    assert_eq!(rules(pinko, "[Variant \"Standard\"]\ne2"), Rules::STANDARD);
    assert_eq!(Ok(rules(teams, "[Players \"4\"]\nh5")), teams.complete());
}

#[test]
fn lode_has_lines_of_two_digits_and_a_file_n() {
    let large = position("/ / m10 a16 / 5 5 / 1 / 16x16");
    let read = |name| Dialect::Lode.read_entry(name, &large).map_err(|kind| kind.code());
    for (name, meant) in
        [("N10", "m11"), ("S9", "m9"), ("Em", "n10"), ("12n", "n12h"), ("n10", "n10v"), ("o15", "o15v")]
    {
        assert_eq!(read(name), Ok(Entry::Move(mv(meant))), "{name}");
    }
    assert_eq!(read("N11"), Err("not_a_move"));
}
