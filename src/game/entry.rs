use core::fmt;
use core::str::FromStr;

use crate::board::{Move, ParseMoveError, ParsePlayerError, Player, pad};
use crate::position::Position;
use crate::rulebook::{IllegalMove, LeaveError};

/// One thing that happens in a game: a move, or a player leaving, which is no ply.
///
/// ```
/// use quoridor::variant::{Entry, Position};
/// use quoridor::{Move, Player, Square};
///
/// assert_eq!("e2".parse(), Ok(Entry::Move(Move::Pawn(Square::E2))));
/// assert_eq!(Entry::Leave(Player::West).to_string(), "-west");
///
/// let mut position: Position = " / / e1 a5 e9 / 6 6 6 / 1".parse()?;
/// position.enter("-south".parse()?)?;
/// assert_eq!(position.turn(), Player::West);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entry {
    /// The player to move plays this.
    Move(Move),
    /// This player leaves a game of three or four.
    Leave(Player),
}

/// Why text is not an [`Entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseEntryError {
    /// It is not a move.
    #[error(transparent)]
    Move(#[from] ParseMoveError),
    /// It starts with `-`, and no player follows.
    #[error(transparent)]
    Leave(#[from] ParsePlayerError),
}

/// Why an [`Entry`] is refused.
///
/// ```
/// use quoridor::variant::{IllegalEntry, LeaveError, Position};
///
/// let mut position = Position::default();
/// assert_eq!(position.enter("e3".parse()?).unwrap_err().code(), "no_pawn_to_jump");
/// assert_eq!(position.enter("-north".parse()?), Err(IllegalEntry::Leave(LeaveError::GameOfTwo)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalEntry {
    /// The move is not legal.
    #[error(transparent)]
    Move(#[from] IllegalMove),
    /// The player cannot leave.
    #[error(transparent)]
    Leave(#[from] LeaveError),
}

impl IllegalEntry {
    /// The code of the reason.
    #[must_use]
    pub const fn code(self) -> &'static str {
        match self {
            Self::Move(reason) => reason.code(),
            Self::Leave(reason) => reason.code(),
        }
    }
}

impl Position {
    /// Plays the move, or takes the player out.
    ///
    /// # Errors
    /// As [`play`](Self::play) or [`leave`](Self::leave). Nothing changes then.
    pub fn enter(&mut self, entry: Entry) -> Result<(), IllegalEntry> {
        match entry {
            Entry::Move(mv) => Ok(self.play(mv)?),
            Entry::Leave(player) => Ok(self.leave(player)?),
        }
    }
}

impl From<Move> for Entry {
    #[inline]
    fn from(mv: Move) -> Self {
        Self::Move(mv)
    }
}

impl FromStr for Entry {
    type Err = ParseEntryError;

    fn from_str(text: &str) -> Result<Self, ParseEntryError> {
        // Word processors turn the hyphen into a dash.
        Ok(match text.trim_start().strip_prefix(['-', '–', '—', '−']) {
            Some(player) => Self::Leave(player.parse()?),
            None => Self::Move(text.parse()?),
        })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(mv) => mv.fmt(f),
            Self::Leave(player) => pad(f, format_args!("-{}", player.name())),
        }
    }
}
