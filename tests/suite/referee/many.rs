//! Three and four players.

use quoridor::Ending::{Aborted, Disconnection, Goal, Resignation, Time, Walkover};
use quoridor::Player::{East, North, South, West};
use quoridor::referee::Event::{Abort, Disconnect, Leave, Reconnect, Resign, Tick};
use quoridor::referee::{Accepted, Event, Millis, Refusal};
use quoridor::variant::Seating::{Four, Teams, Three};
use quoridor::variant::{PartialRules, Position, Settings};

use super::{Room, control, end, settings};
use crate::helpers::mv;

fn from(position: &str) -> Room {
    let position: Position = position.parse().unwrap();
    let rules = PartialRules::NONE.or_those_of(&position).complete().unwrap();
    Room::new(Settings::new(rules).with_position(position).unwrap().with_time_control(control(1000, 10)))
}

#[test]
fn each_way_of_going_out_takes_the_pawn_and_the_hand_and_the_rest_play_on() {
    let ways = [(Tick, Time, 1000), (Leave(South), Walkover, 5), (Resign(South), Resignation, 5)];
    for (event, ending, at) in ways.into_iter().chain([(Disconnect(South), Disconnection, 305)]) {
        let mut room = Room::new(settings(Four));
        let replies = [room.at(5, event), room.at(at + 20, Tick), room.at(at + 20, Tick)];
        assert_eq!(replies.iter().flat_map(|reply| reply.went_out().iter()).collect::<Vec<_>>(), [South]);
        assert_eq!((room.out(), room.0.outcome()), (vec![(South, ending, at)], None));
        assert_eq!(room.clocks(), [1000 - at, 980, 1000, 1000]);
        assert_eq!(room.0.position().to_string(), " / / - a5 e9 i5 / - 5 5 5 / 2");
        room.play(at + 30, "b5");
    }
}

#[test]
fn going_out_off_turn_leaves_the_movers_clock_running() {
    let mut room = Room::new(settings(Three)).after(&[(100, Resign(West))]);
    room.play(250, "e2");
    assert_eq!((room.clocks(), room.0.position().turn()), (vec![750, 1000, 1000], North));
    assert_eq!(room.at(250, Resign(East)).verdict(), Err(Refusal::NoSuchSeat(East)));
}

#[test]
fn a_long_silence_puts_players_out_one_after_another_and_the_last_left_wins() {
    let mut room = Room::new(settings(Four));
    let reply = room.at(1_000_000, Tick);
    assert_eq!(room.out(), [(South, Time, 1000), (West, Time, 2000), (North, Time, 3000)]);
    assert_eq!((end(reply), reply.went_out().len()), (Some((Some(East), Time, 3000)), 3));
    assert_eq!(room.clocks(), [0, 0, 0, 1000]);
    assert!(room.0.to_record().to_string().ends_with("-south -west -north 0-0-0-1"));
}

#[test]
fn at_one_moment_the_flag_falls_first_and_then_the_disconnected_go_in_turn() {
    let mut room = Room::new(settings(Four));
    room.play(0, "e2");
    let mut room = room.after(&[(700, Disconnect(South)), (700, Disconnect(East))]);
    assert_eq!(end(room.at(1000, Tick)), Some((Some(North), Disconnection, 1000)));
    assert_eq!(room.out(), [(West, Time, 1000), (East, Disconnection, 1000), (South, Disconnection, 1000)]);
}

#[test]
fn the_last_left_wins_even_at_their_own_deadline() {
    let mut room =
        Room::new(settings(Four)).after(&[East, North, West, South].map(|seat| (0, Disconnect(seat))));
    assert_eq!(end(room.at(300, Tick)), Some((Some(East), Disconnection, 300)));
}

#[test]
fn a_skipped_players_clock_stands_and_earns_nothing_but_their_grace_runs() {
    // West, in the corner under a wall, would have to jump both South and East.
    let mut room = from("a1 / / d1 a1 c5 b1 / 0 0 0 0 / 1 / 5x5").after(&[(0, Disconnect(West))]);
    room.play(100, "c1");
    assert_eq!(room.0.position().turn(), North);
    room.play(300, "c4");
    assert_eq!(
        (room.clocks(), room.0.grace_left(West)),
        (vec![910, 1000, 810, 1000], Some(Millis::new(29_700)))
    );
    let movers: Vec<_> = room.0.played().map(|(seat, _)| seat).collect();
    assert_eq!(movers, [South, North]);
}

#[test]
fn a_player_who_is_out_is_refused_but_for_a_retry() {
    let mut room = Room::new(settings(Four));
    let sent = room.play(10, "e3h");
    let mut room = room.after(&[(20, Disconnect(South)), (30, Leave(South))]);
    for event in [
        Reconnect(South),
        Disconnect(South),
        Resign(South),
        Event::Move { seat: South, ply: 2, mv: mv("e2") },
    ] {
        assert_eq!(room.at(40, event).verdict(), Err(Refusal::NotPlaying(South)));
    }
    assert_eq!(room.at(50, sent).verdict(), Ok(Accepted::Duplicate));
    assert_eq!((room.0.next_deadline(), room.0.position().walls().len()), (Some(Millis::new(1010)), 1));
}

#[test]
fn a_move_that_comes_with_anothers_deadline_is_judged_after_it() {
    let mut room = Room::new(settings(Three));
    let reply = room.at(1200, Event::Move { seat: West, ply: 1, mv: mv("b5") });
    assert_eq!((reply.verdict(), room.clocks()), (Ok(Accepted::Played), vec![0, 800, 1000]));
}

#[test]
fn a_team_plays_on_with_one_and_loses_when_both_are_gone() {
    let mut room = Room::new(settings(Teams)).after(&[(1, Leave(South)), (2, Leave(West))]);
    assert_eq!(room.0.outcome(), None);
    assert_eq!(end(room.at(3, Resign(North))), Some((Some(East), Resignation, 3)));

    let mut room = from(" / / e8 a5 d9 i5 / 5 5 5 5 / 1 / 9x9 / teams").after(&[(1, Leave(North))]);
    room.play(2, "e9");
    assert_eq!(room.0.outcome().map(|end| (end.winner(), end.ending())), Some((Some(South), Goal)));
}

#[test]
fn players_go_out_before_the_start_too_and_an_abort_has_no_winner() {
    let mut room = Room::new(settings(Four).with_start(Millis::new(500))).after(&[(0, Disconnect(South))]);
    assert_eq!(end(room.at(600, Abort)), Some((None, Aborted, 600)));
    assert_eq!((room.out(), room.clocks()), (vec![(South, Disconnection, 300)], vec![1000, 900, 1000, 1000]));
}
