//! Walls as obstacles: where another fits, and where a pawn can step.

use crate::board::{BySquare, Direction, Hops, Orientation, Points, Size, Square, Wall, WallSet, table};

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
            !crowded_out(self.0.centres(orientation), self.0.centres(orientation.crosswise()), orientation)
        })
    }

    /// The same for one wall, and quicker: its centre, or nothing.
    #[inline(always)]
    pub fn room_at(&self, wall: Wall) -> Points {
        wall.centre().only_if(self.in_the_way_of(wall).is_empty())
    }

    /// The barriers that `wall` would overlap or cross: those that it would itself crowd out.
    #[inline(always)]
    pub fn in_the_way_of(&self, wall: Wall) -> WallSet {
        static CROWDED_OUT: BySquare<[[Points; 2]; 2]> = table!(|square| table!(for lying in Orientation::ALL => {
            let centre = Points::line(square, Direction::North).and(Points::line(square, Direction::East));
            table!(for other in Orientation::ALL => {
                let is_parallel = other as usize == lying as usize;
                crowded_out(centre.only_if(is_parallel), centre.only_if(!is_parallel), other)
            })
        }));
        let crowded_out = &CROWDED_OUT[wall.square()][wall.orientation() as usize];
        self.0 & WallSet::from_fn(|orientation| crowded_out[orientation as usize])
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

/// The centres at which a wall of `orientation` would overlap a `parallel` one or cross a `crosswise` one.
#[inline(always)]
const fn crowded_out(parallel: Points, crosswise: Points, orientation: Orientation) -> Points {
    parallel.spread(orientation).or(crosswise)
}
