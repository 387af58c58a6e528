//! The walls that lie across a step, or across a path.

use super::WallSet;
use crate::bits::Walls;
use crate::board::{Direction, Square};

impl WallSet {
    /// The walls that would stop a step from `from`: two, or one beside the border.
    ///
    /// They are walls of a 9x9 board. Intersect them with a position's legal walls to play them.
    ///
    /// ```
    /// use quoridor::{Direction, Square, WallSet};
    ///
    /// assert_eq!(format!("{:?}", WallSet::cutting_step(Square::E2, Direction::North)), "{d2h, e2h}");
    /// ```
    #[inline]
    #[must_use]
    pub fn cutting_step(from: Square, direction: Direction) -> Self {
        Self(Walls::across(from, direction))
    }

    /// The walls that would stop any step of a walk through these squares. `None` unless each is
    /// one step from the last.
    ///
    /// ```
    /// use quoridor::{Square, WallSet};
    ///
    /// let walls = WallSet::cutting_path([Square::A1, Square::A2, Square::B2]).unwrap();
    /// assert_eq!(format!("{walls:?}"), "{a1h, a1v, a2v}");
    /// assert_eq!(WallSet::cutting_path([Square::A1, Square::A3]), None);
    /// ```
    #[must_use]
    pub fn cutting_path(squares: impl IntoIterator<Item = Square>) -> Option<Self> {
        let mut squares = squares.into_iter();
        let Some(mut from) = squares.next() else { return Some(Self::EMPTY) };
        squares.try_fold(Self::EMPTY, |walls, to| {
            let direction = from.direction_to(to)?;
            Some(walls | Self::cutting_step(core::mem::replace(&mut from, to), direction))
        })
    }
}
