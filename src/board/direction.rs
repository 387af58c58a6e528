/// A way to step, and the side of the board that lies that way.
///
/// ```
/// use quoridor::{Direction, Square};
///
/// assert_eq!(Direction::North.opposite(), Direction::South);
/// let steps = Direction::ALL.into_iter().filter_map(|direction| Square::A1.neighbour(direction));
/// assert!(steps.eq([Square::A2, Square::B1]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards the last rank.
    North,
    /// Towards rank 1.
    South,
    /// Towards the last file.
    East,
    /// Towards file a.
    West,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::East => Self::West,
            Self::West => Self::East,
        }
    }

    /// What a step this way adds to the file and to the rank.
    #[inline]
    pub(crate) const fn offset(self) -> (i8, i8) {
        match self {
            Self::North => (0, 1),
            Self::South => (0, -1),
            Self::East => (1, 0),
            Self::West => (-1, 0),
        }
    }
}
