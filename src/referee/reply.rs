use super::timers::TimeLeft;
use super::{Millis, Outcome};
use crate::board::{Player, PlayerSet};
use crate::rulebook::IllegalMove;

/// What came of one event.
///
/// ```
/// use quoridor::Player::{North, South};
/// use quoridor::referee::{Event, Millis, Referee, Refusal, Settings};
///
/// let mut referee = Referee::new(Settings::default(), Millis::ZERO)?;
/// let late = referee.handle(Millis::from_secs(181), Event::Move { seat: South, ply: 1, mv: "e2".parse()? });
/// assert_eq!(late.verdict(), Err(Refusal::GameOver));
/// assert_eq!(late.ended().unwrap().winner(), Some(North));
/// assert_eq!((late.clock(South), late.next_deadline()), (Some(Millis::ZERO), None));
///
/// // With the feature `serde`, it can be sent as it is.
/// # #[cfg(feature = "serde")]
/// assert_eq!(serde_json::to_value(late)?["refusal"], "game_over");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Reply {
    pub(crate) verdict: Result<Accepted, Refusal>,
    pub(crate) ended: Option<Outcome>,
    pub(crate) went_out: PlayerSet,
    pub(crate) clocks: TimeLeft,
    pub(crate) next_deadline: Option<Millis>,
}

impl Reply {
    /// Whether the event was taken.
    ///
    /// # Errors
    /// If it was refused, with the reason. Time has passed all the same.
    #[inline]
    pub const fn verdict(&self) -> Result<Accepted, Refusal> {
        self.verdict
    }

    /// The outcome, in the one reply that ends the game. A late move has this and a refusal.
    #[inline]
    #[must_use]
    pub const fn ended(&self) -> Option<Outcome> {
        self.ended
    }

    /// Who has just gone out of a game of three or four.
    /// [`departures`](crate::variant::Referee::departures) says why and when.
    #[inline]
    #[must_use]
    pub const fn went_out(&self) -> PlayerSet {
        self.went_out
    }

    /// As [`Referee::clock`](super::Referee::clock), after the event.
    #[inline]
    #[must_use]
    pub fn clock(&self, seat: Player) -> Option<Millis> {
        self.clocks.get(seat)
    }

    /// As [`Referee::next_deadline`](super::Referee::next_deadline), after the event.
    #[inline]
    #[must_use]
    pub const fn next_deadline(&self) -> Option<Millis> {
        self.next_deadline
    }
}

/// How an event was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Accepted {
    /// The move was played.
    Played,
    /// That seat had already played that move at that ply. It was not played again.
    Duplicate,
    /// The event was not a move.
    Noted,
}

/// Why an event is refused. Where several apply, the first in this list is given, except that
/// [`NotPlaying`](Self::NotPlaying) comes straight after [`GameOver`](Self::GameOver).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
// Binary serde forms depend on this order.
pub enum Refusal {
    /// `no_such_seat`: this player has no seat in a game of so many.
    #[error("{0} has no seat in this game")]
    NoSuchSeat(Player),
    /// `game_over`: the game has ended, perhaps at a deadline that this event came too late for.
    #[error("the game is over")]
    GameOver,
    /// `not_started`: it is before the start.
    #[error("the game has not started")]
    NotStarted,
    /// `wrong_ply`: the next move is this ply, and the one sent is for another.
    #[error("the next move is ply {0}")]
    WrongPly(usize),
    /// `out_of_turn`: this player is to move.
    #[error("it is {0}'s turn")]
    OutOfTurn(Player),
    /// The move is not legal. The code is that of the reason.
    #[error("{0}")]
    Illegal(IllegalMove),
    /// `not_playing`: this player has gone out of a game of three or four.
    #[error("{0} is out of the game")]
    NotPlaying(Player),
    /// `cannot_take_back`: a takeback is of one move or more, and here of at most this many. It
    /// cannot go back past the start, or past a player's going out.
    #[error("a takeback is of 1 or more plies, and {0} can be taken back")]
    CannotTakeBack(usize),
}

impl Refusal {
    /// A name for the reason that never changes, for protocols and translations.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::referee::{Event, Millis, Referee, Settings};
    ///
    /// let mut referee = Referee::new(Settings::default(), Millis::ZERO)?;
    /// let event = Event::Move { seat: Player::North, ply: 1, mv: "e8".parse()? };
    /// let refusal = referee.handle(Millis::ZERO, event).verdict().unwrap_err();
    /// assert_eq!((refusal.code(), refusal.to_string().as_str()), ("out_of_turn", "it is South's turn"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn code(self) -> &'static str {
        match self {
            Self::NoSuchSeat(_) => "no_such_seat",
            Self::GameOver => "game_over",
            Self::NotStarted => "not_started",
            Self::WrongPly(_) => "wrong_ply",
            Self::OutOfTurn(_) => "out_of_turn",
            Self::Illegal(reason) => reason.code(),
            Self::NotPlaying(_) => "not_playing",
            Self::CannotTakeBack(_) => "cannot_take_back",
        }
    }
}
