//! The stored types again, with the values of generated games, and at their limits.

#[path = "../suite/stored/records.rs"]
mod records;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use quoridor::notation::limits;
use quoridor::referee::{Event, Millis, TimeControl};
use quoridor::variant::{ActionSpace, Entry, Game, Record, Referee, Rules, Settings};
use quoridor::{Move, PathCache, Player, Square, Wall};

use self::records::any_record;
use crate::Trips;
use crate::samples::{Stored, Visit};

fn comes_back(value: impl Stored) {
    Trips::default().visit(std::any::type_name_of_val(&value), vec![value]);
}

fn all_of_a_record_comes_back(record: &Record) {
    let (position, mut game) = (record.position(), record.to_game());
    game.undo();
    comes_back(record.clone());
    comes_back(game);
    comes_back(record.rules());
    comes_back(position);
    comes_back(position.size());
    comes_back(position.players());
    comes_back(position.walls());
    comes_back(position.legal_moves());
    comes_back(position.pawn_moves());
    comes_back(position.position_hash());
    comes_back(ActionSpace::new(position.size()));
    record.entries().next_back().into_iter().for_each(comes_back);
    position.check(Wall::vertical(Square::C3).into()).err().into_iter().for_each(comes_back);
    if let Some(record) = record.clone().into_standard() {
        let state = *record.state();
        comes_back(record.to_game());
        comes_back(record.rules());
        comes_back(record);
        comes_back(state);
        comes_back(state.legal_moves());
        comes_back(PathCache::new(&state));
    }
}

/// The record's game, refereed with a takeback of every third move.
fn refereed(record: &Record, control: Option<TimeControl>) -> Option<Referee> {
    let settings =
        Settings::new(record.rules()).with_time_control(control).with_position(record.start()).unwrap();
    let tagged =
        |settings: Settings, (name, value)| settings.clone().with_tag(name, value).unwrap_or(settings);
    let mut referee = Referee::new(record.tags().fold(settings, tagged), Millis::ZERO).ok()?;
    for (entry, step) in record.entries().zip(1..) {
        let mut tell =
            |event: &dyn Fn(&Referee) -> Event| _ = referee.handle(Millis::new(70 * step), event(&referee));
        let play =
            |mv: Move| move |it: &Referee| Event::Move { seat: it.position().turn(), ply: it.next_ply(), mv };
        match entry {
            Entry::Move(mv) if step % 3 == 0 => {
                tell(&play(mv));
                tell(&|_| Event::Takeback { plies: 1 });
                tell(&play(mv));
            }
            Entry::Move(mv) => tell(&play(mv)),
            Entry::Leave(seat) => tell(&|_| Event::Resign(seat)),
            _ => unreachable!(),
        }
    }
    let _ = referee.handle(referee.now(), Event::Disconnect(Player::North));
    Some(referee)
}

fn all_of_a_referee_comes_back(referee: &Referee) {
    for snapshot in [referee.snapshot(), referee.snapshot_for_takebacks()] {
        assert_eq!(Referee::restore(&snapshot, referee.now()).as_ref(), Ok(referee));
        comes_back(snapshot);
    }
    comes_back(referee.settings().clone());
    referee.outcome().into_iter().for_each(comes_back);
    referee.departures().iter().copied().for_each(comes_back);
    comes_back(referee.to_record());
}

fn any_control() -> impl Strategy<Value = Option<TimeControl>> {
    let time = |least| prop_oneof![least..2000_u64, Just(180_000), Just(u64::MAX)].prop_map(Millis::new);
    proptest::option::of(
        (time(1), time(0)).prop_map(|(initial, increment)| TimeControl::new(initial, increment)),
    )
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1997), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_value_of_a_game_comes_back(record in any_record(), control in any_control()) {
        all_of_a_record_comes_back(&record);
        refereed(&record, control).iter().for_each(all_of_a_referee_comes_back);
    }
}

#[test]
fn the_fullest_board_comes_back() {
    let mut game = Game::new(Rules::STANDARD.with_size(16, 16).unwrap().with_walls(255).unwrap());
    while let Some(wall) = game.position().legal_walls().iter().next() {
        game.play(wall.into()).unwrap();
    }
    assert!(game.moves().len() > 150);
    all_of_a_record_comes_back(&Record::new(&game));
}

#[test]
fn a_long_game_with_the_most_tags_comes_back() {
    let mut record: Record = "e2 e8 e1 e9 ".repeat(400).parse().unwrap();
    let value = "é".repeat((Settings::MAX_TAG_BYTES / Settings::MAX_TAGS - 3) / 2);
    (0..Settings::MAX_TAGS).for_each(|index| record.add_tag(&format!("T{index}"), &value).unwrap());
    all_of_a_record_comes_back(&record);
    let referee = refereed(&record, Some(TimeControl::STANDARD)).unwrap();
    assert_eq!((referee.settings().tags().len(), referee.moves().len()), (Settings::MAX_TAGS, 1600));
    all_of_a_referee_comes_back(&referee);
}

#[test]
fn a_record_with_the_most_text_comes_back() {
    let mut record: Record = "e2".parse().unwrap();
    record.add_comment(0, &"a".repeat(limits::GAME_TEXT_BYTES - 1)).unwrap();
    comes_back(record.clone().into_standard().unwrap());
    comes_back(record);
}
