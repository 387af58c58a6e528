//! The referee of any game, and what it can be asked.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::move_times::MoveTimes;
use super::numbering::Numbering;
use super::settings::Settings;
use super::timers::Timers;
use super::{Departure, Millis, Outcome, SettingsError};
use crate::board::{Move, Player};
use crate::game::Kept;
use crate::position::Position;

/// One online game of any variant: what the standard [`Referee`](crate::referee::Referee) is to
/// games of two.
///
/// Of three or four, a player who flags, resigns, leaves or stays disconnected goes out, and the
/// rest play on. Two referees are equal if their [`now`](Self::now) and [`snapshot`](Self::snapshot) are.
///
/// ```
/// use quoridor::referee::{Event, Millis};
/// use quoridor::variant::{Referee, Rules, Seating, Settings, Size};
/// use quoridor::{Ending, Player};
///
/// let settings = Settings::new(Rules::new(Size::STANDARD, Seating::Four));
/// let mut referee = Referee::new(settings, Millis::ZERO)?;
/// let reply = referee.handle(Millis::from_secs(200), Event::Tick);
/// assert!(reply.went_out().contains(Player::South) && reply.ended().is_none());
///
/// let departure = referee.departures()[0];
/// assert_eq!((departure.ending(), departure.at()), (Ending::Time, Millis::from_secs(180)));
/// assert_eq!(referee.clock(Player::West), Some(Millis::from_secs(160)));
/// # Ok::<(), quoridor::referee::SettingsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Referee {
    pub(super) settings: Settings,
    /// With `moves`, this stands in for a `History`, which would also keep the start position in every live game.
    pub(crate) position: Kept,
    pub(super) moves: Vec<Move>,
    /// The latest moment seen, at which `timers` hold.
    pub(super) now: Millis,
    pub(super) timers: Timers,
    /// What this turn has cost so far.
    pub(super) thinking: Millis,
    /// Only of moves that can still be taken back, and none in an untimed game.
    pub(super) move_times: MoveTimes,
    pub(super) outcome: Option<Outcome>,
    incidents: Option<Box<Incidents>>,
}

/// Departures and takebacks. They are boxed, since most games have none.
#[derive(Clone, Debug, Default)]
pub(super) struct Incidents {
    pub departures: Vec<Departure>,
    pub numbering: Numbering,
}

impl Referee {
    /// A game created at `now`, with everyone connected. A start in the past is taken as now.
    ///
    /// # Errors
    /// If a clock or the cap on plies is zero, the start position is won, or a handicap is for a
    /// player who is not in the game.
    pub fn new(settings: Settings, now: Millis) -> Result<Self, SettingsError> {
        settings.check()?;
        let position = Kept::from(settings.position());
        Ok(Self {
            timers: Timers::new(&settings, position.players(), now),
            settings,
            position,
            moves: Vec::new(),
            now,
            thinking: Millis::ZERO,
            move_times: MoveTimes::default(),
            outcome: None,
            incidents: None,
        })
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The position.
    #[inline]
    #[must_use]
    pub fn position(&self) -> Position {
        self.position.position()
    }

    /// The moves played, without those taken back.
    #[inline]
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Those who have gone out, in order. In a game of two there are none: the game ends instead.
    #[inline]
    #[must_use]
    pub fn departures(&self) -> &[Departure] {
        &self.incidents().departures
    }

    /// The ply that the next move must carry: one more than the moves, until there is a takeback.
    #[inline]
    #[must_use]
    pub fn next_ply(&self) -> usize {
        self.incidents().numbering.ply_after(self.moves.len())
    }

    /// The latest moment seen. The clocks, and all else here, are as of then.
    #[must_use]
    pub fn now(&self) -> Millis {
        self.now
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

    /// A player's time at the last event, or when they went out. `None` for one who has no clock.
    #[must_use]
    pub fn clock(&self, seat: Player) -> Option<Millis> {
        self.timers.clocks.get(seat)
    }

    /// The time that a disconnected player had left to come back, at the last event. `None` for one
    /// who is connected, or out.
    #[must_use]
    pub fn grace_left(&self, seat: Player) -> Option<Millis> {
        self.timers.grace.get(seat)
    }

    /// When someone loses or goes out if nothing happens: send a [`Tick`](super::Event::Tick) then.
    /// `None` if the game is over, or if nothing is counting down.
    #[inline]
    #[must_use]
    pub fn next_deadline(&self) -> Option<Millis> {
        let expiry = self.timers.next_expiry(self.position.turn()).filter(|_| self.outcome.is_none())?;
        self.now.get().checked_add(expiry.after.get()).map(Millis::new)
    }

    #[inline]
    pub(super) fn incidents(&self) -> &Incidents {
        static NONE: Incidents = Incidents { departures: Vec::new(), numbering: Numbering(Vec::new()) };
        self.incidents.as_deref().unwrap_or(&NONE)
    }

    pub(super) fn incidents_mut(&mut self) -> &mut Incidents {
        self.incidents.get_or_insert_default()
    }
}
