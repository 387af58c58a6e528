use super::Points;
use crate::board::{BySquare, Direction, Square, operators, table};

/// The twelve places a pawn can reach, as files and ranks from where it stands, in square order.
#[rustfmt::skip]
pub(crate) const OFFSETS: [(i8, i8); 12] = [
                       (0, -2),
             (-1, -1), (0, -1), (1, -1),
    (-2, 0), (-1,  0),          (1,  0), (2, 0),
             (-1,  1), (0,  1), (1,  1),
                       (0,  2),
];

/// A set of *hops*: steps and jumps, as seen from wherever the pawn stands. A bit for each of [`OFFSETS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hops(pub u16);

impl Hops {
    pub const NONE: Self = Self(0);

    /// The hop that leads from one square to another, if one does. It may wrap round the named squares.
    #[inline]
    pub const fn between(from: Square, to: Square) -> Self {
        static FROM_A1: BySquare<Hops> = table!(|square| {
            let mut bit = 0;
            while bit < OFFSETS.len() && Square::A1.offset(OFFSETS[bit]).code() != square.code() {
                bit += 1;
            }
            Hops(if bit < OFFSETS.len() { 1 << bit } else { 0 })
        });
        FROM_A1.0[to.seen_from(from).code() as usize]
    }

    #[inline]
    pub const fn step(direction: Direction) -> Self {
        const STEPS: [Hops; 4] =
            table!(for direction in Direction::ALL => Hops::between(Square::A1, Square::A1.step(direction)));
        STEPS[direction as usize]
    }

    /// The single steps for which `allowed` holds.
    #[inline(always)]
    pub fn steps(allowed: impl Fn(Direction) -> bool) -> Self {
        let step = |direction| Self::step(direction).only_if(allowed(direction));
        step(Direction::North) | step(Direction::South) | step(Direction::East) | step(Direction::West)
    }

    /// The single steps that stay inside the frame.
    #[inline]
    pub fn inside_frame<const FRAME: usize>(from: Square) -> Self {
        let inside = const {
            &table!(|square| {
                let [a, b, c, d] = table!(for side in Direction::ALL => {
                    Hops::step(side).only_if(!Points::<FRAME>::line(square, side).is_empty()).0
                });
                Hops(a | b | c | d)
            })
        };
        inside[from]
    }

    #[inline]
    pub const fn only_if(self, condition: bool) -> Self {
        Self(self.0 * condition as u16)
    }

    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

operators!(#[inline] [] Hops: |left, with, right| Self(with(left.0, right.0)));
