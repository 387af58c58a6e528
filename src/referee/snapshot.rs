//! Carrying a game over a restart.

use alloc::vec::Vec;

use super::numbering::Takeback;
use super::referee::Referee;
use super::settings::Settings;
use super::timers::Timers;
use super::{Departure, Millis, Outcome};
use crate::board::Move;
use crate::board::variant::Seating;

/// A game's settings, moves and time left, to store with serde. Nothing in it is trusted:
/// [`Referee::restore`](super::Referee::restore) replays and checks it all.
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
    /// `None` in version 1, whose settings are standard, and in which only South and North have timers.
    pub(crate) since_v1: Option<SinceV1>,
}

/// What version 2 adds, beside its wider settings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SinceV1 {
    pub departures: Vec<Departure>,
    pub takebacks: Vec<Takeback>,
    pub move_times: Vec<Millis>,
    pub thinking: Millis,
}

impl Referee {
    /// The game as of the last event. Send a [`Tick`](super::Event::Tick) first to charge the time since.
    ///
    /// A standard game of two with no start position, handicap, tag or takeback is written as version 1,
    /// which does not say how long each move took: see [`snapshot_for_takebacks`](Self::snapshot_for_takebacks).
    #[must_use]
    pub fn snapshot(&self) -> Snapshot {
        self.in_lowest_version(false)
    }

    /// As [`snapshot`](Self::snapshot), but always with the time that each move took. Then a move that was
    /// played before a restore, and is taken back after it, still has its time refunded.
    ///
    /// ```
    /// use quoridor::Player::South;
    /// use quoridor::referee::{Event, Millis};
    /// use quoridor::variant::{Referee, Settings};
    ///
    /// let mut referee = Referee::new(Settings::default(), Millis::ZERO)?;
    /// referee.handle(Millis::new(900), Event::Move { seat: South, ply: 1, mv: "e2".parse()? }).verdict()?;
    /// let mut restored = Referee::restore(&referee.snapshot_for_takebacks(), Millis::ZERO)?;
    /// let reply = restored.handle(Millis::ZERO, Event::Takeback { plies: 1 });
    /// assert_eq!(reply.clock(South), Some(Millis::from_secs(180)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn snapshot_for_takebacks(&self) -> Snapshot {
        self.in_lowest_version(self.move_times.iter().next().is_some() || self.thinking > Millis::ZERO)
    }

    /// Version 1 if that can hold the game, and the times of its moves are not needed. Otherwise version 2.
    fn in_lowest_version(&self, needs_times: bool) -> Snapshot {
        let Self { timers, outcome, thinking, .. } = *self;
        let takebacks = &self.incidents().numbering.0;
        let is_plain =
            self.settings.is_standard() && self.position.seating() == Seating::Two && takebacks.is_empty();
        let since_v1 = (needs_times || !is_plain).then(|| SinceV1 {
            departures: self.departures().to_vec(),
            takebacks: takebacks.clone(),
            move_times: self.move_times.iter().collect(),
            thinking,
        });
        Snapshot { settings: self.settings.clone(), moves: self.moves.clone(), timers, outcome, since_v1 }
    }
}

impl PartialEq for Referee {
    fn eq(&self, other: &Self) -> bool {
        self.now == other.now && self.snapshot() == other.snapshot()
    }
}

impl Eq for Referee {}
