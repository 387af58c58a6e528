//! The inner corner points of a frame, where walls have their centres.
//!
//! A *frame* is a square grid with a board in its south-west corner. There are two, and each is
//! known by how many 64-bit words its points take.
//!
//! Nothing here is `inline(always)`: that would copy each loop over words before it is unrolled, and
//! make the crate many times slower to compile.

mod around_square;
mod counting;

use core::ops::{BitAnd, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

pub(crate) use around_square::by_square;

use super::{Direction, Orientation};

/// The frame of boards up to 9x9, with 8 points each way.
pub(crate) const NARROW: usize = 1;
/// The frame of boards up to 16x16, with 16 points each way.
pub(crate) const WIDE: usize = 4;

/// A set of points. Bit `rank * SIDE + file` is the north-east corner of that square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Points<const FRAME: usize = NARROW>([u64; FRAME]);

/// The set whose every word is given by a formula. Constants can use it, unlike a closure.
macro_rules! by_word {
    (|$index:ident| $word:expr) => {{
        let mut points = Points::EMPTY;
        let mut $index = 0;
        while $index < points.0.len() {
            points.0[$index] = $word;
            $index += 1;
        }
        points
    }};
}

impl Points<NARROW> {
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0[0]
    }

    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self([bits])
    }

    /// The same points in the wide frame.
    #[inline]
    pub fn widened(self) -> Points<WIDE> {
        let rows = self.bits().to_le_bytes().map(u64::from);
        let word = |first: usize| (0..4).fold(0, |word, row| word | rows[first + row] << (16 * row));
        Points([word(0), word(4), 0, 0])
    }
}

impl<const FRAME: usize> Points<FRAME> {
    pub const EMPTY: Self = Self([0; FRAME]);

    /// How many points lie each way.
    const SIDE: u8 = (64 * FRAME).isqrt() as u8;
    const FIRST_ROW: u64 = (1 << Self::SIDE) - 1;
    const FIRST_COLUMN: u64 = u64::MAX / Self::FIRST_ROW;

    #[inline]
    pub const fn words(self) -> [u64; FRAME] {
        self.0
    }

    /// For code that has found out which frame it is in, and needs the compiler to agree.
    #[inline]
    pub const fn recast<const SAME: usize>(self) -> Points<SAME> {
        by_word!(|index| self.0[index % FRAME])
    }

    const fn row(row: u8) -> Self {
        let first_bit = row as usize * Self::SIDE as usize;
        by_word!(|index| if index == first_bit / 64 { Self::FIRST_ROW << (first_bit % 64) } else { 0 })
    }

    const fn column(column: u8) -> Self {
        Self([if column < Self::SIDE { Self::FIRST_COLUMN << column } else { 0 }; FRAME])
    }

    /// The points next to one side of the frame.
    #[inline]
    pub const fn rim(side: Direction) -> Self {
        match side {
            Direction::North => const { Self::row(Self::SIDE - 1) },
            Direction::South => const { Self::row(0) },
            Direction::East => const { Self::column(Self::SIDE - 1) },
            Direction::West => const { Self::column(0) },
        }
    }

    /// `&` for constants.
    #[inline]
    pub const fn and(self, other: Self) -> Self {
        by_word!(|index| self.0[index] & other.0[index])
    }

    /// `|` for constants.
    #[inline]
    pub const fn or(self, other: Self) -> Self {
        by_word!(|index| self.0[index] | other.0[index])
    }

    /// Every point moved one step. Those that would leave the frame are dropped.
    #[inline]
    pub const fn shifted(self, direction: Direction) -> Self {
        let (words, row, other_rows) = (self.0, Self::SIDE, 64 - Self::SIDE);
        by_word!(|index| match direction {
            Direction::North if index == 0 => words[index] << row,
            Direction::North => words[index] << row | words[index - 1] >> other_rows,
            Direction::South if index + 1 == FRAME => words[index] >> row,
            Direction::South => words[index] >> row | words[index + 1] << other_rows,
            Direction::East => words[index] << 1 & !Self::FIRST_COLUMN,
            Direction::West => words[index] >> 1 & !(Self::FIRST_COLUMN << (Self::SIDE - 1)),
        })
    }

    /// The points of the walls that are centred on these.
    #[inline]
    pub const fn spread(self, orientation: Orientation) -> Self {
        let [back, forth] = orientation.ends();
        self.or(self.shifted(back)).or(self.shifted(forth))
    }

    /// For a single point, all that come before it.
    #[inline]
    pub const fn all_before(self) -> Self {
        let mut is_ahead = true;
        by_word!(|index| {
            let word = self.0[index].wrapping_sub(is_ahead as u64);
            is_ahead &= self.0[index] == 0;
            word
        })
    }

    #[inline]
    pub const fn has_at_most_one(self) -> bool {
        !self.meets(self.all_before())
    }

    /// The points whose neighbour in `direction` is in the set.
    #[inline]
    pub const fn seen_towards(self, direction: Direction) -> Self {
        self.shifted(direction.opposite())
    }

    /// The set if `condition` holds, and otherwise nothing.
    #[inline]
    pub const fn only_if(self, condition: bool) -> Self {
        by_word!(|index| self.0[index] & (condition as u64).wrapping_neg())
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        let (mut any, mut index) = (0, 0);
        while index < FRAME {
            (any, index) = (any | self.0[index], index + 1);
        }
        any == 0
    }

    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        !self.and(other).is_empty()
    }
}

impl<const FRAME: usize> Default for Points<FRAME> {
    #[inline]
    fn default() -> Self {
        Self::EMPTY
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident),+) => {$(
        impl<const FRAME: usize> $operator for Points<FRAME> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                by_word!(|index| self.0[index].$method(other.0[index]))
            }
        }
    )+};
}

operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const FRAME: usize> BitOrAssign for Points<FRAME> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const FRAME: usize> BitXorAssign for Points<FRAME> {
    #[inline]
    fn bitxor_assign(&mut self, other: Self) {
        *self = *self ^ other;
    }
}

impl<const FRAME: usize> Not for Points<FRAME> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        by_word!(|index| !self.0[index])
    }
}
