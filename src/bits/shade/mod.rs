//! The squares of one *shade* of a chessboard, as bits.
//!
//! A straight step always changes shade. So a search from one square holds its whole *front*, the
//! squares that it has just reached, in half the bits of the board: in one word up to 11x11.

mod one_word;
mod two_words;

use core::ops::{BitAnd, BitOr, BitXor, Not};

pub(crate) use self::one_word::{Shade9, Shade11};
pub(crate) use self::two_words::Shade16;
use super::{Passages, Points, Squares, Walls};
use crate::board::variant::Size;
use crate::board::{Direction, Square, Wall};

/// A layout of those bits, for boards up to some size. *Dark* is the shade of `a1`.
pub(crate) trait Shade:
    Copy + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    const EMPTY: Self;
    /// The side of the largest board that it holds.
    const SIDE: u8;

    #[inline]
    fn holds(size: Size) -> bool {
        size.width().max(size.height()) <= Self::SIDE
    }

    /// Empty for a square that no such board has.
    fn only(square: Square) -> Squares<Self>;

    /// Every square of the board.
    fn board(size: Size) -> Squares<Self>;

    /// The squares along one side of it.
    fn along(size: Size, side: Direction) -> Squares<Self>;

    /// Dark squares, moved one step onto light ones. Those that leave the board may land anywhere.
    fn stepped(self, direction: Direction) -> Self;

    /// The dark squares from which a step in `direction` lands on one of these light ones.
    fn before_step(self, direction: Direction) -> Self;

    /// 1 if it is empty, and otherwise 0. Plain x86-64 cannot compare words in a vector.
    fn one_if_empty(self) -> u64;

    /// Only the first bit.
    fn lowest(self) -> Self;

    /// Only the last bit.
    fn highest(self) -> Self;

    /// Takes out the first bit, and gives its square.
    fn pop(&mut self, is_light: bool) -> Option<Square>;

    /// The first square, rank by rank, of a set that is all of one shade.
    #[inline]
    fn first(squares: Squares<Self>) -> Option<Square> {
        squares.iter().min()
    }

    /// The north-east corners of these squares, less any on the frame's edge.
    fn corners<const FRAME: usize>(squares: Squares<Self>) -> Points<FRAME>;

    /// The two edges that `wall` lies across.
    fn closed_by(wall: Wall) -> Passages<Self>;

    /// The same for all of `walls`.
    fn closed_by_all<const FRAME: usize>(walls: Walls<FRAME>) -> Passages<Self>;
}

/// The bitwise operators, for a type whose `zip` applies a function to each pair of parts.
macro_rules! bitwise {
    ([$($generics:tt)*] $type:ty) => {
        $crate::board::operators!(#[inline(always)] [$($generics)*] $type: |left, with, right| left.zip(right, with));

        impl<$($generics)*> core::ops::Not for $type {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self.zip(self, |part, _| !part)
            }
        }
    };
}

pub(super) use bitwise;
