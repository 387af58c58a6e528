//! What each event does.

use super::referee::Referee;
use super::{Accepted, Departure, Event, Millis, Outcome, Refusal, Reply};
use crate::board::{Move, Player};
use crate::game::Ending;

impl Referee {
    /// Takes an event that happened at `now`. A time before the latest seen counts as that one.
    ///
    /// Every deadline that is due is settled first, and the event is judged after that. So ticks never
    /// change the outcome: they only let the host hear of it sooner.
    ///
    /// ```
    /// use quoridor::Player::{East, West};
    /// use quoridor::referee::{Event, Millis};
    /// use quoridor::variant::{Referee, Rules, Seating, Settings, Size};
    ///
    /// let mut referee = Referee::new(Settings::new(Rules::new(Size::STANDARD, Seating::Teams)), Millis::ZERO)?;
    /// assert!(referee.handle(Millis::new(900), Event::Resign(West)).ended().is_none());
    ///
    /// let outcome = referee.handle(Millis::new(950), Event::Leave(East)).ended().unwrap();
    /// assert_eq!(Seating::Teams.side_of(outcome.winner().unwrap()).to_string(), "South and North");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn handle(&mut self, now: Millis, event: Event) -> Reply {
        let (was_over, were_out) = (self.outcome.is_some(), self.departures().len());
        self.run_until(now);
        let verdict = self.judge(event);
        Reply {
            verdict,
            ended: self.outcome.filter(|_| !was_over),
            went_out: self.departures().iter().skip(were_out).map(|departure| departure.seat).collect(),
            clocks: self.timers.clocks,
            next_deadline: self.next_deadline(),
        }
    }

    #[inline]
    fn run_until(&mut self, now: Millis) {
        while self.outcome.is_none() {
            let (mover, to_go) = (self.position.turn(), now.saturating_sub(self.now));
            let due = self.timers.next_expiry(mover).filter(|expiry| expiry.after <= to_go);
            let elapsed = due.map_or(to_go, |due| due.after);
            self.thinking = self.thinking.saturating_add(self.timers.run(elapsed, mover));
            self.now = self.now.saturating_add(elapsed);
            let Some(due) = due else { return };
            self.put_out(due.loser, due.ending);
        }
        self.now = self.now.max(now);
    }

    #[inline]
    fn judge(&mut self, event: Event) -> Result<Accepted, Refusal> {
        if let Some(seat) = event.seat().filter(|&seat| !self.position.seating().includes(seat)) {
            return Err(Refusal::NoSuchSeat(seat));
        }
        match event {
            Event::Tick => Ok(Accepted::Noted),
            Event::Move { seat, ply, mv } => self.judge_move(seat, ply, mv),
            _ => self.judge_other(event).map(|()| Accepted::Noted),
        }
    }

    fn judge_other(&mut self, event: Event) -> Result<(), Refusal> {
        self.check_is_on(event.seat())?;
        match event {
            Event::Tick | Event::Move { .. } => {}
            Event::Disconnect(seat) => {
                let left = self.grace_left(seat).unwrap_or(self.settings.reconnect_grace());
                self.timers.grace.set(seat, Some(left));
                // With no grace at all, that deadline is already due.
                self.run_until(self.now);
            }
            Event::Reconnect(seat) => self.timers.grace.set(seat, None),
            Event::Leave(seat) => self.put_out(seat, Ending::Walkover),
            Event::Resign(seat) => self.put_out(seat, Ending::Resignation),
            Event::Abort => self.end(Outcome::aborted(self.now)),
            Event::Takeback { plies } => self.take_back(plies)?,
        }
        Ok(())
    }

    /// Refuses if the game is over, or if this player has gone out of it.
    #[inline]
    fn check_is_on(&self, seat: Option<Player>) -> Result<(), Refusal> {
        match seat {
            _ if self.outcome.is_some() => Err(Refusal::GameOver),
            Some(seat) if !self.position.players().contains(seat) => Err(Refusal::NotPlaying(seat)),
            _ => Ok(()),
        }
    }

    #[inline]
    fn judge_move(&mut self, seat: Player, ply: usize, mv: Move) -> Result<Accepted, Refusal> {
        if self.outcome.is_none() && !self.timers.grace.is_empty() {
            self.timers.grace.set(seat, None);
        }
        let (next_ply, mover) = (self.next_ply(), self.position.turn());
        if ply != next_ply && self.was_played(seat, ply, mv) {
            return Ok(Accepted::Duplicate);
        }
        self.check_is_on(Some(seat))?;
        if !self.has_started() {
            return Err(Refusal::NotStarted);
        } else if ply != next_ply {
            return Err(Refusal::WrongPly(next_ply));
        } else if seat != mover {
            return Err(Refusal::OutOfTurn(mover));
        }
        self.position.play(mv).map_err(Refusal::Illegal)?;
        if self.moves.capacity() == 0 {
            // Room for most games, in one allocation.
            self.moves.reserve(64);
        }
        self.moves.push(mv);
        match self.outcome_of_moves(self.now) {
            Some(outcome) => self.end(outcome),
            None => self.press_clock(seat),
        }
        Ok(Accepted::Played)
    }

    fn was_played(&self, seat: Player, ply: usize, mv: Move) -> bool {
        let index = self.incidents().numbering.index_of(ply);
        index.is_some_and(|index| {
            self.moves.get(index) == Some(&mv) && self.played().nth(index) == Some((seat, mv))
        })
    }

    /// How the last move ended the game, if it did: by a goal, or else by reaching the cap on plies.
    #[inline]
    pub(super) fn outcome_of_moves(&self, at: Millis) -> Option<Outcome> {
        match self.position.winner() {
            Some(winner) => Some(Outcome::won_by(winner, Ending::Goal, at)),
            None => (self.settings.ply_cap() == Some(self.moves.len())).then(|| Outcome::aborted(at)),
        }
    }

    /// Takes a player out of a game that is not over. In a game of two, that ends it.
    #[cold]
    pub(super) fn put_out(&mut self, seat: Player, ending: Ending) {
        let (at, plies, mover) = (self.now, self.moves.len(), self.position.turn());
        if self.position.leave(seat).is_err() {
            // The board of a game of two stays as it is.
            return self.end(Outcome::won_by(self.position.players().after(seat), ending, at));
        }
        self.incidents_mut().departures.push(Departure { seat, ending, at, plies });
        self.timers.grace.set(seat, None);
        self.move_times = Default::default();
        if seat == mover {
            self.thinking = Millis::ZERO;
        }
        if let Some(winner) = self.position.winner() {
            self.end(Outcome::won_by(winner, ending, at));
        }
    }

    #[cold]
    fn end(&mut self, outcome: Outcome) {
        (self.outcome, self.thinking, self.move_times) = (Some(outcome), Millis::ZERO, Default::default());
    }
}
