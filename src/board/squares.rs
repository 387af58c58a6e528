//! Sets of squares of the narrow frame, split into the two *shades* of a chessboard.
//!
//! A step always changes shade, and the frame has 41 dark squares. So a search from one square holds
//! its whole *front*, the squares that it has just reached, in one `u64`, and no shift has to cross
//! from one word to another.

use core::num::NonZero;
use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::{BySquare, Direction, Points, Size, Square, table};

/// Squares of one shade. With the frame numbered `rank * 9 + file`, square `n` is bit `n / 2`.
pub(crate) type Shade = u64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Squares {
    /// The even-numbered squares, `a1` among them.
    pub dark: Shade,
    pub light: Shade,
}

impl Squares {
    pub const EMPTY: Self = Self { dark: 0, light: 0 };

    /// Empty for a square outside the frame.
    #[inline]
    pub const fn only(square: Square) -> Self {
        static ONLY: BySquare<Squares> = table!(|square| {
            let (file, rank) = square.coords();
            let number = rank * Size::MAX_SIDE + file;
            match (file < Size::MAX_SIDE && rank < Size::MAX_SIDE, number % 2) {
                (false, _) => Squares::EMPTY,
                (true, 0) => Squares { dark: 1 << (number / 2), light: 0 },
                (true, _) => Squares { dark: 0, light: 1 << (number / 2) },
            }
        });
        ONLY.0[square.code() as usize]
    }

    /// The squares along one side of the board.
    #[inline]
    pub fn along(size: Size, side: Direction) -> Self {
        static ALONG: BySquare<[Squares; 4]> = table!(|far_corner| table!(for side in Direction::ALL => {
            let (file, rank) = far_corner.coords();
            match Size::new(file + 1, rank + 1) {
                Ok(size) => Squares::level_with(size, side),
                Err(_) => Squares::EMPTY,
            }
        }));
        ALONG[size.far_corner()][side as usize]
    }

    const fn level_with(size: Size, side: Direction) -> Self {
        let mut squares = Self::EMPTY;
        let mut index = 0;
        while index < size.width() * size.height() {
            let square = Square::at(index % size.width(), index / size.width());
            if size.is_level_with(side, square) {
                squares.dark |= Self::only(square).dark;
                squares.light |= Self::only(square).light;
            }
            index += 1;
        }
        squares
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.dark | self.light == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.meets(Self::only(square))
    }

    /// The first square of a set that is all of one shade.
    #[inline]
    pub fn first(self) -> Option<Square> {
        static SQUARES: [[Square; 2]; 64] = table!(for bit in 0..64 => table!(for shade in 0..2 => {
            let number = (bit * 2 + shade) as u8;
            Square::at(number % Size::MAX_SIDE, number / Size::MAX_SIDE)
        }));
        let bit = NonZero::new(self.dark | self.light)?.trailing_zeros();
        Some(SQUARES[bit as usize][usize::from(self.dark == 0)])
    }

    /// The north-east corners of these squares, less any on the frame's edge.
    #[inline(always)]
    pub fn corners(self) -> Points {
        const EACH_PAIR: u64 = 0x0001_0001_0001_0001;
        // Two ranks take nine bits of a shade, and sixteen of the points.
        let by_pairs = |shade: Shade| {
            let halves = shade & 0x3ffff | (shade & 0x3ffff << 18) << 14;
            halves & 0x1ff_0000_01ff | (halves & 0x1ff_0000_01ff << 9) << 7
        };
        let spaced = |pairs: u64, upper_rank: u32| {
            let fours = pairs & (EACH_PAIR * 0xf) | pairs << (8 - upper_rank) & (EACH_PAIR * 0xf00);
            let twos = (fours | fours << 2) & (EACH_PAIR * 0x3333);
            (twos | twos << 1) & (EACH_PAIR * 0x5555)
        };
        let (dark, light) = (spaced(by_pairs(self.dark), 5), spaced(by_pairs(self.light), 4));
        // Dark has the even files of the lower rank, and the odd files of the upper.
        let swapped = (dark ^ light) & (EACH_PAIR * 0xff00);
        Points::from_bits((dark ^ swapped) | (light ^ swapped) << 1)
    }

    /// The dark squares, then the light.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Square> {
        core::iter::from_fn(move || {
            let first = if self.dark == 0 { self } else { Self { light: 0, ..self } }.first()?;
            let shade = if self.dark == 0 { &mut self.light } else { &mut self.dark };
            *shade &= *shade - 1;
            Some(first)
        })
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident),+) => {$(
        impl $operator for Squares {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self { dark: self.dark.$method(other.dark), light: self.light.$method(other.light) }
            }
        }
    )+};
}

operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Squares {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self { dark: !self.dark, light: !self.light }
    }
}
