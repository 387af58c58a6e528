use super::{Move, PawnMoves, PawnMovesIter, WallSet, WallSetIter, move_set_body};

/// A set of moves, as bits: no allocation, and no list unless you make one.
///
/// Its order is stable, and is that of the action indices: squares, horizontal walls, vertical
/// walls, each rank by rank.
///
/// ```
/// use quoridor::GameState;
///
/// let moves = GameState::default().legal_moves();
/// assert_eq!(moves.len(), 131);
/// assert!(moves.contains("e2".parse()?));
/// assert_eq!(moves.nth(3), Some("a1h".parse()?));
/// # Ok::<(), quoridor::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct MoveSet {
    walls: WallSet,
    pawn_moves: PawnMoves,
}

move_set_body!("quoridor::GameState::default()");
