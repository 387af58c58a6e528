use alloc::format;

use super::timers::Timers;
use super::{Accepted, Event, Millis, Outcome, Refusal, Reply, Settings, SettingsError};
use crate::board::{Move, Player, PlayerCount};
use crate::game::{Ending, History};
use crate::notation::{Record, record};
use crate::state::GameState;

/// One online game. See the [module](super) for an example.
///
/// Each event first settles every deadline that is due, and is judged after that. So ticks never
/// change the outcome: they only let the host hear of it sooner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee {
    pub(super) settings: Settings,
    pub(super) history: History,
    /// The latest moment seen, at which `timers` hold.
    pub(super) now: Millis,
    pub(super) timers: Timers,
    pub(super) outcome: Option<Outcome>,
}

impl Referee {
    /// A game created at `now`, with both players connected. A start in the past is taken as now.
    ///
    /// # Errors
    /// If it is not a game of two, or the clocks or the cap on plies are zero.
    pub fn new(settings: Settings, now: Millis) -> Result<Self, SettingsError> {
        settings.check()?;
        Ok(Self {
            settings,
            history: History::new(settings.rules().into()),
            now,
            timers: Timers::new(&settings, now),
            outcome: None,
        })
    }

    /// Takes an event that happened at `now`. A time before the latest seen counts as that one.
    #[inline]
    pub fn handle(&mut self, now: Millis, event: Event) -> Reply {
        let was_over = self.outcome.is_some();
        self.run_until(now);
        let verdict = self.judge(event);
        Reply {
            verdict,
            ended: self.outcome.filter(|_| !was_over),
            clocks: self.timers.clocks,
            next_deadline: self.next_deadline(),
        }
    }

    #[inline]
    fn run_until(&mut self, now: Millis) {
        let mut elapsed = now.saturating_sub(self.now);
        if self.outcome.is_none() {
            let mover = self.state().turn();
            if let Some(due) = self.timers.next_expiry(mover).filter(|expiry| expiry.after <= elapsed) {
                elapsed = due.after;
                self.outcome =
                    Some(Outcome::lost_by(due.loser, due.ending, self.now.saturating_add(elapsed)));
            }
            self.timers.run(elapsed, mover);
        }
        self.now = self.now.max(now);
    }

    #[inline]
    fn judge(&mut self, event: Event) -> Result<Accepted, Refusal> {
        if let Some(seat) = event.seat().filter(|&seat| !PlayerCount::Two.includes(seat)) {
            return Err(Refusal::NoSuchSeat(seat));
        }
        match event {
            Event::Tick => {}
            Event::Move { seat, ply, mv } => return self.judge_move(seat, ply, mv),
            _ if self.outcome.is_some() => return Err(Refusal::GameOver),
            Event::Disconnect(seat) => {
                self.timers.grace_mut(seat).get_or_insert(self.settings.reconnect_grace());
                // With no grace at all, that deadline is already due.
                self.run_until(self.now);
            }
            Event::Reconnect(seat) => *self.timers.grace_mut(seat) = None,
            Event::Leave(seat) => self.outcome = Some(Outcome::lost_by(seat, Ending::Walkover, self.now)),
            Event::Resign(seat) => self.outcome = Some(Outcome::lost_by(seat, Ending::Resignation, self.now)),
            Event::Abort => self.outcome = Some(Outcome::aborted(self.now)),
        }
        Ok(Accepted::Noted)
    }

    #[inline]
    fn judge_move(&mut self, seat: Player, ply: usize, mv: Move) -> Result<Accepted, Refusal> {
        let is_live = self.outcome.is_none();
        if is_live {
            *self.timers.grace_mut(seat) = None;
        }
        if self.moves().get(ply.wrapping_sub(1)) == Some(&mv) && self.seat_at(ply) == seat {
            return Ok(Accepted::Duplicate);
        } else if !is_live {
            return Err(Refusal::GameOver);
        } else if !self.has_started() {
            return Err(Refusal::NotStarted);
        } else if ply != self.next_ply() {
            return Err(Refusal::WrongPly(self.next_ply()));
        } else if seat != self.state().turn() {
            return Err(Refusal::OutOfTurn(self.state().turn()));
        }
        self.history.play(mv).map_err(Refusal::Illegal)?;
        self.outcome = self.outcome_on_board(self.now);
        if let (None, Some(control), Some(clock)) =
            (self.outcome, self.settings.time_control(), self.timers.clock_mut(seat))
        {
            *clock = clock.saturating_add(control.increment());
        }
        Ok(Accepted::Played)
    }

    /// A goal, which wins even on the last ply, or else the cap on plies.
    #[inline]
    pub(super) fn outcome_on_board(&self, at: Millis) -> Option<Outcome> {
        match self.state().winner() {
            Some(winner) => Some(Outcome::lost_by(winner.opposite(), Ending::Goal, at)),
            None => (self.settings.ply_cap() == Some(self.moves().len())).then(|| Outcome::aborted(at)),
        }
    }

    /// With two players nobody is ever skipped.
    #[inline]
    pub(super) fn seat_at(&self, ply: usize) -> Player {
        let first = self.settings.rules().first();
        if ply % 2 == 1 { first } else { first.opposite() }
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The position.
    #[inline]
    #[must_use]
    pub fn state(&self) -> &GameState {
        self.history.now().known_standard()
    }

    /// The moves played.
    #[inline]
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        self.history.moves()
    }

    /// The ply that the next move must carry.
    #[inline]
    #[must_use]
    pub fn next_ply(&self) -> usize {
        self.moves().len() + 1
    }

    /// Whether the start had come at the last event.
    #[inline]
    #[must_use]
    pub fn has_started(&self) -> bool {
        self.timers.until_start == Millis::ZERO
    }

    /// How the game ended, as of the last event.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// A player's time at the last event. `None` in an untimed game, and for West and East.
    #[must_use]
    pub fn clock(&self, seat: Player) -> Option<Millis> {
        self.timers.clock(seat)
    }

    /// The time that a disconnected player had left to come back, at the last event.
    #[must_use]
    pub fn grace_left(&self, seat: Player) -> Option<Millis> {
        self.timers.grace(seat)
    }

    /// When the game ends if nothing happens: send a [`Tick`](Event::Tick) then. `None` if it is over,
    /// or if nothing is counting down.
    #[inline]
    #[must_use]
    pub fn next_deadline(&self) -> Option<Millis> {
        let expiry = self.timers.next_expiry(self.state().turn()).filter(|_| self.outcome.is_none())?;
        self.now.get().checked_add(expiry.after.get()).map(Millis::new)
    }

    /// The game so far as a record, with its result and ending if it is over.
    ///
    /// Its `TimeControl` tag is as in PGN: seconds, `+` and the increment, or `-` if untimed.
    #[must_use]
    pub fn to_record(&self) -> Record {
        let seconds = |millis: Millis| match millis.get() % 1000 {
            0 => format!("{}", millis.get() / 1000),
            part => format!("{}.{part:03}", millis.get() / 1000),
        };
        let control = self
            .settings
            .time_control()
            .map(|control| format!("{}+{}", seconds(control.initial()), seconds(control.increment())));
        let mut record = Record(record::Record::of_history(self.history.clone()));
        let described = record.add_tag("TimeControl", control.as_deref().unwrap_or("-")).and(
            record.set_result(self.outcome.and_then(Outcome::winner), self.outcome.map(Outcome::ending)),
        );
        debug_assert_eq!(described, Ok(()));
        record
    }
}
