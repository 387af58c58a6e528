//! Start positions, handicaps, tags and rematches.

use quoridor::Player::{East, North, South, West};
use quoridor::referee::{self, Event, Millis, SettingsError, SnapshotError};
use quoridor::variant::Seating::{Four, Teams, Three, Two};
use quoridor::variant::{Position, Record, Referee, Rules, Settings};
use quoridor::{Ending, SetupError};

use super::{Room, control, end, settings};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

#[test]
fn a_game_starts_from_a_position_with_its_player_to_move() {
    let start = position("e3 / / e4 e2 / 9 10 / 2");
    let mut room = Room::new(settings(Two).with_position(start).unwrap());
    room.play(40, "e1");
    assert_eq!((room.clocks(), room.0.outcome().unwrap().winner()), (vec![1000, 960], Some(North)));
    assert_eq!(room.0.to_record().to_string().parse::<Record>().unwrap().start(), start);
    assert_eq!(settings(Two).with_position(Position::default()), Ok(settings(Two)));
}

#[test]
fn settings_that_make_no_game_are_refused() {
    let error = |settings| Referee::new(settings, Millis::ZERO).unwrap_err();
    let won = settings(Two).with_position(position(" / / e9 e5 / 1 1 / 2")).unwrap();
    assert_eq!(error(won), SettingsError::AlreadyWon);
    assert_eq!(error(settings(Three).with_time_control_for(East, None)), SettingsError::NoSuchSeat);
    assert_eq!(error(settings(Two).with_time_control_for(North, control(0, 5))), SettingsError::NoTime);
    assert!(matches!(settings(Four).with_position(Position::default()), Err(SetupError::OtherRules(_))));
}

#[test]
fn each_seat_may_have_its_own_clock_or_none() {
    let odds = settings(Three).with_time_control_for(South, None).with_time_control_for(West, control(50, 7));
    let mut room = Room::new(odds);
    assert_eq!(room.0.next_deadline(), None);
    room.play(5000, "e2");
    room.play(5010, "b5");
    assert_eq!((room.0.clock(South), room.clocks()), (None, vec![47, 1000]));
    let tags = "[TimeControl \"1+0\"]\n[SouthTimeControl \"-\"]\n[WestTimeControl \"0.050+0.007\"]\n";
    assert!(room.0.to_record().to_string().contains(tags));
}

#[test]
fn a_tag_comes_out_in_the_record_as_text_whatever_it_holds() {
    let values =
        ["", " a ", "\"]\n[Result \"1-0\"]\ne2 {x}\\", "=1+1\r\0\u{202e}é", " / / e4 e6 / 1 1 / 1", "5x5"];
    for name in ["Event", "FEN", "Board", "Teams", "Variant", "Größe"] {
        for value in values {
            let mut room = Room::new(settings(Two).with_tag(name, value).unwrap());
            room.play(1, "e2");
            let record: Record = room.0.to_record().to_string().parse().unwrap();
            assert_eq!((record.tag(name), record.position()), (Some(value), room.0.position()));
        }
    }
}

#[test]
fn a_tag_that_would_change_the_record_or_pass_a_limit_is_refused() {
    for name in ["", "a b", "1st", "result", "Size", "timecontrol", "NorthTimeControl", "Variant"] {
        assert_eq!(settings(Two).with_tag(name, "Pinko Pallino"), Err(SettingsError::TagName), "{name}");
    }
    let tagged = |value: &str| settings(Two).with_tag("a", value);
    assert_eq!(tagged("").unwrap().with_tag("A", ""), Err(SettingsError::RepeatedTag));
    assert!(tagged(&"x".repeat(Settings::MAX_TAG_BYTES - 1)).is_ok());
    assert_eq!(tagged(&"x".repeat(Settings::MAX_TAG_BYTES)), Err(SettingsError::TooManyTags));
    let with = |count| {
        (0..count).try_fold(settings(Two), |settings, index| settings.with_tag(&format!("t{index}"), ""))
    };
    assert_eq!((with(100).is_ok(), with(101)), (true, Err(SettingsError::TooManyTags)));
}

#[test]
fn a_rematch_has_the_next_player_start_and_all_else_the_same() {
    let start = position("e3 / / e2 - e9 i5 / 5 - 4 2 / 1");
    let first = settings(Four).with_position(start).unwrap().with_time_control_for(East, None);
    let first = first.with_tag("Event", "Final").unwrap();
    let second = first.clone().with_start(Millis::new(99)).rematch();
    assert_eq!(second.position(), position("e3 / / e2 - e9 i5 / 5 - 4 2 / 3"));
    assert_eq!((second.rematch().rules().first(), second.rematch().rematch()), (East, first));
    assert_eq!(settings(Two).rematch().rematch(), settings(Two));
}

#[test]
fn the_lot_is_even_among_all_and_is_the_standard_one_for_two() {
    for seating in [Three, Teams] {
        let firsts: Vec<_> =
            (0..3600).map(|seed| settings(seating).with_first_by_lot(seed).rules().first()).collect();
        for seat in seating.players() {
            let share = firsts.iter().filter(|&first| first == seat).count() * seating.players().len();
            assert!((3300..3900).contains(&share), "{seat}: {share}");
        }
    }
    for seed in 0..50 {
        assert_eq!(
            Settings::default().with_first_by_lot(seed),
            referee::Settings::default().with_first_by_lot(seed).into()
        );
    }
}

#[test]
fn a_variant_is_refereed_and_only_the_standard_referee_refuses_it() {
    let mut room = Room::new(Settings::new(Rules::PINKO_PALLINO));
    room.play(1, "g2");
    assert_eq!(end(room.at(2, Event::Resign(North))), Some((Some(South), Ending::Resignation, 2)));
    let error = |room: Room| referee::Referee::restore(&room.0.snapshot(), Millis::ZERO).unwrap_err();
    assert_eq!(error(room), SnapshotError::Settings(SettingsError::NotStandard));
    assert_eq!(error(Room::new(settings(Four))), SnapshotError::Settings(SettingsError::NotTwoPlayers));
}
