use super::moves::{Moves, MovesIter};
use super::{PawnMoves, WallSet};
use crate::bits::NARROW;
use crate::board::{Move, index_by_lot, operators, set_traits};

/// A set of moves, as bits: no allocation, and no list unless you make one.
///
/// Its order is stable, and is that of the action indices: squares, horizontal walls, vertical
/// walls, each rank by rank. `-` gives the moves of one set that are not in another.
///
/// ```
/// use quoridor::GameState;
///
/// let moves = GameState::default().legal_moves();
/// assert_eq!((moves.len(), moves.walls().len()), (131, 128));
/// assert_eq!(format!("{:?}", moves.pawn_moves()), "{d1, f1, e2}");
/// assert!(moves.contains("e2".parse()?));
/// assert_eq!(moves.nth(3), Some("a1h".parse()?));
/// # Ok::<(), quoridor::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct MoveSet(pub(super) Moves<NARROW>);

impl MoveSet {
    /// No moves.
    pub const EMPTY: Self = Self::new(PawnMoves::EMPTY, WallSet::EMPTY);

    /// These pawn moves and these walls: a way for a search to keep only some of the walls.
    #[inline]
    #[must_use]
    pub const fn new(pawn_moves: PawnMoves, walls: WallSet) -> Self {
        Self(Moves { walls: walls.0, pawn_moves })
    }

    /// Its pawn moves.
    #[inline]
    #[must_use]
    pub const fn pawn_moves(self) -> PawnMoves {
        self.0.pawn_moves
    }

    /// Its walls.
    #[inline]
    #[must_use]
    pub const fn walls(self) -> WallSet {
        WallSet(self.0.walls)
    }

    /// How many moves it holds.
    #[inline]
    #[must_use]
    pub fn len(self) -> usize {
        self.0.len()
    }

    /// Whether it holds none.
    #[inline]
    #[must_use]
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// Whether it holds `mv`.
    #[inline]
    #[must_use]
    pub fn contains(self, mv: Move) -> bool {
        self.0.contains(mv)
    }

    /// Takes `mv` out, if it is in: for a tree search's untried moves.
    ///
    /// ```
    /// let mut moves = quoridor::GameState::default().legal_moves();
    /// moves.remove("d1".parse()?);
    /// assert_eq!((moves.len(), moves.nth(0)), (130, Some("f1".parse()?)));
    /// # Ok::<(), quoridor::ParseMoveError>(())
    /// ```
    #[inline]
    pub fn remove(&mut self, mv: Move) {
        self.0.remove(mv);
    }

    /// The move at `index` in the set's order, found without listing those before it.
    #[inline]
    #[must_use]
    pub fn nth(self, index: usize) -> Option<Move> {
        self.0.at(index)
    }

    /// A uniformly random move, given 64 uniformly random bits. `None` if the set is empty.
    ///
    /// The high bits decide, so widening a `u32` will not do. No move is likelier than another by
    /// more than 1 in 2<sup>56</sup>.
    ///
    /// ```
    /// let moves = quoridor::GameState::default().legal_moves();
    /// assert_eq!(moves.choose(0), moves.nth(0));
    /// assert_eq!(moves.choose(u64::MAX), moves.nth(130));
    /// ```
    #[inline]
    #[must_use]
    pub fn choose(self, random: u64) -> Option<Move> {
        self.nth(index_by_lot(random, self.len()))
    }

    /// The moves, in order.
    #[inline]
    pub fn iter(self) -> MoveSetIter {
        MoveSetIter(self.0.iter())
    }
}

operators!(#[inline] [] MoveSet: left - right = Self::new(left.pawn_moves().without(right.pawn_moves()), left.walls() - right.walls()));

/// The moves of a [`MoveSet`], in order.
#[derive(Clone, Debug)]
#[must_use]
pub struct MoveSetIter(MovesIter<NARROW>);

set_traits!(MoveSet, Move, MoveSetIter, wrapping);
