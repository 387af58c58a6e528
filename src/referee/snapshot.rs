//! Carrying a game over a restart.

use alloc::vec::Vec;

use super::timers::Timers;
use super::{Millis, Outcome, Referee, Settings, SettingsError, TimeControl};
use crate::board::{Move, Player, PlayerCount};
use crate::game::Ending;
use crate::state::IllegalMove;

/// A game's settings, moves and time left, to store with serde. Nothing in it is trusted:
/// [`Referee::restore`] replays and checks it all.
///
/// ```
/// use quoridor::Player;
/// use quoridor::referee::{Event, Millis, Referee, Settings};
///
/// let mut referee = Referee::new(Settings::default(), Millis::ZERO)?;
/// let _ = referee.handle(Millis::from_secs(10), Event::Tick);
/// let snapshot = referee.snapshot();
///
/// // An hour of downtime costs nobody.
/// let restored = Referee::restore(&snapshot, Millis::from_secs(3_610))?;
/// assert_eq!(restored.clock(Player::South), Some(Millis::from_secs(170)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Snapshot {
    pub(crate) settings: Settings,
    pub(crate) moves: Vec<Move>,
    pub(crate) timers: Timers,
    pub(crate) outcome: Option<Outcome>,
}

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
    /// This player has longer to reconnect than the settings give.
    #[error("{0} has longer to reconnect than the settings give")]
    Grace(Player),
    /// The outcome, or the lack of one, contradicts the board or the timers.
    #[error("the outcome does not agree with the board and the clocks")]
    Outcome,
    /// It has longer to wait for the start than the settings allow. With no start, there is no wait.
    #[error("`until_start` is longer than the `start` in the settings allows")]
    Start,
}

impl Referee {
    /// The game as of the last event. Send a [`Tick`](super::Event::Tick) first to charge the time since.
    #[must_use]
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            settings: self.settings,
            moves: self.moves().to_vec(),
            timers: self.timers,
            outcome: self.outcome,
        }
    }

    /// The game going on from `now`, with every timer where it stood. An end is not reported again.
    ///
    /// Who was connected is as it was: if a restart dropped the connections, say so with events.
    ///
    /// # Errors
    /// If the snapshot contradicts the rules or itself.
    pub fn restore(snapshot: &Snapshot, now: Millis) -> Result<Self, SnapshotError> {
        let fresh = Self::new(snapshot.settings, now).map_err(SnapshotError::Settings)?;
        let mut referee = Self { timers: snapshot.timers, outcome: snapshot.outcome, ..fresh };
        let most_plies = if referee.has_started() { snapshot.settings.ply_cap() } else { Some(0) };
        if most_plies.is_some_and(|most| snapshot.moves.len() > most) {
            return Err(SnapshotError::Moves);
        }
        // The wait is longest for a game created at time zero, and nothing lengthens it.
        if snapshot.timers.until_start > snapshot.settings.start().unwrap_or(Millis::ZERO) {
            return Err(SnapshotError::Start);
        }
        for &mv in &snapshot.moves {
            referee
                .history
                .play(mv)
                .map_err(|reason| SnapshotError::IllegalMove(referee.next_ply(), reason))?;
        }
        for &seat in PlayerCount::Two.players() {
            match (snapshot.settings.time_control(), referee.clock(seat)) {
                (None, None) => {}
                (Some(control), Some(clock)) if referee.could_have(seat, clock, control) => {}
                _ => return Err(SnapshotError::Clock(seat)),
            }
            if referee.grace_left(seat) > Some(snapshot.settings.reconnect_grace()) {
                return Err(SnapshotError::Grace(seat));
            }
        }
        if referee.outcome_agrees() { Ok(referee) } else { Err(SnapshotError::Outcome) }
    }

    fn could_have(&self, seat: Player, clock: Millis, control: TimeControl) -> bool {
        let moves_made = (1..self.next_ply()).filter(|&ply| self.seat_at(ply) == seat).count() as u64;
        let most = control
            .initial()
            .saturating_add(Millis::new(control.increment().get().saturating_mul(moves_made)));
        let is_running =
            self.has_started() && self.state().turn() == seat && self.outcome_on_board(self.now).is_none();
        let least = match (is_running, moves_made) {
            (true, _) => Millis::ZERO,
            (false, 0) => control.initial(),
            (false, _) => Millis::new(1),
        };
        (least..=most).contains(&clock)
    }

    fn outcome_agrees(&self) -> bool {
        let at = self.outcome.map_or(self.now, Outcome::at);
        let expired =
            self.timers.next_expiry(self.state().turn()).filter(|expiry| expiry.after == Millis::ZERO);
        match self
            .outcome_on_board(at)
            .or(expired.map(|expiry| Outcome::lost_by(expiry.loser, expiry.ending, at)))
        {
            Some(forced) => self.outcome == Some(forced),
            None => self.outcome.is_none_or(|chosen| {
                matches!(chosen.ending(), Ending::Walkover | Ending::Resignation | Ending::Aborted)
            }),
        }
    }
}
