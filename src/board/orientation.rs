use super::Direction;
use super::table::indexed;

/// Which way a wall lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Orientation {
    /// Between two ranks, written `h`. It stops steps north and south.
    Horizontal,
    /// Between two files, written `v`. It stops steps east and west.
    Vertical,
}

impl Orientation {
    /// Both, in the order of move lists.
    pub const ALL: [Self; 2] = [Self::Horizontal, Self::Vertical];

    #[inline]
    pub(crate) const fn crosswise(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }

    /// The ways from a wall's centre to its ends, the end nearer `a1` first.
    #[inline]
    pub(crate) const fn ends(self) -> [Direction; 2] {
        match self {
            Self::Horizontal => [Direction::West, Direction::East],
            Self::Vertical => [Direction::South, Direction::North],
        }
    }
}

impl Direction {
    /// The orientation of the walls that stop a step this way.
    #[inline]
    pub(crate) const fn stopped_by(self) -> Orientation {
        match self {
            Self::North | Self::South => Orientation::Horizontal,
            Self::East | Self::West => Orientation::Vertical,
        }
    }

    /// The two directions at right angles to this one.
    #[inline]
    pub(crate) const fn sideways(self) -> [Self; 2] {
        self.stopped_by().ends()
    }
}

/// A value for each orientation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ByOrientation<T>(pub [T; 2]);

impl<T> ByOrientation<T> {
    #[inline(always)]
    pub fn from_fn(value: impl Fn(Orientation) -> T) -> Self {
        Self([value(Orientation::Horizontal), value(Orientation::Vertical)])
    }
}

indexed!(ByOrientation, |orientation: Orientation| orientation);
