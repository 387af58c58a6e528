//! Games of two, through the standard referee.

use quoridor::Player::{North, South, West};
use quoridor::referee::{
    Accepted, Event, Millis, Referee, Refusal, Reply, Settings, SettingsError, TimeControl,
};
use quoridor::{Ending, IllegalMove, Player, Rules, Square};

use super::end;
use crate::helpers::{mv, names, rules};

/// 3x3, which South wins by `b2 a3 b3`; 1,000 ms each, and 300 to reconnect.
fn settings() -> Settings {
    let control = TimeControl::new(Millis::new(1000), Millis::ZERO);
    Settings::new(rules("3x3", 2, 1)).with_time_control(Some(control)).with_reconnect_grace(Millis::new(300))
}

struct Table(Referee);

impl Table {
    fn new(settings: Settings) -> Self {
        Self(Referee::new(settings, Millis::ZERO).unwrap())
    }

    fn at(&mut self, now: u64, event: Event) -> Reply {
        self.0.handle(Millis::new(now), event)
    }

    fn send(&mut self, now: u64, seat: Player, ply: usize, name: &str) -> Reply {
        self.at(now, Event::Move { seat, ply, mv: mv(name) })
    }

    fn after(mut self, events: &[(u64, Event)]) -> Self {
        events.iter().for_each(|&(now, event)| _ = self.at(now, event).verdict().unwrap());
        self
    }

    /// South has used 100 ms, North 200, and `b3` wins.
    fn one_move_from_the_goal(settings: Settings) -> Self {
        let play = |seat, ply, name| Event::Move { seat, ply, mv: mv(name) };
        Self::new(settings).after(&[(100, play(South, 1, "b2")), (300, play(North, 2, "a3"))])
    }
}

fn clocks(reply: Reply) -> [u64; 2] {
    [South, North].map(|seat| reply.clock(seat).unwrap().get())
}

#[test]
fn the_defaults_are_three_minutes_and_thirty_seconds() {
    let mut table = Table::new(Settings::default());
    assert_eq!(clocks(table.at(0, Event::Tick)), [180_000; 2]);
    assert_eq!(table.at(5, Event::Disconnect(North)).next_deadline(), Some(Millis::new(30_005)));
    assert_eq!((table.0.clock(West), table.0.grace_left(West)), (None, None));
}

#[test]
fn a_training_game_has_no_clock() {
    let reply = Table::new(settings().with_time_control(None)).send(u64::MAX, South, 1, "b2");
    assert_eq!(
        (reply.verdict(), reply.clock(South), reply.next_deadline()),
        (Ok(Accepted::Played), None, None)
    );
}

#[test]
fn the_first_player_is_drawn_evenly_by_lot() {
    let first = |seed| settings().with_first_by_lot(seed).rules().first();
    assert_eq!(names((0..4).map(first)), "North North North South");
    assert!((4850..=5150).contains(&(0..10_000).filter(|&seed| first(seed) == North).count()));
    assert_eq!(
        Table::new(settings().with_first_by_lot(0)).send(1, North, 1, "b2").verdict(),
        Ok(Accepted::Played)
    );
}

#[test]
fn a_move_exactly_at_the_deadline_is_late_even_if_it_wins() {
    let win_at = |now| end(Table::one_move_from_the_goal(settings()).send(now, South, 3, "b3"));
    assert_eq!(win_at(1199), Some((Some(South), Ending::Goal, 1199)));
    assert_eq!(win_at(1200), Some((Some(North), Ending::Time, 1200)));
}

#[test]
fn reconnecting_exactly_at_the_deadline_is_late() {
    let back_at = |now| {
        end(Table::new(settings()).after(&[(10, Event::Disconnect(North))]).at(now, Event::Reconnect(North)))
    };
    assert_eq!((back_at(309), back_at(310)), (None, Some((Some(South), Ending::Disconnection, 310))));
}

#[test]
fn a_late_move_with_no_tick_gets_both_the_refusal_and_the_end() {
    let reply = Table::new(settings()).send(5000, South, 1, "b2");
    assert_eq!(
        (reply.verdict(), end(reply), clocks(reply)),
        (Err(Refusal::GameOver), Some((Some(North), Ending::Time, 1000)), [0, 1000])
    );
}

#[test]
fn an_illegal_move_has_a_reason_keeps_the_turn_and_the_clock_runs_on() {
    let mut table = Table::new(settings());
    assert_eq!(
        table.send(100, South, 1, "a3").verdict(),
        Err(Refusal::Illegal(IllegalMove::TooFar(Square::B1)))
    );
    assert_eq!(clocks(table.send(250, South, 1, "b2")), [750, 1000]);
}

#[test]
fn a_move_out_of_turn_or_from_no_seat_is_refused() {
    let mut table = Table::new(settings());
    assert_eq!(table.send(1, North, 1, "b2").verdict(), Err(Refusal::OutOfTurn(South)));
    assert_eq!(table.at(1, Event::Resign(West)).verdict(), Err(Refusal::NoSuchSeat(West)));
}

#[test]
fn before_the_start_no_move_is_taken_and_no_clock_runs() {
    let mut table = Table::new(settings().with_start(Millis::new(500)));
    let early = table.send(499, South, 1, "b2");
    assert_eq!(
        (early.verdict(), clocks(early), early.next_deadline()),
        (Err(Refusal::NotStarted), [1000; 2], Some(Millis::new(1500)))
    );
    assert_eq!(clocks(table.send(600, South, 1, "b2")), [900, 1000]);
}

#[test]
fn a_retry_is_acknowledged_and_not_played_even_after_the_reply_or_the_end() {
    let mut table = Table::one_move_from_the_goal(settings());
    assert_eq!(table.send(400, South, 1, "b2").verdict(), Ok(Accepted::Duplicate));
    for (seat, ply, name) in
        [(South, 1, "a1"), (North, 1, "b2"), (South, 4, "b3"), (South, 0, "b3"), (South, usize::MAX, "b3")]
    {
        assert_eq!(table.send(400, seat, ply, name).verdict(), Err(Refusal::WrongPly(3)));
    }
    assert!(table.send(500, South, 3, "b3").ended().is_some());
    let again = table.send(600, South, 3, "b3");
    assert_eq!(
        (again.verdict(), again.ended(), names(table.0.moves()).as_str()),
        (Ok(Accepted::Duplicate), None, "b2 a3 b3")
    );
}

#[test]
fn time_that_goes_backwards_is_clamped_and_nothing_is_refunded_or_rounded() {
    let mut table = Table::new(settings()).after(&[(333, Event::Tick)]);
    assert_eq!(clocks(table.send(7, South, 1, "b2")), [667, 1000]);
    assert_eq!(clocks(table.at(334, Event::Tick)), [667, 999]);
}

#[test]
fn huge_times_saturate() {
    let most = Millis::new(u64::MAX);
    let mut table = Table::new(settings().with_time_control(Some(TimeControl::new(most, most))));
    let reply = table.send(5, South, 1, "b2");
    assert_eq!((clocks(reply), reply.next_deadline()), ([u64::MAX; 2], None));
    assert_eq!(
        end(Table::new(settings()).at(u64::MAX, Event::Tick)),
        Some((Some(North), Ending::Time, 1000))
    );
}

#[test]
fn a_disconnected_players_clock_runs_and_a_second_disconnect_keeps_the_first_deadline() {
    let mut table = Table::new(settings()).after(&[(100, Event::Disconnect(South))]);
    let again = table.at(350, Event::Disconnect(South));
    assert_eq!((clocks(again), again.next_deadline()), ([650, 1000], Some(Millis::new(400))));
    assert_eq!(clocks(table.at(399, Event::Reconnect(South))), [601, 1000]);
}

#[test]
fn a_move_from_a_disconnected_seat_reconnects_it_even_if_refused() {
    let mut table = Table::new(settings()).after(&[(100, Event::Disconnect(North))]);
    assert_eq!(table.send(200, North, 1, "b2").next_deadline(), Some(Millis::new(1000)));
}

#[test]
fn of_the_flag_and_a_reconnect_deadline_the_earlier_decides_and_on_a_tie_the_flag() {
    let dropped_at =
        |now| end(Table::new(settings()).after(&[(now, Event::Disconnect(North))]).at(9000, Event::Tick));
    assert_eq!(dropped_at(699), Some((Some(South), Ending::Disconnection, 999)));
    assert_eq!([700, 701].map(dropped_at), [Some((Some(North), Ending::Time, 1000)); 2]);
}

#[test]
fn with_both_disconnected_the_first_to_expire_loses_and_on_a_tie_the_player_to_move() {
    let south_at = |now| {
        end(Table::new(settings())
            .after(&[(10, Event::Disconnect(North)), (now, Event::Disconnect(South))])
            .at(900, Event::Tick))
    };
    assert_eq!(south_at(11), Some((Some(South), Ending::Disconnection, 310)));
    assert_eq!(south_at(10), Some((Some(North), Ending::Disconnection, 310)));
}

#[test]
fn with_no_grace_a_disconnect_loses_at_once() {
    let reply = Table::new(settings().with_reconnect_grace(Millis::ZERO)).at(5, Event::Disconnect(South));
    assert_eq!(end(reply), Some((Some(North), Ending::Disconnection, 5)));
}

#[test]
fn leaving_and_resigning_lose_at_once_on_either_turn() {
    for seat in [South, North] {
        assert_eq!(
            end(Table::new(settings()).at(5, Event::Leave(seat))),
            Some((Some(seat.opposite()), Ending::Walkover, 5))
        );
        assert_eq!(
            end(Table::new(settings()).at(5, Event::Resign(seat))),
            Some((Some(seat.opposite()), Ending::Resignation, 5))
        );
    }
}

#[test]
fn the_host_or_the_ply_cap_aborts_and_a_goal_on_the_last_ply_wins() {
    assert_eq!(end(Table::new(settings()).at(5, Event::Abort)), Some((None, Ending::Aborted, 5)));
    let last =
        |name| end(Table::one_move_from_the_goal(settings().with_ply_cap(Some(3))).send(400, South, 3, name));
    assert_eq!(
        (last("c2"), last("b3")),
        (Some((None, Ending::Aborted, 400)), Some((Some(South), Ending::Goal, 400)))
    );
}

#[test]
fn the_increment_comes_only_after_an_accepted_move_that_does_not_end_the_game() {
    let mut table = Table::one_move_from_the_goal(
        settings().with_time_control(Some(TimeControl::new(Millis::new(1000), Millis::new(50)))),
    );
    for (ply, name) in [(3, "a3"), (1, "b2"), (3, "b3")] {
        assert_eq!(clocks(table.send(300, South, ply, name)), [950, 850]);
    }
}

#[test]
fn after_the_end_all_is_frozen_and_the_end_is_reported_once() {
    let mut table =
        Table::new(settings()).after(&[(50, Event::Disconnect(South)), (100, Event::Resign(North))]);
    let outcome = table.0.outcome();
    for event in [
        Event::Tick,
        Event::Abort,
        Event::Leave(South),
        Event::Reconnect(South),
        Event::Move { seat: South, ply: 1, mv: mv("b2") },
    ] {
        let reply = table.at(9000, event);
        assert_eq!(
            (reply.ended(), clocks(reply), reply.next_deadline(), table.0.outcome()),
            (None, [900, 1000], None, outcome)
        );
        assert_eq!(reply.verdict().err(), (event != Event::Tick).then_some(Refusal::GameOver));
    }
}

#[test]
fn four_players_and_hopeless_settings_are_refused_at_creation() {
    let error = |settings| Referee::new(settings, Millis::ZERO).unwrap_err();
    assert_eq!(error(Settings::new(Rules::FOUR_PLAYERS)), SettingsError::NotTwoPlayers);
    assert_eq!(
        error(settings().with_time_control(Some(TimeControl::new(Millis::ZERO, Millis::new(5))))),
        SettingsError::NoTime
    );
    assert_eq!(error(settings().with_ply_cap(Some(0))), SettingsError::NoPlies);
}

#[test]
fn a_restart_costs_nobody() {
    let table = Table::one_move_from_the_goal(settings())
        .after(&[(400, Event::Disconnect(North)), (450, Event::Tick)]);
    for now in [0, 1_000_000] {
        let reply =
            Table(Referee::restore(&table.0.snapshot(), Millis::new(now)).unwrap()).at(now + 10, Event::Tick);
        assert_eq!((clocks(reply), reply.next_deadline()), ([740, 800], Some(Millis::new(now + 250))));
    }
}

#[test]
fn a_finished_game_is_exported_with_its_result_and_ending() {
    let control = TimeControl::new(Millis::new(1000), Millis::new(50));
    let table = Table::one_move_from_the_goal(settings().with_time_control(Some(control)))
        .after(&[(9000, Event::Tick)]);
    let text = "[Size \"3x3\"]\n[Walls \"1\"]\n[Result \"0-1\"]\n[Ending \"time\"]\n[TimeControl \"1+0.050\"]\nb2 a3 0-1";
    assert_eq!(table.0.to_record().to_string(), text);
}
