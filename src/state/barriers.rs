//! Walls as obstacles: where another fits, and where a pawn can step.

use crate::board::{Direction, Hops, Points, Size, Square, Wall, WallSet};

/// The placed walls, and the rest of the frame walled up.
///
/// All of the frame north of the board is filled with horizontal walls, and all of it east with
/// vertical ones. So neither a step nor a wall ever needs to ask how large the board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Barriers(WallSet);

impl Barriers {
    #[inline]
    pub fn around(size: Size) -> Self {
        Self(WallSet::from_fn(|orientation| {
            let [_, outwards] = orientation.crosswise().ends();
            Points::beyond(size.far_corner(), outwards)
        }))
    }

    #[inline]
    pub fn placed(self, size: Size) -> WallSet {
        self.0 - Self::around(size).0
    }

    #[inline]
    pub fn add(&mut self, wall: Wall) {
        self.0.insert(wall);
    }

    /// The walls that stay on the board, and overlap and cross nothing.
    #[inline(always)]
    pub fn room(self) -> WallSet {
        WallSet::from_fn(|orientation| {
            !(self.0.centres(orientation).spread(orientation) | self.0.centres(orientation.crosswise()))
        })
    }

    /// The same for one wall, and quicker: its centre, or nothing.
    #[inline(always)]
    pub fn room_at(&self, wall: Wall) -> Points {
        let overlapped = self.0.centres(wall.orientation()) & wall.points();
        (wall.centre() & !self.0.centres(wall.orientation().crosswise())).only_if(overlapped.is_empty())
    }

    /// The single steps from a square that no wall or border stops.
    #[inline(always)]
    pub fn open_steps(self, from: Square) -> Hops {
        let unwalled =
            |side: Direction| !self.0.centres(side.stopped_by()).meets(Points::corners(from, side));
        Hops::steps(unwalled) & Hops::inside_frame(from)
    }

    /// Whether `to` is one open step from `from`.
    #[inline]
    pub fn connects(self, from: Square, to: Square) -> bool {
        self.open_steps(from).meets(Hops::between(from, to))
    }
}
