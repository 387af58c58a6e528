//! Sets of walls in either frame. The public sets are made of these.

use super::{InOrder, NARROW, Points};
use crate::board::variant::Size;
use crate::board::{ByOrientation, Direction, Orientation, Square, Wall, operators};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
// So that it is moved as whole vectors.
#[repr(align(16))]
pub(crate) struct Walls<const FRAME: usize>(ByOrientation<Points<FRAME>>);

impl Walls<NARROW> {
    /// The wall that a bit stands for, with the horizontal ones in the first 64.
    pub const fn wall_of_bit(bit: usize) -> Wall {
        Wall::new(Square::at(bit as u8 % 8, bit as u8 / 8 % 8), Orientation::ALL[bit / 64])
    }

    #[inline]
    pub const fn to_bits(self) -> u128 {
        self.centres(Orientation::Horizontal).bits() as u128
            | (self.centres(Orientation::Vertical).bits() as u128) << u64::BITS
    }

    pub const fn from_bits([horizontal, vertical]: [u64; 2]) -> Self {
        Self(ByOrientation([Points::from_bits(horizontal), Points::from_bits(vertical)]))
    }
}

impl<const FRAME: usize> Walls<FRAME> {
    pub const EMPTY: Self = Self(ByOrientation([Points::EMPTY; 2]));

    #[inline(always)]
    pub fn from_fn(centres: impl Fn(Orientation) -> Points<FRAME>) -> Self {
        Self(ByOrientation::from_fn(centres))
    }

    #[inline]
    pub fn with_centres(orientation: Orientation, centres: Points<FRAME>) -> Self {
        Self::from_fn(|each| centres.only_if(each == orientation))
    }

    /// Every wall that the board has a place for.
    #[inline]
    pub fn on_board(size: Size) -> Self {
        let beyond = |side| Points::beyond(size.far_corner(), side);
        Self::from_fn(|_| !(beyond(Direction::North) | beyond(Direction::East)))
    }

    /// The walls that would stop a step from `from`: two, or one beside the frame's edge.
    #[inline]
    pub fn across(from: Square, direction: Direction) -> Self {
        Self::with_centres(direction.stopped_by(), Points::corners(from, direction))
    }

    /// As [`Points::reframed`].
    #[inline]
    pub fn reframed<const OTHER: usize>(self) -> Walls<OTHER> {
        Walls::from_fn(|orientation| self.centres(orientation).reframed())
    }

    /// Empty if the wall is outside the frame.
    #[inline]
    pub fn only(wall: Wall) -> Self {
        Self::with_centres(wall.orientation(), wall.centre())
    }

    #[inline]
    pub const fn centres(&self, orientation: Orientation) -> Points<FRAME> {
        self.0.0[orientation as usize]
    }

    #[inline]
    pub fn len(self) -> usize {
        Points::total_len(self.0.0)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        let [horizontal, vertical] = self.0.0;
        (horizontal | vertical).is_empty()
    }

    #[inline]
    pub fn contains(&self, wall: Wall) -> bool {
        self.0[wall.orientation()].meets(wall.centre())
    }

    /// The wall at `index` in the set's order, found without listing those before it.
    #[inline]
    pub fn at(self, mut index: usize) -> Option<Wall> {
        for orientation in Orientation::ALL {
            let centres = self.0[orientation];
            if index < centres.len() {
                return Some(Wall::new(centres.in_order().at(index), orientation));
            }
            index -= centres.len();
        }
        None
    }

    #[inline]
    pub fn iter(self) -> WallsIter<FRAME> {
        WallsIter(self.0.0.map(Points::in_order))
    }
}

operators!(#[inline] [const FRAME: usize] Walls<FRAME>: |left, with, right| Self::from_fn(|way| with(left.0[way], right.0[way])));
operators!(#[inline] [const FRAME: usize] Walls<FRAME>: left - right = Self::from_fn(|way| left.0[way] & !right.0[way]));

/// The walls of a set: the horizontal ones first, each kind rank by rank.
#[derive(Clone, Debug)]
pub(crate) struct WallsIter<const FRAME: usize>([InOrder<FRAME>; 2]);

impl<const FRAME: usize> Iterator for WallsIter<FRAME> {
    type Item = Wall;

    #[inline]
    fn next(&mut self) -> Option<Wall> {
        let [horizontal, vertical] = &mut self.0;
        horizontal.next().map(Wall::horizontal).or_else(|| vertical.next().map(Wall::vertical))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = InOrder::total_len(self.0);
        (len, Some(len))
    }

    /// One loop for each orientation, so that `visit` is compiled for each.
    #[inline(always)]
    fn fold<T, F: FnMut(T, Wall) -> T>(self, mut value: T, mut visit: F) -> T {
        for orientation in Orientation::ALL {
            for square in self.0[orientation as usize] {
                value = visit(value, Wall::new(square, orientation));
            }
        }
        value
    }
}
