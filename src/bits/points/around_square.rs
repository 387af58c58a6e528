//! The lines and corners that belong to a square.

use super::Points;
use crate::board::{Direction, Square, table};

/// A set of points that depends on a square, and perhaps on one of a few keys. The narrow frame
/// looks it up. The wide one works it out, since its tables would crowd the processor's cache.
/// The caller's `FRAME` says which.
macro_rules! by_square {
    (|$square:ident| $formula:expr) => {{
        let _only = 0;
        $crate::bits::by_square!(|$square, _only in [0]| $formula)
    }};
    (|$square:ident, $key:ident in $keys:tt $(::$all:ident)?| $formula:expr) => {
        if FRAME == $crate::bits::NARROW {
            static TABLE: $crate::board::BySquare<[$crate::bits::Points; $keys$(::$all)?.len()]> =
                $crate::board::table!(|$square| $crate::board::table!(for $key in $keys$(::$all)? => $formula));
            TABLE.0[$square.code() as usize][$key as usize].recast()
        } else {
            $formula
        }
    };
}

pub(crate) use by_square;

impl<const FRAME: usize> Points<FRAME> {
    /// By side, and then by the rank or the file that the line runs along.
    const LINES: &[[Self; 16]; 4] = &table!(for side in Direction::ALL => table!(for index in 0..16 => {
        match side {
            Direction::North => Self::row(index as u8),
            Direction::South => Self::row((index as u8).wrapping_sub(1)),
            Direction::East => Self::column(index as u8),
            Direction::West => Self::column((index as u8).wrapping_sub(1)),
        }
    }));

    /// Each of those lines with all that lie further towards that side.
    const LINES_BEYOND: &[[Self; 16]; 4] = &table!(for side in Direction::ALL => table!(for index in 0..16 => {
        let (mut line, mut lines) = (Self::LINES[side as usize][index], Self::EMPTY);
        while !line.is_empty() {
            (line, lines) = (line.shifted(side), lines.or(line));
        }
        lines
    }));

    /// The grid line that runs along one side of a square. Empty where that is the frame's edge.
    #[inline]
    pub const fn line(square: Square, side: Direction) -> Self {
        Self::LINES[side as usize][square.level(side)]
    }

    /// That line and all those after it.
    #[inline]
    pub const fn beyond(square: Square, side: Direction) -> Self {
        by_square!(|square, side in Direction::ALL| Points::LINES_BEYOND[side as usize][square.level(side)])
    }

    /// The two corners on one side of a square: the centres of the walls that can cover that side.
    #[inline]
    pub const fn corners(square: Square, side: Direction) -> Self {
        by_square!(|square, side in Direction::ALL| {
            let [left, right] = side.sideways();
            Points::line(square, side).and(Points::line(square, left).or(Points::line(square, right)))
        })
    }

    /// Empty if that corner is not inside the frame.
    #[inline]
    pub const fn north_east_corner(square: Square) -> Self {
        by_square!(|square| Points::line(square, Direction::North).and(Points::line(square, Direction::East)))
    }
}
