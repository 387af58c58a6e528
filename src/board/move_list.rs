use core::fmt;
use core::hash::{Hash, Hasher};
use core::iter::Take;
use core::ops::{Deref, DerefMut};
use core::{array, slice};

use super::hops::OFFSETS;
use super::{Move, MoveSet, Orientation, Square, Wall, WallSet, table};

/// Walls are listed a group of neighbouring centres at a time.
const GROUP: usize = 4;
const GROUPS: usize = 64 / GROUP;
/// Every place that a pawn can reach, and every wall.
const CAPACITY: usize = OFFSETS.len() + 2 * 64;

/// The moves of a [`MoveSet`] as a slice, with no allocation. See [`MoveSet::to_list`].
#[derive(Clone)]
pub struct MoveList {
    moves: [Move; CAPACITY],
    len: usize,
}

impl MoveSet {
    /// The moves in order, as a list to index or to sort. Much quicker than collecting the iterator.
    ///
    /// ```
    /// let mut moves = quoridor::GameState::default().legal_moves().to_list();
    /// assert_eq!((moves.len(), moves[0]), (131, "d1".parse()?));
    /// moves.reverse();
    /// assert_eq!(moves[0], "h8v".parse()?);
    /// # Ok::<(), quoridor::ParseMoveError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn to_list(self) -> MoveList {
        static COUNTS: [u8; 1 << GROUP] = table!(for members in 0..1 << GROUP => members.count_ones() as u8);
        static WALLS: [[[[Move; GROUP]; 1 << GROUP]; GROUPS]; 2] = table!(for orientation in Orientation::ALL => {
            table!(for group in 0..GROUPS => table!(for members in 0..1 << GROUP => walls(orientation, group, members)))
        });

        let mut list = MoveList { moves: [Move::Wall(Wall::horizontal(Square::A1)); CAPACITY], len: 0 };
        let mut len = 0;
        for square in self.pawn_moves() {
            list.moves[len] = Move::Pawn(square);
            len += 1;
        }
        if !self.walls().is_empty() {
            for (orientation, groups) in Orientation::ALL.into_iter().zip(&WALLS) {
                let centres = self.walls().centres(orientation).bits();
                for (group, walls) in groups.iter().enumerate() {
                    // Always a whole group, so no branch: the next one overwrites what is not wanted.
                    let members = (centres >> (group * GROUP)) as usize % (1 << GROUP);
                    list.moves[len..len + GROUP].copy_from_slice(&walls[members]);
                    len += usize::from(COUNTS[members]);
                }
            }
        }
        list.len = len;
        list
    }
}

/// The walls of a group whose bits are set in `members`, and then padding.
const fn walls(orientation: Orientation, group: usize, mut members: usize) -> [Move; GROUP] {
    table!(for _place in 0..GROUP => {
        let centre = group * GROUP + members.trailing_zeros() as usize % GROUP;
        members &= members.wrapping_sub(1);
        Move::Wall(WallSet::wall_of_bit(64 * orientation as usize + centre))
    })
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.moves[..self.len]
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.moves[..self.len]
    }
}

impl PartialEq for MoveList {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for MoveList {}

impl Hash for MoveList {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (**self).hash(hasher);
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = MoveListIter;

    #[inline]
    fn into_iter(self) -> MoveListIter {
        MoveListIter(self.moves.into_iter().take(self.len))
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
#[must_use]
pub struct MoveListIter(Take<array::IntoIter<Move, CAPACITY>>);

impl Iterator for MoveListIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for MoveListIter {}
impl core::iter::FusedIterator for MoveListIter {}
