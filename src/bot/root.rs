use alloc::vec::Vec;

use super::evaluator::Evaluator;
use super::level::Limits;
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
    /// How many of the best moves are wanted.
    pub lines: usize,
    /// A legal move that is wanted too.
    pub named: Option<Move>,
}

impl Root {
    /// Whether the caller asked for `mv`, which is at `place` among the moves. The best is at 0.
    pub fn wants(&self, place: usize, mv: Move) -> bool {
        place < self.lines || self.named == Some(mv)
    }

    /// Whether several moves get scores. If so, an unfinished iteration is of no use, since its depths differ.
    pub fn compares(&self) -> bool {
        self.lines > 1 || self.named.is_some()
    }

    /// Whether the level sees that the player to move wins with that move.
    #[inline]
    pub fn sees_win(&self, paths: &PathCache) -> bool {
        self.limits.sees_threats && tactics::winning_move(paths, paths.position().turn()).is_some()
    }

    /// What to subtract from the value of `mv` when choosing a move. It does not apply to a proven value.
    pub fn penalty(&self, mv: Move) -> Value {
        if progress::is_stall(&self.paths, mv) { self.stall_penalty } else { 0 }
    }
}
