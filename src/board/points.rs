//! The 64 inner corner points of the frame, where walls have their centres.

use core::ops::{BitAnd, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::{BySquare, Direction, Orientation, Square, table};

/// A set of points. Bit `rank * 8 + file` is the north-east corner of that square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Points(u64);

const SIDE: u8 = 8;
const EACH_ROW: u64 = 0x0101_0101_0101_0101;

impl Points {
    pub const EMPTY: Self = Self(0);

    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    #[cfg(feature = "serde")]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    const fn row(index: u8) -> Self {
        Self(if index < SIDE { 0xff << (index * SIDE) } else { 0 })
    }

    const fn column(index: u8) -> Self {
        Self(if index < SIDE { EACH_ROW << index } else { 0 })
    }

    /// The points next to one side of the frame.
    #[inline]
    pub const fn rim(side: Direction) -> Self {
        match side {
            Direction::North => Self::row(SIDE - 1),
            Direction::South => Self::row(0),
            Direction::East => Self::column(SIDE - 1),
            Direction::West => Self::column(0),
        }
    }

    /// The grid line that runs along one side of a square. Empty where that is the frame's edge.
    pub const fn line(square: Square, side: Direction) -> Self {
        let (file, rank) = square.coords();
        match side {
            Direction::North => Self::row(rank),
            Direction::South => Self::row(rank.wrapping_sub(1)),
            Direction::East => Self::column(file),
            Direction::West => Self::column(file.wrapping_sub(1)),
        }
    }

    /// That line and all those after it.
    #[inline]
    pub const fn beyond(square: Square, side: Direction) -> Self {
        static BEYOND: BySquare<[Points; 4]> = table!(|square| table!(for side in Direction::ALL => {
            let mut line = Points::line(square, side);
            let mut lines = 0;
            while !line.is_empty() {
                lines |= line.0;
                line = line.shifted(side);
            }
            Points(lines)
        }));
        BEYOND.0[square.code() as usize][side as usize]
    }

    /// The two corners on one side of a square: the centres of the walls that can cover that side.
    #[inline]
    pub const fn corners(square: Square, side: Direction) -> Self {
        static CORNERS: BySquare<[Points; 4]> = table!(|square| table!(for side in Direction::ALL => {
            let [left, right] = side.sideways();
            Points(Points::line(square, side).0 & (Points::line(square, left).0 | Points::line(square, right).0))
        }));
        CORNERS.0[square.code() as usize][side as usize]
    }

    /// Empty if that corner is not inside the frame.
    #[inline]
    pub fn north_east_corner(square: Square) -> Self {
        static CORNER: BySquare<Points> = table!(
            |square| Points::line(square, Direction::North).and(Points::line(square, Direction::East))
        );
        CORNER[square]
    }

    /// `&` for constants.
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// `|` for constants.
    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Every point moved one step. Those that would leave the frame are dropped.
    #[inline]
    pub const fn shifted(self, direction: Direction) -> Self {
        Self(match direction {
            Direction::North => self.0 << SIDE,
            Direction::South => self.0 >> SIDE,
            Direction::East => self.0 << 1 & !Self::rim(Direction::West).0,
            Direction::West => self.0 >> 1 & !Self::rim(Direction::East).0,
        })
    }

    /// The points of the walls that are centred on these.
    #[inline]
    pub const fn spread(self, orientation: Orientation) -> Self {
        let [back, forth] = orientation.ends();
        Self(self.0 | self.shifted(back).0 | self.shifted(forth).0)
    }

    /// For a single point, all that come before it.
    #[inline]
    pub const fn all_before(self) -> Self {
        Self(self.0.wrapping_sub(1))
    }

    #[inline]
    pub const fn has_at_most_one(self) -> bool {
        self.0 & self.0.wrapping_sub(1) == 0
    }

    /// The points whose neighbour in `direction` is in the set.
    #[inline]
    pub const fn seen_towards(self, direction: Direction) -> Self {
        self.shifted(direction.opposite())
    }

    /// The set if `condition` holds, and otherwise nothing.
    #[inline]
    pub const fn only_if(self, condition: bool) -> Self {
        Self(self.0 & (condition as u64).wrapping_neg())
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn total_len([first, second]: [Self; 2]) -> usize {
        if cfg!(all(target_arch = "x86_64", not(target_feature = "popcnt"))) {
            // With no instruction to count bits, it is quicker to share the last steps.
            let fours = first.counts_by_fours() + second.counts_by_fours();
            let rows = (fours & (EACH_ROW * 0x0f)) + (fours >> 4 & (EACH_ROW * 0x0f));
            (rows.wrapping_mul(EACH_ROW) >> 56) as usize
        } else {
            first.len() + second.len()
        }
    }

    /// Each group of four bits, replaced by how many of them are set.
    #[inline]
    const fn counts_by_fours(self) -> u64 {
        let pairs = self.0 - (self.0 >> 1 & (EACH_ROW * 0x55));
        (pairs & (EACH_ROW * 0x33)) + (pairs >> 2 & (EACH_ROW * 0x33))
    }

    /// Removes the first point, and gives the square that it is the north-east corner of.
    #[inline]
    pub fn pop(&mut self) -> Option<Square> {
        let bit = core::num::NonZero::new(self.0)?.trailing_zeros() as u8;
        self.0 &= self.0 - 1;
        Some(Square::at(bit % SIDE, bit / SIDE))
    }

    /// The set without its first `count` points, of which it must have more.
    #[inline]
    pub fn without_first(self, count: usize) -> Self {
        const ROW_TOPS: u64 = EACH_ROW << 7;
        // Count the points of each row in its own byte, then sum those upwards.
        let fours = self.counts_by_fours();
        let running_totals = ((fours + (fours >> 4)) & (EACH_ROW * 0x0f)).wrapping_mul(EACH_ROW);
        let rows_with_more = (running_totals + EACH_ROW * (127 - count as u64)) & ROW_TOPS;
        let first_bit = rows_with_more.trailing_zeros() - 7;
        let in_earlier_rows = (running_totals << SIDE >> first_bit) as u8;
        let mut rest = self.0 >> first_bit << first_bit;
        for _ in usize::from(in_earlier_rows)..count {
            rest &= rest - 1;
        }
        Self(rest)
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident),+) => {$(
        impl $operator for Points {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )+};
}

operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl BitOrAssign for Points {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitXorAssign for Points {
    #[inline]
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}

impl Not for Points {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}
