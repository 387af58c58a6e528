use super::{WallSet, WallSetIter};
use crate::board::{self, Move, PawnMoves, PawnMovesIter, move_set_body};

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

move_set_body!("quoridor::variant::Position::default()");

impl From<board::MoveSet> for MoveSet {
    #[inline]
    fn from(moves: board::MoveSet) -> Self {
        Self::new(moves.pawn_moves(), moves.walls().into())
    }
}
