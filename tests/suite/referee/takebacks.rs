//! Taking moves back.

use quoridor::Player::{North, South, West};
use quoridor::referee::Event::{Disconnect, Leave, Resign, Takeback};
use quoridor::referee::{Accepted, Event, Millis, Refusal};
use quoridor::variant::Referee;
use quoridor::variant::Seating::{Four, Two};

use super::{Room, control, settings};
use crate::helpers::{mv, names};

/// With an increment of 10. The clocks were 910 and 1000, then 910 and 810, and are 620 and 810.
fn three_moves() -> (Room, [Event; 3]) {
    let mut room = Room::new(settings(Two).with_time_control(control(1000, 10)));
    let sent = [(100, "e2"), (300, "e3h"), (600, "d2")].map(|(now, name)| room.play(now, name));
    (room, sent)
}

#[test]
fn the_board_and_every_clock_go_back_to_when_that_turn_began() {
    for (plies, clocks, moves) in [(1, [910, 810], "e2 e3h"), (2, [910, 1000], "e2"), (3, [1000, 1000], "")] {
        let room = three_moves().0.after(&[(650, Disconnect(North)), (700, Takeback { plies })]);
        assert_eq!((room.clocks(), names(room.0.moves())), (clocks.into(), moves.into()));
        assert_eq!(room.0.position().walls_left(North), if plies == 1 { 9 } else { 10 });
        assert_eq!(room.0.grace_left(North), Some(Millis::new(250)));
    }
}

#[test]
fn a_move_sent_before_a_takeback_is_never_played_after_it() {
    let (room, [first, second, third]) = three_moves();
    let mut room = room.after(&[(700, Takeback { plies: 2 })]);
    let on_its_way = Event::Move { seat: North, ply: 4, mv: mv("e8") };
    for late in [second, third, on_its_way] {
        assert_eq!(room.at(700, late).verdict(), Err(Refusal::WrongPly(5)));
    }
    let again = room.play(700, "e3h");
    room.play(700, "d2");
    let mut room = room.after(&[(700, Takeback { plies: 1 })]);
    let verdicts = [first, second, again].map(|retry| room.at(700, retry).verdict());
    assert_eq!(verdicts, [Ok(Accepted::Duplicate), Err(Refusal::WrongPly(8)), Ok(Accepted::Duplicate)]);
}

#[test]
fn a_takeback_of_nothing_of_too_much_or_after_the_end_is_refused() {
    let mut room = three_moves().0;
    for plies in [0, 4, usize::MAX] {
        assert_eq!(room.at(600, Takeback { plies }).verdict(), Err(Refusal::CannotTakeBack(3)));
    }
    assert_eq!(room.0, three_moves().0.0);
    assert_eq!(room.at(1410, Takeback { plies: 1 }).verdict(), Err(Refusal::GameOver));
    let mut resigned = three_moves().0.after(&[(700, Resign(South))]);
    assert_eq!(resigned.at(700, Takeback { plies: 1 }).verdict(), Err(Refusal::GameOver));
}

#[test]
fn a_takeback_stops_where_a_player_went_out() {
    let mut room = Room::new(settings(Four));
    room.play(100, "e2");
    let mut room = room.after(&[(150, Leave(West))]);
    room.play(400, "e8");
    assert_eq!(room.at(500, Takeback { plies: 2 }).verdict(), Err(Refusal::CannotTakeBack(1)));
    let room = room.after(&[(500, Takeback { plies: 1 })]);
    assert_eq!((room.clocks(), room.0.position().turn()), (vec![900, 950, 1000, 1000], North));
}

#[test]
fn past_a_restore_of_version_1_no_time_is_refunded_but_to_a_player_with_no_move_left() {
    let room = three_moves().0;
    let back = |snapshot, plies| {
        Room(Referee::restore(&snapshot, Millis::ZERO).unwrap()).after(&[(50, Takeback { plies })]).clocks()
    };
    assert_eq!([1, 2].map(|plies| back(room.0.snapshot(), plies)), [[620, 810], [620, 1000]]);
    assert_eq!([1, 2].map(|plies| back(room.0.snapshot_for_takebacks(), plies)), [[910, 810], [910, 1000]]);
}

#[test]
fn the_cap_counts_the_moves_that_stand_and_an_untimed_game_takes_back_too() {
    let mut room = Room::new(settings(Two).with_time_control(None).with_ply_cap(Some(2)));
    for _ in 0..3 {
        room.play(0, "e2");
        room = room.after(&[(0, Takeback { plies: 1 })]);
    }
    assert_eq!((room.0.outcome(), room.0.next_ply(), room.clocks()), (None, 7, vec![]));
}

#[test]
fn a_clock_that_was_full_goes_back_exactly() {
    let mut room = Room::new(settings(Two).with_time_control(control(u64::MAX - 9, u64::MAX - 3)));
    for (now, name) in [(5, "e2"), (1 << 40, "e8"), (1 << 62, "e3")] {
        room.play(now, name);
    }
    assert_eq!(room.after(&[(1 << 63, Takeback { plies: 2 })]).clocks(), [u64::MAX, u64::MAX - 9]);
}

#[test]
fn the_clocks_go_back_five_thousand_plies_in_a_game_of_any_length() {
    let mut room = Room::new(settings(Two).with_time_control(control(1 << 40, 0)));
    for ply in 1..=20_000 {
        let (seat, name) = [(North, "e9"), (South, "d1"), (North, "d9"), (South, "e1")][ply % 4];
        let event = Event::Move { seat, ply, mv: mv(name) };
        room.0.handle(Millis::from_secs(1800 * ply as u64), event).verdict().unwrap();
    }
    assert_eq!(room.after(&[(0, Takeback { plies: 5000 })]).clocks(), [(1 << 40) - 7500 * 1_800_000; 2]);
}
