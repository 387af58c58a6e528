use core::fmt;

use super::table::indexed;
use super::{Direction, by_name};

/// A player, named for the side their pawn starts on. The opposite side is their goal.
///
/// ```
/// use quoridor::Player;
///
/// assert_eq!("north".parse(), Ok(Player::North));
/// assert_eq!(Player::North.opposite(), Player::South);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Player {
    /// Starts on rank 1.
    South,
    /// Starts on the last rank.
    North,
    /// Starts on file a, in a game of three or four.
    West,
    /// Starts on the last file, in a game of four.
    East,
}

impl Player {
    pub(crate) const ALL: [Self; 4] = [Self::South, Self::North, Self::West, Self::East];

    /// Clockwise. Every game takes turns in this order, and passes over those who are not in it.
    pub(crate) const TURN_ORDER: [Self; 4] = [Self::South, Self::West, Self::North, Self::East];

    /// The player across the board: in a game of two, the opponent.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
            Self::West => Self::East,
            Self::East => Self::West,
        }
    }

    /// 0 for South, 1 for North, 2 for West and 3 for East, to index an array. This is not turn order.
    ///
    /// ```
    /// use quoridor::Player;
    ///
    /// let mut wins = [0; 4];
    /// wins[Player::North.index()] += 1;
    /// assert_eq!(wins, [0, 1, 0, 0]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name in lower case, as stored formats have it.
    ///
    /// ```
    /// use quoridor::Player;
    ///
    /// assert_eq!((Player::South.name(), Player::South.to_string()), ("south", "South".into()));
    /// ```
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::South => "south",
            Self::North => "north",
            Self::West => "west",
            Self::East => "east",
        }
    }

    /// The capital that marks the pawn in a drawing.
    pub(crate) const fn initial(self) -> char {
        self.name().as_bytes()[0].to_ascii_uppercase() as char
    }

    /// The side of the board that the pawn must reach.
    #[inline]
    pub(crate) const fn goal(self) -> Direction {
        match self {
            Self::South => Direction::North,
            Self::North => Direction::South,
            Self::West => Direction::East,
            Self::East => Direction::West,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::South => "South",
            Self::North => "North",
            Self::West => "West",
            Self::East => "East",
        })
    }
}

/// The text names no player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a player is south, north, west or east")]
#[non_exhaustive]
pub struct ParsePlayerError;

by_name!(FromStr for Player, else ParsePlayerError);

/// A value for each player. Opposite players lie side by side, to share a vector register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ByPlayer<T>(pub [T; 4]);

impl<T> ByPlayer<T> {
    #[inline]
    pub fn from_fn(value: impl FnMut(Player) -> T) -> Self {
        Self(Player::ALL.map(value))
    }
}

indexed!(ByPlayer, |player: Player| player);
