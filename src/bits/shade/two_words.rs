//! A shade of any board, laid out so that it is made from the wide frame's points by masks alone.

use core::num::NonZero;

use super::{Shade, bitwise};
use crate::bits::{Passages, Points, Squares, WIDE, Walls};
use crate::board::variant::Size;
use crate::board::{BySquare, Direction, Orientation, Square, Wall, table};

/// Ranks go in *pairs*, 1 and 2 first. A pair has one square of a shade on each file, and so takes 16
/// bits. Pairs are dealt out to the words in turn, as the rows of [`Points`] are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Shade16([u64; 2]);

bitwise!([] Shade16);

/// Files a, c, e and so on, where the dark square is in the lower rank of its pair.
const EVEN: u64 = u64::MAX / 3;
const EVEN_FILES: Shade16 = Shade16([EVEN; 2]);
const PAIR_BITS: u32 = 16;

impl Shade16 {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self([combine(self.0[0], other.0[0]), combine(self.0[1], other.0[1])])
    }

    #[inline(always)]
    fn next_pair(self) -> Self {
        Self([self.0[1] << PAIR_BITS, self.0[0]])
    }

    #[inline(always)]
    fn pair_before(self) -> Self {
        Self([self.0[1], self.0[0] >> PAIR_BITS])
    }

    /// The squares that have these north-east corners.
    #[inline(always)]
    const fn with_corners(Points([a, b, c, d]): Points<WIDE>) -> Squares<Self> {
        Squares {
            dark: Self([a & EVEN | b & !EVEN, c & EVEN | d & !EVEN]),
            light: Self([b & EVEN | a & !EVEN, d & EVEN | c & !EVEN]),
        }
    }
}

impl Shade for Shade16 {
    const EMPTY: Self = Self([0; 2]);
    const SIDE: u8 = 16;

    #[inline]
    fn only(square: Square) -> Squares<Self> {
        static ONLY: BySquare<Squares<Shade16>> =
            table!(|square| Shade16::with_corners(Points::north_east_corner(square)));
        ONLY[square]
    }

    #[inline]
    fn board(size: Size) -> Squares<Self> {
        let past = |side| Points::beyond(size.far_corner(), side).shifted(side);
        Self::with_corners(!(past(Direction::North) | past(Direction::East)))
    }

    #[inline]
    fn along(size: Size, side: Direction) -> Squares<Self> {
        let [_, outwards] = side.stopped_by().crosswise().ends();
        Self::with_corners(Points::line(size.corner_on(side), outwards)) & Self::board(size)
    }

    #[inline(always)]
    fn stepped(self, direction: Direction) -> Self {
        match direction {
            Direction::North => self & EVEN_FILES | (self & !EVEN_FILES).next_pair(),
            Direction::South => self & !EVEN_FILES | (self & EVEN_FILES).pair_before(),
            Direction::East => self.zip(self, |word, _| word << 1),
            Direction::West => self.zip(self, |word, _| word >> 1),
        }
    }

    #[inline(always)]
    fn before_step(self, direction: Direction) -> Self {
        match direction {
            Direction::North => self & EVEN_FILES | self.pair_before() & !EVEN_FILES,
            Direction::South => self & !EVEN_FILES | self.next_pair() & EVEN_FILES,
            Direction::East | Direction::West => self.stepped(direction.opposite()),
        }
    }

    #[inline(always)]
    fn one_if_empty(self) -> u64 {
        let any = self.0[0] | self.0[1];
        (!any & any.wrapping_sub(1)) >> (u64::BITS - 1)
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        let [first, second] = self.0.map(|word| word & word.wrapping_neg());
        Self([first, if first == 0 { second } else { 0 }])
    }

    #[inline(always)]
    fn highest(self) -> Self {
        let [first, second] = self.0.map(|word| word & 1 << (word | 1).ilog2());
        Self([if second == 0 { first } else { 0 }, second])
    }

    #[inline(always)]
    fn pop(&mut self, is_light: bool) -> Option<Square> {
        let word = u8::from(self.0[0] == 0);
        let bit = NonZero::new(if word == 0 { self.0[0] } else { self.0[1] })?.trailing_zeros() as u8;
        *self ^= self.lowest();
        let (file, pair) = (bit % 16, bit / 16 * 2 + word);
        Some(Square::at(file, 2 * pair + (file + u8::from(is_light)) % 2))
    }

    #[inline(always)]
    fn corners<const FRAME: usize>(Squares { dark, light }: Squares<Self>) -> Points<FRAME> {
        let lower = dark & EVEN_FILES | light & !EVEN_FILES;
        let upper = light & EVEN_FILES | dark & !EVEN_FILES;
        Points([lower.0[0], upper.0[0], lower.0[1], upper.0[1]]).recast()
    }

    #[inline]
    fn closed_by(wall: Wall) -> Passages<Self> {
        let (square, orientation) = (wall.square(), wall.orientation());
        let squares = Self::only(square) | Self::only(square.step(orientation.ends()[1]));
        let leaving = |each: Orientation| {
            let only_if_so = Self([u64::from(each == orientation).wrapping_neg(); 2]);
            Passages::leaving(
                squares & Squares { dark: only_if_so, light: only_if_so },
                each.crosswise().ends()[1],
            )
        };
        leaving(Orientation::Horizontal) | leaving(Orientation::Vertical)
    }

    #[inline]
    fn closed_by_all<const FRAME: usize>(walls: Walls<FRAME>) -> Passages<Self> {
        let closed = |orientation: Orientation| {
            let ([_, along], [_, across]) = (orientation.ends(), orientation.crosswise().ends());
            let centres = walls.centres(orientation).reframed::<WIDE>();
            Passages::leaving(Self::with_corners(centres | centres.shifted(along)), across)
        };
        closed(Orientation::Horizontal) | closed(Orientation::Vertical)
    }
}
