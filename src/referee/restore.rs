//! A game from a snapshot, of which nothing is trusted.

use super::numbering::Numbering;
use super::referee::Referee;
use super::snapshot::SinceV1;
use super::timers::Timers;
use super::{Departure, Millis, Outcome, SettingsError, Snapshot};
use crate::board::variant::Seating;
use crate::board::{ByPlayer, Player};
use crate::game::Ending;
use crate::rulebook::IllegalMove;

/// Why a snapshot is of no game that could have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SnapshotError {
    /// Its settings are refused.
    #[error("{0}")]
    Settings(SettingsError),
    /// The move at this ply, from 1, is illegal for this reason.
    #[error("the move at ply {0} is illegal: {1}")]
    IllegalMove(usize, IllegalMove),
    /// It has moves before the start, or past the cap on plies.
    #[error("it has moves before the start or past the cap on plies")]
    Moves,
    /// This player's clock is missing, or is not what the time control and the moves allow.
    #[error("{0}'s clock does not agree with the time control and the moves")]
    Clock(Player),
    /// This player has longer to reconnect than the settings give, which is no time for one who is out.
    #[error("{0} has longer to reconnect than the settings give")]
    Grace(Player),
    /// The outcome, or the lack of one, contradicts the board or the timers.
    #[error("the outcome does not agree with the board and the clocks")]
    Outcome,
    /// It has longer to wait for the start than the settings allow. With no start, there is no wait.
    #[error("`until_start` is longer than the `start` in the settings allows")]
    Start,
    /// This player cannot have gone out then, or for that reason.
    #[error("{0} cannot have gone out then, or for that reason")]
    Departure(Player),
    /// Its takebacks, or the times kept for them, are not those of its moves.
    #[error("`takebacks`, `move_times` or `thinking` does not agree with the moves")]
    Takebacks,
}

/// What a replay shows about the clocks.
#[derive(Default)]
struct Turns {
    moves_made: ByPlayer<usize>,
    /// Whose turn began and was not ended by a move, so that their clock may have run down.
    unfinished: ByPlayer<bool>,
}

impl Referee {
    /// The game going on from `now`, with every timer where it stood. An end is not reported again.
    ///
    /// Who was connected is as it was: if a restart dropped the connections, say so with events.
    ///
    /// # Errors
    /// If the snapshot contradicts the rules or itself.
    ///
    /// ```
    /// use quoridor::referee::{Event, Millis};
    /// use quoridor::variant::{Referee, Rules, Settings};
    ///
    /// let mut referee = Referee::new(Settings::new(Rules::PINKO_PALLINO), Millis::ZERO)?;
    /// referee.handle(Millis::from_secs(10), Event::Tick).verdict()?;
    /// let restored = Referee::restore(&referee.snapshot(), Millis::from_secs(1_000))?;
    /// assert_eq!(restored.next_deadline(), Some(Millis::from_secs(1_170)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn restore(snapshot: &Snapshot, now: Millis) -> Result<Self, SnapshotError> {
        let Snapshot { settings, moves, timers, outcome, since_v1 } = snapshot;
        if since_v1.is_none() && settings.rules().seating() != Seating::Two {
            return Err(SnapshotError::Settings(SettingsError::NotTwoPlayers));
        }
        let mut referee = Self::new(settings.clone(), now).map_err(SnapshotError::Settings)?;
        let fresh = core::mem::replace(&mut referee.timers, *timers);
        let most_plies = if referee.has_started() { settings.ply_cap() } else { Some(0) };
        if most_plies.is_some_and(|most| moves.len() > most) {
            return Err(SnapshotError::Moves);
        }
        // The wait is longest for a game created at time zero, and nothing lengthens it.
        if timers.until_start > settings.start().unwrap_or(Millis::ZERO) {
            return Err(SnapshotError::Start);
        }
        let turns = referee.play_through(snapshot)?;
        (referee.now, referee.timers) = (now, *timers);
        Player::ALL.into_iter().try_for_each(|seat| referee.check_timers(seat, &fresh, &turns))?;
        if !referee.allows(*outcome) {
            return Err(SnapshotError::Outcome);
        }
        referee.outcome = *outcome;
        if let Some(since_v1) = since_v1 {
            referee.restore_takebacks(since_v1)?;
        }
        Ok(referee)
    }

    fn play_through(&mut self, snapshot: &Snapshot) -> Result<Turns, SnapshotError> {
        let mut turns = Turns::default();
        let mut departures = snapshot.since_v1.iter().flat_map(|since_v1| &since_v1.departures).peekable();
        for plies in 0..=snapshot.moves.len() {
            while let Some(&departure) = departures.next_if(|departure| departure.plies == plies) {
                turns.unfinished[self.position.turn()] = true;
                self.repeat_departure(departure)?;
            }
            let (mover, Some(&mv)) = (self.position.turn(), snapshot.moves.get(plies)) else { break };
            self.position.play(mv).map_err(|reason| SnapshotError::IllegalMove(plies + 1, reason))?;
            self.moves.push(mv);
            (turns.moves_made[mover], turns.unfinished[mover]) = (turns.moves_made[mover] + 1, false);
        }
        turns.unfinished[self.position.turn()] |= self.outcome_of_moves(self.now).is_none();
        departures.next().map_or(Ok(turns), |departure| Err(SnapshotError::Departure(departure.seat)))
    }

    /// Has a player go out again, if they can have.
    fn repeat_departure(
        &mut self,
        Departure { seat, ending, at, .. }: Departure,
    ) -> Result<(), SnapshotError> {
        let has_flagged = self.position.turn() == seat && self.clock(seat) == Some(Millis::ZERO);
        let is_possible = self.position.clone().leave(seat).is_ok()
            && self.outcome_of_moves(at).is_none()
            && has_flagged == (ending == Ending::Time);
        if !is_possible {
            return Err(SnapshotError::Departure(seat));
        }
        self.now = at;
        self.put_out(seat, ending);
        Ok(())
    }

    /// `fresh` are the timers of a new game under the same settings.
    fn check_timers(&self, seat: Player, fresh: &Timers, turns: &Turns) -> Result<(), SnapshotError> {
        let control = fresh.clocks.get(seat).and(self.settings.time_control_for(seat));
        let is_possible = match (control, self.clock(seat)) {
            (Some(control), Some(clock)) => {
                let possible = control.possible_after(turns.moves_made[seat]);
                possible.contains(&clock)
                    || self.has_started() && turns.unfinished[seat] && clock <= *possible.end()
            }
            (control, clock) => control.is_none() && clock.is_none(),
        };
        let most_grace = self.position.players().contains(seat).then(|| self.settings.reconnect_grace());
        if !is_possible {
            Err(SnapshotError::Clock(seat))
        } else if self.grace_left(seat) > most_grace {
            Err(SnapshotError::Grace(seat))
        } else {
            Ok(())
        }
    }

    /// Whether the game, as it was replayed, can have this outcome.
    fn allows(&self, outcome: Option<Outcome>) -> bool {
        let at = outcome.map_or(self.now, Outcome::at);
        if let Some(forced) = self.outcome.or(self.outcome_of_moves(at)) {
            return outcome == Some(forced);
        }
        // Of three or four, a loss shows on the board, and a deadline that is due has been settled.
        let is_of_two = self.position.seating() == Seating::Two;
        let due = self.timers.next_expiry(self.position.turn()).filter(|expiry| expiry.after == Millis::ZERO);
        let Some((winner, ending)) = outcome.map(|outcome| (outcome.winner(), outcome.ending())) else {
            return due.is_none();
        };
        self.position.admits(winner, Some(ending))
            && match (due, ending) {
                (Some(due), _) => is_of_two && ending == due.ending && winner != Some(due.loser),
                (None, Ending::Walkover | Ending::Resignation) => is_of_two,
                (None, _) => ending == Ending::Aborted,
            }
    }

    fn restore_takebacks(&mut self, since_v1: &SinceV1) -> Result<(), SnapshotError> {
        let SinceV1 { takebacks, move_times, thinking, .. } = since_v1;
        let numbering = Numbering(takebacks.clone());
        let keeps_times = self.outcome.is_none() && !self.timers.clocks.is_empty() && self.has_started();
        let has_times = !move_times.is_empty() || *thinking > Millis::ZERO;
        if !numbering.is_possible(self.moves.len())
            || move_times.len() > self.plies_to_take_back()
            || has_times && !keeps_times
        {
            return Err(SnapshotError::Takebacks);
        }
        if !takebacks.is_empty() {
            self.incidents_mut().numbering = numbering;
        }
        self.thinking = *thinking;
        move_times.iter().for_each(|&time| self.move_times.push(time));
        match has_times {
            true => self.clone().wind_clocks_back(move_times.len()).map_err(SnapshotError::Clock),
            false => Ok(()),
        }
    }
}
