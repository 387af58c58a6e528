//! How a good engine would judge walls on a large square board, for two players: a flood, and only
//! for a wall that touches obstacles at two points. Squares are `rank * side + file`.
//!
//! `baselines.rs` has its own for 9x9, whose masks are constants, so that this one's being general
//! does not flatter the crate there.

use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use quoridor::variant::{Position, WallSet};
use quoridor::{Orientation, Player, Square};

/// The narrowest word that holds the board.
pub trait Bits:
    Copy
    + Default
    + PartialEq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const SIDE: u32;

    fn bit(number: u32) -> Self;
    fn lowest(self) -> Self;
}

impl Bits for u128 {
    const SIDE: u32 = 11;

    fn bit(number: u32) -> Self {
        1 << number
    }

    fn lowest(self) -> Self {
        self & self.wrapping_neg()
    }
}

/// The low half, then the high. It shifts by 1 to 127.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Bits256(u128, u128);

impl Bits for Bits256 {
    const SIDE: u32 = 16;

    fn bit(number: u32) -> Self {
        if number < 128 { Self(1 << number, 0) } else { Self(0, 1 << (number - 128)) }
    }

    fn lowest(self) -> Self {
        if self.0 != 0 { Self(self.0.lowest(), 0) } else { Self(0, self.1.lowest()) }
    }
}

macro_rules! operators {
    ($($operator:ty: $method:ident($left:ident $(, $right:ident: $type:ty)?) $value:expr;)+) => {$(
        impl $operator for Bits256 {
            type Output = Self;

            #[inline]
            fn $method(self $(, $right: $type)?) -> Self {
                let $left = self;
                $value
            }
        }
    )+};
}

operators! {
    BitAnd: bitand(a, b: Self) Self(a.0 & b.0, a.1 & b.1);
    BitOr: bitor(a, b: Self) Self(a.0 | b.0, a.1 | b.1);
    Not: not(a) Self(!a.0, !a.1);
    Shl<u32>: shl(a, by: u32) Self(a.0 << by, a.1 << by | a.0 >> (128 - by));
    Shr<u32>: shr(a, by: u32) Self(a.0 >> by | a.1 << (128 - by), a.1 >> by);
}

/// What such a program keeps from move to move, so it is made outside the timing.
pub struct Board<B> {
    open_north: B,
    open_east: B,
    /// By the square that names them: horizontal, then vertical.
    walls: [B; 2],
    slots: B,
    /// The slots next to the west and east borders, then the south and north.
    rims: [[B; 2]; 2],
    pawns: [B; 2],
    goals: [B; 2],
}

fn squares<B: Bits>(squares: impl Iterator<Item = Square>) -> B {
    let number =
        |square: Square| u32::from(square.rank().index()) * B::SIDE + u32::from(square.file().index());
    squares.fold(B::default(), |bits, square| bits | B::bit(number(square)))
}

impl<B: Bits> Board<B> {
    pub fn new(position: &Position) -> Self {
        let last = B::SIDE as u8 - 1;
        let all = |wanted: &dyn Fn(u8, u8) -> bool| {
            squares::<B>(position.size().squares().filter(|at| wanted(at.file().index(), at.rank().index())))
        };
        let [horizontal, vertical] = Orientation::ALL.map(|lying| Self::centres(position.walls(), lying));
        Self {
            open_north: all(&|_, rank| rank < last) & !(horizontal | horizontal << 1),
            open_east: all(&|file, _| file < last) & !(vertical | vertical << B::SIDE),
            walls: [horizontal, vertical],
            slots: all(&|file, rank| file < last && rank < last),
            rims: [
                [0, last - 1].map(|rim| all(&|file, _| file == rim)),
                [0, last - 1].map(|rim| all(&|_, rank| rank == rim)),
            ],
            pawns: [Player::South, Player::North].map(|player| squares(position.pawn(player).into_iter())),
            goals: [last, 0].map(|goal| all(&|_, rank| rank == goal)),
        }
    }

    pub fn centres(walls: WallSet, orientation: Orientation) -> B {
        squares(walls.iter().filter(|wall| wall.orientation() == orientation).map(|wall| wall.square()))
    }

    pub fn legal_walls(&self) -> [B; 2] {
        let [horizontal, vertical] = self.walls;
        let spread = [
            horizontal | horizontal << 1 | horizontal >> 1,
            vertical | vertical << B::SIDE | vertical >> B::SIDE,
        ];
        let taken = (spread[0] | spread[1]) & self.slots;
        let judge = |index: usize, along: u32, has_paths: &dyn Fn(B) -> bool| {
            let mut legal = self.slots & !(spread[index] | self.walls[1 - index]);
            let (back, forth) = (taken << along | self.rims[index][0], taken >> along | self.rims[index][1]);
            let mut suspects = legal & (back & forth | taken & (back | forth));
            while suspects != B::default() {
                let wall = suspects.lowest();
                suspects = suspects & !wall;
                if !has_paths(wall | wall << along) {
                    legal = legal & !wall;
                }
            }
            legal
        };
        [
            judge(0, 1, &|closed| self.both_have_paths(self.open_north & !closed, self.open_east)),
            judge(1, B::SIDE, &|closed| self.both_have_paths(self.open_north, self.open_east & !closed)),
        ]
    }

    fn both_have_paths(&self, north: B, east: B) -> bool {
        self.pawns.into_iter().zip(self.goals).all(|(mut reached, goal)| {
            while reached & goal == B::default() {
                let grown = reached
                    | (reached & north) << B::SIDE
                    | reached >> B::SIDE & north
                    | (reached & east) << 1
                    | reached >> 1 & east;
                if grown == reached {
                    return false;
                }
                reached = grown;
            }
            true
        })
    }
}
