use core::fmt;
use core::iter::Take;
use core::ops::{Deref, DerefMut};
use core::{array, slice};

use super::moves::Moves;
use super::{MoveSet, variant};
use crate::bits::{Framed, NARROW, OFFSETS, Walls};
use crate::board::{Move, Orientation, Square, Wall, compared_by, iterator_by_field, table};

/// Walls are listed a group of neighbouring centres at a time.
const GROUP: usize = 6;
const GROUPS: usize = 64_usize.div_ceil(GROUP);
/// Every place that a pawn can reach, and every wall: of 9x9, with its last group whole, and of 16x16.
const NARROW_MOVES: usize = OFFSETS.len() + 64 + GROUPS * GROUP;
const WIDE_MOVES: usize = OFFSETS.len() + 2 * 15 * 15;

/// The moves of a [`MoveSet`] as a slice, with no allocation. See [`MoveSet::to_list`].
///
/// Do not write a number for `CAPACITY`: any release may change it.
#[derive(Clone)]
pub struct MoveList<const CAPACITY: usize = NARROW_MOVES> {
    moves: [Move; CAPACITY],
    len: usize,
}

/// The same list, with room for the moves of any board. See [`MoveSet::to_list`](variant::MoveSet::to_list).
pub type WideList = MoveList<WIDE_MOVES>;

/// The moves of a [`MoveList`](variant::MoveList), by value.
pub type WideListIter = MoveListIter<WIDE_MOVES>;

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
        MoveList::of_narrow(self.0)
    }
}

impl variant::MoveSet {
    /// The moves in order, as a list to index or to sort.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules};
    ///
    /// let moves = Position::new(Rules::PINKO_PALLINO).legal_moves().to_list();
    /// assert_eq!((moves.len(), moves[204]), (205, "j10v".parse()?));
    /// # Ok::<(), quoridor::ParseMoveError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn to_list(self) -> variant::MoveList {
        match self.0 {
            Framed::Narrow(moves) => MoveList::of_narrow(moves),
            Framed::Wide(moves) => {
                let mut list = MoveList::EMPTY;
                list.len = moves.iter().fold(0, |len, mv| {
                    list.moves[len] = mv;
                    len + 1
                });
                list
            }
        }
    }
}

impl<const CAPACITY: usize> MoveList<CAPACITY> {
    const EMPTY: Self = Self { moves: [Move::Wall(Wall::horizontal(Square::A1)); CAPACITY], len: 0 };

    #[inline(always)]
    fn of_narrow(moves: Moves<NARROW>) -> Self {
        static COUNTS: [u8; 1 << GROUP] = table!(for members in 0..1 << GROUP => members.count_ones() as u8);
        static WALLS: [[[[Move; GROUP]; 1 << GROUP]; GROUPS]; 2] = table!(for orientation in Orientation::ALL => {
            table!(for group in 0..GROUPS => table!(for members in 0..1 << GROUP => walls(orientation, group, members)))
        });

        let mut list = Self::EMPTY;
        let mut len = 0;
        for square in moves.pawn_moves {
            list.moves[len] = Move::Pawn(square);
            len += 1;
        }
        if !moves.walls.is_empty() {
            let mut walls_left = moves.walls.to_bits();
            for groups in &WALLS {
                let centres = walls_left as u64;
                walls_left >>= 64;
                for (group, walls) in groups.iter().enumerate() {
                    // Copying a whole group needs no branch. The next group overwrites the padding.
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
        let centre = (group * GROUP + members.trailing_zeros() as usize % GROUP) % 64;
        members &= members.wrapping_sub(1);
        Move::Wall(Walls::wall_of_bit(64 * orientation as usize + centre))
    })
}

impl<const CAPACITY: usize> Deref for MoveList<CAPACITY> {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.moves[..self.len]
    }
}

impl<const CAPACITY: usize> DerefMut for MoveList<CAPACITY> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.moves[..self.len]
    }
}

compared_by!([const CAPACITY: usize] MoveList<CAPACITY>: |moves| &moves[..]);

impl<const CAPACITY: usize> fmt::Debug for MoveList<CAPACITY> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl<'a, const CAPACITY: usize> IntoIterator for &'a MoveList<CAPACITY> {
    type Item = &'a Move;
    type IntoIter = slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<const CAPACITY: usize> IntoIterator for MoveList<CAPACITY> {
    type Item = Move;
    type IntoIter = MoveListIter<CAPACITY>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        MoveListIter(self.moves.into_iter().take(self.len))
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
#[must_use]
pub struct MoveListIter<const CAPACITY: usize = NARROW_MOVES>(Take<array::IntoIter<Move, CAPACITY>>);

iterator_by_field!(MoveListIter<CAPACITY>, Move, const CAPACITY);

impl<const CAPACITY: usize> ExactSizeIterator for MoveListIter<CAPACITY> {}
impl<const CAPACITY: usize> core::iter::FusedIterator for MoveListIter<CAPACITY> {}
