//! The board as each player sees it, so that all players and all sizes share their features.

use crate::variant::Size;
use crate::{Orientation, Player, Square, Wall};

/// A square or a wall, with the player walking up the ranks.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub file: i32,
    pub rank: i32,
}

/// The board, turned so that a player's goal is at the top.
#[derive(Clone, Copy, Debug)]
pub struct View {
    is_transposed: bool,
    files: Axis,
    ranks: Axis,
}

#[derive(Clone, Copy, Debug)]
struct Axis {
    last: i32,
    is_reversed: bool,
}

impl Axis {
    /// `span` is 0 for a square, and 1 for a wall, which has one place fewer.
    #[inline(always)]
    fn coordinate(self, index: u8, span: i32) -> i32 {
        if self.is_reversed { self.last - span - i32::from(index) } else { index.into() }
    }

    /// The coordinate on a side of 9 that is as far from the nearer edge, or else in the middle.
    #[inline(always)]
    fn zone(self, coordinate: i32, span: i32) -> i32 {
        let last = self.last - span;
        if 2 * coordinate <= last { coordinate.min(4 - span) } else { (8 - span - last + coordinate).max(4) }
    }
}

impl View {
    #[inline]
    pub fn of(player: Player, size: Size) -> Self {
        let is_transposed = matches!(player, Player::West | Player::East);
        let sides = [size.width(), size.height()].map(|side| i32::from(side) - 1);
        let axis = |last, is_reversed| Axis { last, is_reversed };
        Self {
            is_transposed,
            files: axis(sides[usize::from(is_transposed)], matches!(player, Player::North | Player::West)),
            ranks: axis(sides[usize::from(!is_transposed)], matches!(player, Player::North | Player::East)),
        }
    }

    #[inline(always)]
    fn place(self, file: u8, rank: u8, span: i32) -> Place {
        let (file, rank) = if self.is_transposed { (rank, file) } else { (file, rank) };
        Place { file: self.files.coordinate(file, span), rank: self.ranks.coordinate(rank, span) }
    }

    #[inline(always)]
    pub fn square(self, square: Square) -> Place {
        self.place(square.file().index(), square.rank().index(), 0)
    }

    /// With 1 if the wall runs towards the goal.
    #[inline(always)]
    pub fn wall(self, wall: Wall) -> (Place, i32) {
        let is_lengthwise = (wall.orientation() == Orientation::Vertical) != self.is_transposed;
        (self.place(wall.square().file().index(), wall.square().rank().index(), 1), is_lengthwise.into())
    }

    /// The wall whose file and rank both have the index `line`.
    #[inline(always)]
    pub fn wall_on_diagonal(self, line: u8) -> Place {
        self.place(line, line, 1)
    }

    /// Whether the player walks along the ranks of the board, which are then their files.
    #[inline(always)]
    pub fn is_transposed(self) -> bool {
        self.is_transposed
    }

    /// The square of a 9x9 board that stands for this one.
    #[inline(always)]
    pub fn square_zone(self, place: Place) -> [i32; 2] {
        [self.files.zone(place.file, 0), self.ranks.zone(place.rank, 0)]
    }

    /// The wall of a 9x9 board that stands for this one.
    #[inline(always)]
    pub fn wall_zone(self, place: Place) -> [i32; 2] {
        [self.files.zone(place.file, 1), self.ranks.zone(place.rank, 1)]
    }
}

impl Place {
    /// 0 to 3, for a move that goes forward, back, left or right.
    #[inline(always)]
    pub fn heading(self, to: Self) -> i32 {
        if self.rank == to.rank { 2 + i32::from(to.file > self.file) } else { (to.rank < self.rank).into() }
    }
}
