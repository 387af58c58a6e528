use core::fmt;
use core::iter::FusedIterator;

use super::{WallSet, WallSetIter};
use crate::board::{self, Move, PawnMoves, PawnMovesIter, index_by_lot};

/// A set of moves on any board, in the order of the standard [`MoveSet`](crate::MoveSet).
///
/// ```
/// use quoridor::variant::{Position, Rules};
///
/// let moves = Position::new(Rules::PINKO_PALLINO).legal_moves();
/// assert_eq!((moves.pawn_moves().len(), moves.walls().len()), (5, 200));
/// assert_eq!(moves.choose(u64::MAX), Some("j10v".parse()?));
/// # Ok::<(), quoridor::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct MoveSet {
    walls: WallSet,
    pawn_moves: PawnMoves,
}

impl MoveSet {
    /// No moves.
    pub const EMPTY: Self = Self::new(PawnMoves::EMPTY, WallSet::EMPTY);

    /// These pawn moves and these walls.
    #[inline]
    #[must_use]
    pub const fn new(pawn_moves: PawnMoves, walls: WallSet) -> Self {
        Self { walls, pawn_moves }
    }

    /// Its pawn moves.
    #[inline]
    #[must_use]
    pub const fn pawn_moves(self) -> PawnMoves {
        self.pawn_moves
    }

    /// Its walls.
    #[inline]
    #[must_use]
    pub const fn walls(self) -> WallSet {
        self.walls
    }

    /// How many moves it holds.
    #[inline]
    #[must_use]
    pub fn len(self) -> usize {
        self.pawn_moves.len() + self.walls.len()
    }

    /// Whether it holds none.
    #[inline]
    #[must_use]
    pub fn is_empty(self) -> bool {
        self.pawn_moves.is_empty() && self.walls.is_empty()
    }

    /// Whether it holds `mv`.
    #[inline]
    #[must_use]
    pub fn contains(self, mv: Move) -> bool {
        match mv {
            Move::Pawn(square) => self.pawn_moves.contains(square),
            Move::Wall(wall) => self.walls.contains(wall),
        }
    }

    /// Takes `mv` out, if it is in.
    #[inline]
    pub fn remove(&mut self, mv: Move) {
        match mv {
            Move::Pawn(square) => self.pawn_moves.remove(square),
            Move::Wall(wall) => self.walls.remove(wall),
        }
    }

    /// The move at `index` in the set's order, found without listing those before it.
    #[inline]
    #[must_use]
    pub fn nth(self, index: usize) -> Option<Move> {
        match index.checked_sub(self.pawn_moves.len()) {
            Some(index) => self.walls.nth(index).map(Move::Wall),
            None => self.pawn_moves.iter().nth(index).map(Move::Pawn),
        }
    }

    /// A uniformly random move, as the standard [`choose`](crate::MoveSet::choose) gives one.
    #[inline]
    #[must_use]
    pub fn choose(self, random: u64) -> Option<Move> {
        self.nth(index_by_lot(random, self.len()))
    }

    /// The moves, in order.
    #[inline]
    pub fn iter(self) -> MoveSetIter {
        MoveSetIter { pawn_moves: self.pawn_moves.iter(), walls: self.walls.iter() }
    }
}

impl From<board::MoveSet> for MoveSet {
    #[inline]
    fn from(moves: board::MoveSet) -> Self {
        Self::new(moves.pawn_moves(), moves.walls().into())
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl IntoIterator for MoveSet {
    type Item = Move;
    type IntoIter = MoveSetIter;

    #[inline]
    fn into_iter(self) -> MoveSetIter {
        self.iter()
    }
}

/// The moves of a [`MoveSet`], in order.
#[derive(Clone, Debug)]
#[must_use]
pub struct MoveSetIter {
    pawn_moves: PawnMovesIter,
    walls: WallSetIter,
}

impl Iterator for MoveSetIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.pawn_moves.next().map(Move::Pawn).or_else(|| self.walls.next().map(Move::Wall))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.pawn_moves.len() + self.walls.len();
        (len, Some(len))
    }

    #[inline]
    fn fold<T, F: FnMut(T, Move) -> T>(self, value: T, visit: F) -> T {
        self.pawn_moves.map(Move::Pawn).chain(self.walls.map(Move::Wall)).fold(value, visit)
    }
}

impl ExactSizeIterator for MoveSetIter {}
impl FusedIterator for MoveSetIter {}
