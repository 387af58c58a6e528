use core::fmt;

use super::{Analysis, Line};
use crate::variant::Position;
use crate::{Move, Player};

/// How bad a move is, by the chance of winning that it gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Mark {
    /// The chance falls by at least 0.06.
    Inaccuracy,
    /// It falls by at least 0.12.
    Mistake,
    /// It falls by at least 0.25.
    Blunder,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["inaccuracy", "mistake", "blunder"][*self as usize])
    }
}

/// A move compared with the best one, both judged by one search. [`Bot::review`](super::Bot::review) makes it.
///
/// A budget of only a few nodes allows no search. The move then gets the same score as the best, and no mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    position: Position,
    analysis: Analysis,
    /// The index of the move's own line in `analysis`.
    played: usize,
}

impl Review {
    pub(super) fn new(position: Position, mv: Move, analysis: Analysis) -> Option<Self> {
        let played = analysis.lines().iter().position(|line| line.first_move() == mv)?;
        Some(Self { position, analysis, played })
    }

    /// Whose move it is.
    #[must_use]
    pub fn player(&self) -> Player {
        self.position.turn()
    }

    /// The search. Its lines are the best ones, and the move's own if that is not among them.
    #[must_use]
    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// The move, with its score and line.
    #[must_use]
    pub fn played(&self) -> &Line {
        &self.analysis.lines()[self.played]
    }

    /// The best line. It is the move's own if none is better.
    #[must_use]
    pub fn best(&self) -> &Line {
        let is_best = self.played().score() == self.analysis.score();
        if is_best { self.played() } else { &self.analysis.lines()[0] }
    }

    /// The player's chance of winning after the move.
    #[must_use]
    pub fn chance(&self) -> f64 {
        self.played().score().chance(self.position)
    }

    /// Their chance after the best move.
    #[must_use]
    pub fn best_chance(&self) -> f64 {
        self.best().score().chance(self.position)
    }

    /// `None` for a move that gives little or nothing away.
    #[must_use]
    pub fn mark(&self) -> Option<Mark> {
        match self.best_chance() - self.chance() {
            0.25.. => Some(Mark::Blunder),
            0.12.. => Some(Mark::Mistake),
            0.06.. => Some(Mark::Inaccuracy),
            _ => None,
        }
    }
}
