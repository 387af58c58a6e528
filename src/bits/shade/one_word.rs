//! A shade in one word, where a step is one shift.

use core::num::NonZero;

use super::{Shade, bitwise};
use crate::bits::{NARROW, Passages, Points, Squares, Walls};
use crate::board::variant::Size;
use crate::board::{BySquare, Direction, Orientation, Square, Wall, table};

/// With the squares numbered `rank * SIDE + file`, square `n` is bit `n / 2`. `SIDE` is odd.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct OneWord<const SIDE: u8>(u64);

pub(crate) type Shade9 = OneWord<9>;
pub(crate) type Shade11 = OneWord<11>;

bitwise!([const SIDE: u8] OneWord<SIDE>);

/// The dark word and the light one.
type Words = [u64; 2];

struct Tables {
    only: BySquare<Words>,
    /// By the north-east square of a board: its squares, and those along each side.
    boards: BySquare<Words>,
    sides: BySquare<[Words; 4]>,
    closed: BySquare<[[u64; 4]; 2]>,
    squares: [[Square; 2]; 64],
}

impl<const SIDE: u8> OneWord<SIDE> {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(combine(self.0, other.0))
    }

    #[inline(always)]
    fn tables() -> &'static Tables {
        static OF_9: Tables = Shade9::worked_out();
        static OF_11: Tables = Shade11::worked_out();
        if SIDE == 9 { &OF_9 } else { &OF_11 }
    }

    #[inline(always)]
    fn squares([dark, light]: Words) -> Squares<Self> {
        Squares { dark: Self(dark), light: Self(light) }
    }

    const fn worked_out() -> Tables {
        Tables {
            only: table!(|square| Self::rectangle(square, square)),
            boards: table!(|corner| Self::rectangle(Square::A1, corner)),
            sides: table!(|corner| table!(for side in Direction::ALL => {
                let (south_east, north_west) = (Square::at(corner.coords().0, 0), Square::at(0, corner.coords().1));
                match side {
                    Direction::North => Self::rectangle(north_west, corner),
                    Direction::South => Self::rectangle(Square::A1, south_east),
                    Direction::East => Self::rectangle(south_east, corner),
                    Direction::West => Self::rectangle(Square::A1, north_west),
                }
            })),
            closed: table!(|square| table!(for orientation in Orientation::ALL => {
                let ([_, along], [back, across]) = (orientation.ends(), orientation.crosswise().ends());
                let [dark, light] = Self::rectangle(square, Square::step(square, along));
                let mut edges = [0; 4];
                (edges[across as usize], edges[back as usize]) = (dark, Self::shifted(light, -Self::shift(back)));
                edges
            })),
            squares: table!(for bit in 0..64 => table!(for shade in 0..2 => {
                let number = (bit * 2 + shade) as u8;
                Square::at(number % SIDE, number / SIDE)
            })),
        }
    }

    const fn rectangle(south_west: Square, north_east: Square) -> Words {
        let ((west, mut rank), (east, north), mut words) = (south_west.coords(), north_east.coords(), [0; 2]);
        while rank <= north && rank < SIDE {
            let mut file = west;
            while file <= east && file < SIDE {
                let number = rank * SIDE + file;
                words[number as usize % 2] |= 1 << (number / 2);
                file += 1;
            }
            rank += 1;
        }
        words
    }

    /// What a step from a dark square adds to its bit.
    #[inline(always)]
    const fn shift(direction: Direction) -> i8 {
        let (files, ranks) = direction.offset();
        (ranks * SIDE as i8 + files) >> 1
    }

    #[inline(always)]
    const fn shifted(word: u64, places: i8) -> u64 {
        if places < 0 { word >> -places } else { word << places }
    }
}

impl<const SIDE: u8> Shade for OneWord<SIDE> {
    const EMPTY: Self = Self(0);
    const SIDE: u8 = SIDE;

    #[inline]
    fn only(square: Square) -> Squares<Self> {
        Self::squares(Self::tables().only[square])
    }

    #[inline]
    fn board(size: Size) -> Squares<Self> {
        Self::squares(Self::tables().boards[size.far_corner()])
    }

    #[inline]
    fn along(size: Size, side: Direction) -> Squares<Self> {
        Self::squares(Self::tables().sides[size.far_corner()][side as usize])
    }

    #[inline(always)]
    fn stepped(self, direction: Direction) -> Self {
        Self(Self::shifted(self.0, Self::shift(direction)))
    }

    #[inline(always)]
    fn before_step(self, direction: Direction) -> Self {
        Self(Self::shifted(self.0, -Self::shift(direction)))
    }

    #[inline(always)]
    fn one_if_empty(self) -> u64 {
        // No square uses the top bit, so taking 1 away sets it only if the word is 0.
        self.0.wrapping_sub(1) >> (u64::BITS - 1)
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    #[inline(always)]
    fn highest(self) -> Self {
        Self(self.0 & 1 << (self.0 | 1).ilog2())
    }

    #[inline(always)]
    fn pop(&mut self, is_light: bool) -> Option<Square> {
        let bit = NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(Self::tables().squares[bit as usize][usize::from(is_light)])
    }

    #[inline]
    fn first(squares: Squares<Self>) -> Option<Square> {
        (squares.dark | squares.light).pop(squares.dark == Self::EMPTY)
    }

    #[inline(always)]
    fn corners<const FRAME: usize>(squares: Squares<Self>) -> Points<FRAME> {
        if (SIDE, FRAME) != (9, NARROW) {
            return squares
                .iter()
                .fold(Points::EMPTY, |corners, square| corners | Points::north_east_corner(square));
        }
        const EACH_PAIR: u64 = 0x0001_0001_0001_0001;
        // Two ranks take nine bits of a shade, and sixteen of the points.
        let by_pairs = |Self(shade)| {
            let halves = shade & 0x3ffff | (shade & 0x3ffff << 18) << 14;
            halves & 0x1ff_0000_01ff | (halves & 0x1ff_0000_01ff << 9) << 7
        };
        let spaced = |pairs: u64, upper_rank: u32| {
            let fours = pairs & (EACH_PAIR * 0xf) | pairs << (8 - upper_rank) & (EACH_PAIR * 0xf00);
            let twos = (fours | fours << 2) & (EACH_PAIR * 0x3333);
            (twos | twos << 1) & (EACH_PAIR * 0x5555)
        };
        let (dark, light) = (spaced(by_pairs(squares.dark), 5), spaced(by_pairs(squares.light), 4));
        // Dark has the even files of the lower rank, and the odd files of the upper.
        let swapped = (dark ^ light) & (EACH_PAIR * 0xff00);
        Points::from_bits((dark ^ swapped) | (light ^ swapped) << 1).recast()
    }

    #[inline]
    fn closed_by(wall: Wall) -> Passages<Self> {
        Passages(Self::tables().closed[wall.square()][wall.orientation() as usize].map(Self))
    }

    #[inline]
    fn closed_by_all<const FRAME: usize>(walls: Walls<FRAME>) -> Passages<Self> {
        walls.iter().fold(Passages::NONE, |closed, wall| closed | Self::closed_by(wall))
    }
}
