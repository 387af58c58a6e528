//! Steps from many squares at once, on any board and with diagonals.

use super::State;
use super::barriers::Barriers;
use crate::board::variant::{Size, Variant};
use crate::board::{ByOrientation, Direction, Points, WIDE, Walls};

/// Squares of any board, each as the point at its north-east corner.
pub(crate) type WideSquares = Points<WIDE>;

/// The edges between squares that no wall closes.
#[derive(Clone, Copy)]
pub(crate) struct OpenEdges {
    /// By the walls that would close it: the squares whose north, or east, edge is open.
    onward: ByOrientation<WideSquares>,
    variant: Variant,
}

impl OpenEdges {
    #[inline]
    pub fn new(size: Size, walls: Walls<WIDE>, variant: Variant) -> Self {
        let closed = walls | Barriers::around(size).all();
        let onward = ByOrientation::from_fn(|orientation| {
            let [_, along] = orientation.ends();
            !(closed.centres(orientation) | closed.centres(orientation).shifted(along))
        });
        Self { onward, variant }
    }

    /// The squares one step from these, diagonal steps included where there are any.
    #[inline]
    pub fn next_to(&self, squares: WideSquares) -> WideSquares {
        let straight = self.along(squares, Direction::North) | self.along(squares, Direction::East);
        straight | self.diagonal_to(squares)
    }

    /// The squares one diagonal step from these: round a corner, by either way that is open.
    #[inline]
    pub fn diagonal_to(&self, squares: WideSquares) -> WideSquares {
        if self.variant != Variant::PinkoPallino {
            return WideSquares::EMPTY;
        }
        let round = |first, second| self.along(self.along(squares, first), second);
        round(Direction::North, Direction::East) | round(Direction::East, Direction::North)
    }

    /// The squares one open step `onward`, which is north or east, or one step back.
    #[inline(always)]
    fn along(&self, squares: WideSquares, onward: Direction) -> WideSquares {
        let open = self.onward[onward.stopped_by()];
        (squares & open).shifted(onward) | squares.seen_towards(onward) & open
    }
}

impl<const FRAME: usize> State<FRAME> {
    #[inline]
    pub fn open_edges(&self) -> OpenEdges {
        OpenEdges::new(self.size, self.walls().widened(), self.variant())
    }
}
