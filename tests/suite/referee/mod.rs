//! Each case of `docs/referee.md`, and what holds for any events.

mod many;
mod properties;
mod settings;
mod takebacks;
mod two;

use quoridor::referee::{Accepted, Event, Millis, Reply, TimeControl};
use quoridor::variant::{Referee, Rules, Seating, Settings, Size};
use quoridor::{Ending, Player};

use crate::helpers::mv;
use crate::support::refereeing::assert_restores;

fn control(initial: u64, increment: u64) -> Option<TimeControl> {
    Some(TimeControl::new(Millis::new(initial), Millis::new(increment)))
}

/// 9x9, with 1,000 ms each and 300 to reconnect.
fn settings(seating: Seating) -> Settings {
    Settings::new(Rules::new(Size::STANDARD, seating))
        .with_time_control(control(1000, 0))
        .with_reconnect_grace(Millis::new(300))
}

struct Room(Referee);

impl Room {
    fn new(settings: Settings) -> Self {
        Self(Referee::new(settings, Millis::ZERO).unwrap())
    }

    fn at(&mut self, now: u64, event: Event) -> Reply {
        let reply = self.0.handle(Millis::new(now), event);
        assert_restores(&self.0);
        reply
    }

    fn after(mut self, events: &[(u64, Event)]) -> Self {
        events.iter().for_each(|&(now, event)| _ = self.at(now, event).verdict().unwrap());
        self
    }

    /// Plays for the player to move, and gives what was sent.
    fn play(&mut self, now: u64, name: &str) -> Event {
        let event = Event::Move { seat: self.0.position().turn(), ply: self.0.next_ply(), mv: mv(name) };
        assert_eq!(self.at(now, event).verdict(), Ok(Accepted::Played));
        event
    }

    /// In turn order from South.
    fn clocks(&self) -> Vec<u64> {
        let seats = self.0.settings().rules().seating().players();
        seats.iter().filter_map(|&seat| self.0.clock(seat)).map(Millis::get).collect()
    }

    fn out(&self) -> Vec<(Player, Ending, u64)> {
        self.0.departures().iter().map(|out| (out.seat(), out.ending(), out.at().get())).collect()
    }
}

fn end(reply: Reply) -> Option<(Option<Player>, Ending, u64)> {
    reply.ended().map(|outcome| (outcome.winner(), outcome.ending(), outcome.at().get()))
}
