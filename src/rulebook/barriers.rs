//! Walls as obstacles: where another fits, and where a pawn can step.

use crate::bits::{Hops, Points, Walls};
use crate::board::variant::Size;
use crate::board::{Square, Wall};

/// The placed walls, and the rest of the frame walled up.
///
/// All of the frame north of the board is filled with horizontal walls, and all of it east with
/// vertical ones. So neither a step nor a wall ever needs to ask how large the board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Barriers<const FRAME: usize>(Walls<FRAME>);

impl<const FRAME: usize> Barriers<FRAME> {
    #[inline]
    pub fn around(size: Size) -> Self {
        Self(Walls::from_fn(|orientation| {
            let [_, outwards] = orientation.crosswise().ends();
            Points::beyond(size.far_corner(), outwards)
        }))
    }

    #[inline]
    pub fn placed(self, size: Size) -> Walls<FRAME> {
        self.0 - Self::around(size).0
    }

    #[inline]
    pub fn add(&mut self, wall: Wall) {
        self.0 |= Walls::only(wall);
    }

    /// `None` if any of them overlap or cross.
    #[inline]
    pub fn with_all(self, walls: Walls<FRAME>) -> Option<Self> {
        let crowded = Walls::from_fn(|orientation| {
            let [_, along] = orientation.ends();
            crowded_out(walls.centres(orientation).shifted(along), walls.centres(orientation.crosswise()))
        });
        (walls & crowded).is_empty().then(|| Self(self.0 | walls))
    }

    /// The walls that stay on the board, and overlap and cross nothing.
    #[inline(always)]
    pub fn room(&self) -> Walls<FRAME> {
        Walls::from_fn(
            #[inline(always)]
            |orientation| {
                !crowded_out(
                    self.0.centres(orientation).spread(orientation),
                    self.0.centres(orientation.crosswise()),
                )
            },
        )
    }

    /// The same for one wall, and quicker: its centre, or nothing.
    #[inline(always)]
    pub fn room_at(&self, wall: Wall) -> Points<FRAME> {
        let [parallel, crosswise] = self.in_the_way_of(wall);
        wall.centre().only_if((parallel | crosswise).is_empty())
    }

    /// The centres of the barriers that `wall` would overlap, and of those that it would cross.
    /// They are the ones that it would itself crowd out.
    #[inline(always)]
    pub fn in_the_way_of(&self, wall: Wall) -> [Points<FRAME>; 2] {
        let orientation = wall.orientation();
        let (parallel, crosswise) =
            (crowded_out(wall.points(), Points::EMPTY), crowded_out(Points::EMPTY, wall.centre()));
        [self.0.centres(orientation) & parallel, self.0.centres(orientation.crosswise()) & crosswise]
    }

    /// The single steps from a square that no wall or border stops.
    #[inline(always)]
    pub fn open_steps(&self, from: Square) -> Hops {
        Hops::steps(
            #[inline(always)]
            |side| !self.0.centres(side.stopped_by()).meets(Points::corners(from, side)),
        ) & Hops::inside_frame::<FRAME>(from)
    }

    /// Whether `to` is one open step from `from`.
    #[inline]
    pub fn connects(&self, from: Square, to: Square) -> bool {
        self.open_steps(from).meets(Hops::between(from, to))
    }
}

/// Where no wall may be centred: on any point of a parallel wall, or on the centre of a crosswise one.
#[inline]
fn crowded_out<const FRAME: usize>(
    points_of_parallel: Points<FRAME>,
    centres_of_crosswise: Points<FRAME>,
) -> Points<FRAME> {
    points_of_parallel | centres_of_crosswise
}
