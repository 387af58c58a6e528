//! The set itself, and what can be done to all its points at once.

use core::ops::Not;

use crate::board::{Direction, Orientation, operators};

/// The frame of boards up to 9x9, with 8 points each way.
pub(crate) const NARROW: usize = 1;
/// The frame of boards up to 16x16, with 16 points each way.
pub(crate) const WIDE: usize = 4;

/// A set of points, each the north-east corner of a square. A row has a bit for each file.
///
/// Rows are dealt out to the words in turn. So a step north or south moves whole words, and no shift
/// has to carry bits from one word to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Points<const FRAME: usize = NARROW>(pub(in crate::bits) [u64; FRAME]);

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

pub(super) use by_word;

impl Points<NARROW> {
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0[0]
    }

    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self([bits])
    }
}

impl<const FRAME: usize> Points<FRAME> {
    pub const EMPTY: Self = Self([0; FRAME]);

    /// How many points lie each way.
    pub(super) const SIDE: u8 = (64 * FRAME).isqrt() as u8;
    pub(super) const FIRST_ROW: u64 = (1 << Self::SIDE) - 1;
    const FIRST_COLUMN: u64 = u64::MAX / Self::FIRST_ROW;

    /// For code that has found out which frame it is in, and needs the compiler to agree.
    #[inline]
    pub const fn recast<const SAME: usize>(self) -> Points<SAME> {
        by_word!(|index| self.0[index % FRAME])
    }

    /// The same points in another frame, less any that it does not hold.
    #[inline]
    pub fn reframed<const OTHER: usize>(self) -> Points<OTHER> {
        if OTHER == FRAME {
            return self.recast();
        }
        (0..Points::<NARROW>::SIDE as usize).fold(Points::EMPTY, |mut points, row| {
            let bits =
                self.0[row % FRAME] >> (row / FRAME * Self::SIDE as usize) & Points::<NARROW>::FIRST_ROW;
            points.0[row % OTHER] |= bits << (row / OTHER * Points::<OTHER>::SIDE as usize);
            points
        })
    }

    pub(super) const fn row(row: u8) -> Self {
        let first_bit = row as usize / FRAME * Self::SIDE as usize;
        by_word!(|index| if row < Self::SIDE && index == row as usize % FRAME {
            Self::FIRST_ROW << first_bit
        } else {
            0
        })
    }

    pub(super) const fn column(column: u8) -> Self {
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
    #[inline(always)]
    pub const fn shifted(self, direction: Direction) -> Self {
        match direction {
            Direction::North => self.north(),
            Direction::South => self.south(),
            Direction::East => self.east(),
            Direction::West => self.west(),
        }
    }

    #[inline]
    const fn north(self) -> Self {
        by_word!(|index| if index == 0 { self.0[FRAME - 1] << Self::SIDE } else { self.0[index - 1] })
    }

    #[inline]
    const fn south(self) -> Self {
        by_word!(|index| if index + 1 == FRAME { self.0[0] >> Self::SIDE } else { self.0[index + 1] })
    }

    #[inline]
    const fn east(self) -> Self {
        by_word!(|index| self.0[index] << 1 & !Self::FIRST_COLUMN)
    }

    #[inline]
    const fn west(self) -> Self {
        by_word!(|index| self.0[index] >> 1 & !(Self::FIRST_COLUMN << (Self::SIDE - 1)))
    }

    /// The points of the walls that are centred on these.
    #[inline(always)]
    pub const fn spread(self, orientation: Orientation) -> Self {
        let [back, forth] = orientation.ends();
        self.or(self.shifted(back)).or(self.shifted(forth))
    }

    /// Only one of the points, if there are any.
    #[inline]
    pub fn first(self) -> Self {
        self ^ self.but_the_first()
    }

    #[inline]
    pub const fn has_at_most_one(self) -> bool {
        self.but_the_first().is_empty()
    }

    #[inline]
    const fn but_the_first(self) -> Self {
        let mut is_first = true;
        by_word!(|index| {
            let word = self.0[index] & self.0[index].wrapping_sub(is_first as u64);
            is_first &= self.0[index] == 0;
            word
        })
    }

    /// The points whose neighbour in `direction` is in the set.
    #[inline(always)]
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

operators!(#[inline] [const FRAME: usize] Points<FRAME>: |left, with, right| by_word!(|index| with(left.0[index], right.0[index])));

impl<const FRAME: usize> Not for Points<FRAME> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        by_word!(|index| !self.0[index])
    }
}
