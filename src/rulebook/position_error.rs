use super::SetupError;
use crate::board::{ParseMoveError, PlayerCount, RulesError};

/// Why text is not a legal position, and where.
///
/// ```
/// use quoridor::{GameState, ParsePositionErrorKind};
///
/// let error = " / / e1 e9 / 10 / 1".parse::<GameState>().unwrap_err();
/// assert_eq!((error.kind(), error.column()), (ParsePositionErrorKind::Hands, 14));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{kind} (at character {column} of the position)")]
pub struct ParsePositionError {
    pub(super) kind: ParsePositionErrorKind,
    pub(super) column: usize,
}

impl ParsePositionError {
    /// The cause.
    #[must_use]
    pub const fn kind(self) -> ParsePositionErrorKind {
        self.kind
    }

    /// The place, in characters from 1.
    #[must_use]
    pub const fn column(self) -> usize {
        self.column
    }
}

/// The cause of a [`ParsePositionError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionErrorKind {
    /// The text is over 1,024 bytes, or 4,096 for a [`Position`](crate::variant::Position).
    #[error("a position is at most 1,024 bytes long, or 4,096 where it may be of any variant")]
    TooLong,
    /// There are too few fields, or too many.
    #[error(
        "a position is: horizontal walls / vertical walls / pawns / walls in hand / player to move, then / size unless it is 9x9"
    )]
    Fields,
    /// A wall or pawn is not named by a square.
    #[error("expected a square: {0}")]
    Square(ParseMoveError),
    /// The size, the number of pawns or a hand is out of range.
    #[error("{0}")]
    Rules(RulesError),
    /// There are not as many hands as pawns.
    #[error("there must be as many hands as pawns")]
    Hands,
    /// The player to move does not exist.
    #[error("the player to move is a number from 1 to {0}")]
    Turn(PlayerCount),
    /// It reads well, and is not legal.
    #[error("{0}")]
    Illegal(SetupError),
    /// The player to move does not exist in a game of three.
    #[error("the player to move is a number from 1 to 3")]
    TurnOfThree,
    /// A field after the player to move is not known, or is given twice.
    #[error("after the player to move may come a size, teams and pinko-pallino, each once")]
    ExtraField,
}
