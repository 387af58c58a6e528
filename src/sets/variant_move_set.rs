use super::PawnMoves;
use super::moves::{Moves, MovesIter};
use super::variant::WallSet;
use crate::bits::{Framed, NARROW, WIDE, in_frame, map_frame};
use crate::board::{Move, compared_by, index_by_lot, operators, set_traits};

/// A set of moves on any board, in the order and with the methods of the standard [`MoveSet`](crate::MoveSet).
/// Sets that hold the same moves are equal, whatever board they came from.
///
/// ```
/// use quoridor::variant::{Position, Rules};
///
/// let moves = Position::new(Rules::PINKO_PALLINO).legal_moves();
/// assert_eq!((moves.pawn_moves().len(), moves.walls().len()), (5, 200));
/// assert_eq!(moves.choose(u64::MAX), Some("j10v".parse()?));
/// # Ok::<(), quoridor::ParseMoveError>(())
/// ```
#[derive(Clone, Copy)]
pub struct MoveSet(pub(super) Framed<Moves<NARROW>, Moves<WIDE>>);

impl MoveSet {
    /// No moves.
    pub const EMPTY: Self = Self::new(PawnMoves::EMPTY, WallSet::EMPTY);

    /// These pawn moves and these walls.
    #[inline]
    #[must_use]
    pub const fn new(pawn_moves: PawnMoves, walls: WallSet) -> Self {
        Self(map_frame!(walls.0, |walls| Moves { walls, pawn_moves }))
    }

    /// Its pawn moves.
    #[inline]
    #[must_use]
    pub const fn pawn_moves(self) -> PawnMoves {
        in_frame!(&self.0, |moves| moves.pawn_moves)
    }

    /// Its walls.
    #[inline]
    #[must_use]
    pub const fn walls(self) -> WallSet {
        WallSet(map_frame!(&self.0, |moves| moves.walls))
    }

    /// How many moves it holds.
    #[inline]
    #[must_use]
    pub fn len(self) -> usize {
        in_frame!(&self.0, |moves| moves.len())
    }

    /// Whether it holds none.
    #[inline]
    #[must_use]
    pub fn is_empty(self) -> bool {
        in_frame!(&self.0, |moves| moves.is_empty())
    }

    /// Whether it holds `mv`.
    #[inline]
    #[must_use]
    pub fn contains(self, mv: Move) -> bool {
        in_frame!(&self.0, |moves| moves.contains(mv))
    }

    /// Takes `mv` out, if it is in.
    #[inline]
    pub fn remove(&mut self, mv: Move) {
        in_frame!(&mut self.0, |moves| moves.remove(mv));
    }

    /// The move at `index` in the set's order, found without listing those before it.
    #[inline]
    #[must_use]
    pub fn nth(self, index: usize) -> Option<Move> {
        in_frame!(&self.0, |moves| moves.at(index))
    }

    /// A uniformly random move, as the standard [`choose`](crate::MoveSet::choose) gives one.
    #[inline]
    #[must_use]
    pub fn choose(self, random: u64) -> Option<Move> {
        in_frame!(&self.0, |moves| moves.at(index_by_lot(random, moves.len())))
    }

    /// The moves, in order.
    #[inline]
    pub fn iter(self) -> MoveSetIter {
        MoveSetIter(map_frame!(&self.0, |moves| moves.iter()))
    }
}

operators!(#[inline] [] MoveSet: left - right = Self::new(left.pawn_moves().without(right.pawn_moves()), left.walls() - right.walls()));

impl Default for MoveSet {
    fn default() -> Self {
        Self::EMPTY
    }
}

compared_by!([] MoveSet: |moves| (moves.walls(), moves.pawn_moves()));

impl From<super::MoveSet> for MoveSet {
    #[inline]
    fn from(moves: super::MoveSet) -> Self {
        Self(Framed::Narrow(moves.0))
    }
}

/// The moves of a [`MoveSet`], in order.
#[derive(Clone, Debug)]
#[must_use]
pub struct MoveSetIter(Framed<MovesIter<NARROW>, MovesIter<WIDE>>);

set_traits!(MoveSet, Move, MoveSetIter, wrapping);
