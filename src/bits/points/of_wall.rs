//! The points that belong to a wall.

use super::{Points, by_square};
use crate::board::{Orientation, Wall};

impl Wall {
    /// Empty for a wall outside the frame.
    #[inline]
    pub(crate) const fn centre<const FRAME: usize>(self) -> Points<FRAME> {
        Points::north_east_corner(self.square())
    }

    /// The centre and its two neighbours along the wall, less any on the frame's edge.
    #[inline]
    pub(crate) const fn points<const FRAME: usize>(self) -> Points<FRAME> {
        self.points_or_back_end(false)
    }

    /// The point at its south or west end. Empty if that is on the frame's edge.
    #[inline]
    pub(crate) const fn back_end<const FRAME: usize>(self) -> Points<FRAME> {
        self.points_or_back_end(true)
    }

    /// One table for both, since checking a wall needs both.
    #[inline]
    const fn points_or_back_end<const FRAME: usize>(self, only_the_back_end: bool) -> Points<FRAME> {
        const KEYS: [usize; 4] = [0, 1, 2, 3];
        let (square, key) = (self.square(), self.orientation() as usize + 2 * only_the_back_end as usize);
        by_square!(|square, key in KEYS| {
            let (centre, orientation) = (Points::north_east_corner(square), Orientation::ALL[key % 2]);
            if key < 2 { centre.spread(orientation) } else { centre.shifted(orientation.ends()[0]) }
        })
    }
}
