use alloc::vec::Vec;

use super::evaluator::Evaluator;
use super::level::Limits;
use super::model::heuristic;
use super::value::Value;
use super::{progress, tactics};
use crate::variant::PathCache;
use crate::{Move, PositionHash};

/// A question for either search. The game is not over.
pub(super) struct Root {
    pub paths: PathCache,
    /// The positions of the game since the last wall, which are all that can come again.
    pub earlier: Vec<PositionHash>,
    pub evaluator: Evaluator,
    pub limits: Limits,
    pub stall_penalty: Value,
}

impl Root {
    /// The answer when there is no budget: the best step, or any move for a pawn that is hemmed in.
    pub fn fallback(&self) -> Option<(Move, Value)> {
        let position = self.paths.position();
        let mv = self.paths.best_pawn_move().map(Move::Pawn).or_else(|| position.legal_moves().nth(0))?;
        Some((mv, heuristic::below_runaway(heuristic::lead(&self.paths, position.turn(), heuristic::WALL))))
    }

    /// Whether the level sees that the player to move wins with that move.
    #[inline]
    pub fn sees_win(&self, paths: &PathCache) -> bool {
        self.limits.sees_threats && tactics::winning_move(paths, paths.position().turn()).is_some()
    }

    /// What is taken from the value of `mv`, unless that is proven, when the move is chosen.
    pub fn penalty(&self, mv: Move) -> Value {
        if progress::is_stall(&self.paths, mv) { self.stall_penalty } else { 0 }
    }
}
