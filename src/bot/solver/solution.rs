use alloc::vec::Vec;

use crate::{Move, Player};

/// How a game ends with best play on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// This player can force a win.
    Win(Player),
    /// Neither can.
    Endless,
    /// It would take more nodes or memory to tell.
    Unknown,
}

/// What a [`Solver`](super::Solver) has proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) verdict: Verdict,
    pub(super) plies: Option<u16>,
    pub(super) best_moves: Vec<Move>,
    pub(super) nodes: u64,
}

impl Solution {
    pub(super) const UNKNOWN: Self =
        Self { verdict: Verdict::Unknown, plies: None, best_moves: Vec::new(), nodes: 0 };

    /// Who wins.
    #[must_use]
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Exactly how many plies remain, if the winner hurries and the loser delays. `None` if nobody wins, or if
    /// the solver found the winner without it. [`with_shortest`](super::Solver::with_shortest) makes it go on.
    #[must_use]
    pub fn plies(&self) -> Option<u16> {
        self.plies
    }

    /// The best moves of the player to move: all that win soonest, or all that put off the loss longest. Empty
    /// unless [`with_shortest`](super::Solver::with_shortest) asked for them, and the budget reached that far.
    #[must_use]
    pub fn best_moves(&self) -> &[Move] {
        &self.best_moves
    }

    /// The nodes spent, which are never more than the budget's.
    #[must_use]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// What a [`Solver`](super::Solver) is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// It looks for a win in so many plies, having found none in fewer.
    Search(u16),
    /// It has done so many thousandths of a pass of retrograde analysis. There are one or two passes.
    Retrograde(u16),
}

/// Why a position cannot be solved with any budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The game has three or four seats.
    #[error("only a game of two players can be solved")]
    NotForTwo,
}
