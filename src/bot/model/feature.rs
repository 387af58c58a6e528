//! Numbering of features, and the board as each player sees it.

use crate::{Orientation, Player, Size, Square, Wall};

/// A run of features, one for each combination of `N` small numbers.
#[derive(Clone, Copy)]
pub struct Family<const N: usize> {
    start: usize,
    counts: [i32; N],
}

impl<const N: usize> Family<N> {
    /// `counts` says how many values each number has.
    pub const fn new(start: usize, counts: [i32; N]) -> Self {
        Self { start, counts }
    }

    /// Where the next family starts.
    pub const fn end(self) -> usize {
        let (mut len, mut index) = (1, 0);
        while index < N {
            len *= self.counts[index] as usize;
            index += 1;
        }
        self.start + len
    }

    /// The feature for `numbers`. One that is out of its range counts as the nearest that is in it.
    #[inline(always)]
    pub fn at(self, numbers: [i32; N]) -> usize {
        let mut offset = 0;
        for (number, count) in numbers.into_iter().zip(self.counts) {
            offset = offset * count + number.clamp(0, count - 1);
        }
        self.start + offset as usize
    }
}

/// Coordinates in which a player walks up the ranks, so that both share their features.
#[derive(Clone, Copy)]
pub struct View {
    /// The last rank, if the board is upside down.
    flipped: Option<i32>,
}

impl View {
    #[inline]
    pub fn of(player: Player, size: Size) -> Self {
        Self { flipped: (player == Player::North).then(|| i32::from(size.height()) - 1) }
    }

    /// The file and the rank.
    #[inline]
    pub fn square(self, square: Square) -> [i32; 2] {
        let rank = i32::from(square.rank().index());
        [square.file().index().into(), self.flipped.map_or(rank, |last| last - rank)]
    }

    /// The file, the rank, and 1 if it is vertical.
    #[inline]
    pub fn wall(self, wall: Wall) -> [i32; 3] {
        let [file, rank] = self.square(wall.square());
        [file, rank - i32::from(self.flipped.is_some()), (wall.orientation() == Orientation::Vertical).into()]
    }

    /// 0 to 3, for a move that goes forward, back, left or right.
    #[inline]
    pub fn heading(self, from: Square, to: Square) -> i32 {
        let ([from_file, from_rank], [to_file, to_rank]) = (self.square(from), self.square(to));
        if from_rank == to_rank { 2 + i32::from(to_file > from_file) } else { (to_rank < from_rank).into() }
    }
}

/// Puts a delay, the steps that a wall adds to a path, in one of nine classes, which widen as it grows.
#[inline]
pub fn delay_class(delay: u8) -> i32 {
    const CLASSES: [u8; 14] = [0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7, 7, 8];
    CLASSES[usize::from(delay).min(CLASSES.len() - 1)].into()
}
