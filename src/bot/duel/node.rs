//! One position under search, and how much of a search each of its moves deserves.
//!
//! While a window is in the range of proven results, nothing is pruned or reduced. So a win that the
//! search reports is forced, and with enough depth it is the shortest.

use super::order::Candidate;
use super::table::{Bound, Finding};
use super::window::Window;
use crate::bot::model::policy;
use crate::bot::value::{ALL_BUT_WON, INFINITE, Value, is_proven};
use crate::{Move, PathCache};

/// Up to this depth, a position that seems far enough above the window is taken to be so.
const TRUSTED_DEPTH: i32 = 6;
const MARGIN_PER_PLY: Value = 50;
/// Up to this depth, no *quiet* wall is tried: only those that lengthen the opponent's path.
const SHARP_DEPTH: i32 = 1;
/// A move is pruned if it is more doubtful, or later in the order, than these allow.
const DOUBT_ALLOWED: i32 = 40;
const DOUBT_ALLOWED_PER_PLY: i32 = 12;
const MOVES_ALLOWED: i32 = 3;
/// Sixteenths of a ply by which a move is reduced.
const REDUCTION_FOR_DOUBT: i32 = 8;
const REDUCTION_FOR_LATENESS: i32 = 6;
const RELIEF_ON_EXPECTED_LINE: i32 = 16;

pub struct Node<'a> {
    pub paths: &'a PathCache,
    pub ply: usize,
    pub depth: i32,
    /// Its `alpha` rises as better moves are found.
    pub window: Window,
    pub tried: i32,
    estimate: Value,
    best: Value,
    /// The move that last raised `alpha`.
    best_move: Option<Move>,
}

impl<'a> Node<'a> {
    pub fn new(paths: &'a PathCache, ply: usize, depth: i32, window: Window, estimate: Value) -> Self {
        Self { paths, ply, depth, window, tried: 0, estimate, best: -INFINITE, best_move: None }
    }

    pub fn is_far_ahead(&self) -> bool {
        let is_trusted = self.depth <= TRUSTED_DEPTH && !self.window.is_open() && !self.window.seeks_proof();
        is_trusted && self.estimate - MARGIN_PER_PLY * self.depth >= self.window.beta
    }

    fn may_prune(&self) -> bool {
        self.ply > 0 && !is_proven(self.window.alpha)
    }

    pub fn skips_quiet_walls(&self) -> bool {
        self.may_prune() && self.depth <= SHARP_DEPTH
    }

    /// Whether this move, and so every later one, can be left untried.
    pub fn is_past_hope(&self, candidate: Candidate) -> bool {
        let is_doubtful = candidate.doubt > DOUBT_ALLOWED + DOUBT_ALLOWED_PER_PLY * self.depth;
        let is_late = self.tried >= MOVES_ALLOWED + self.depth * self.depth;
        self.may_prune() && self.tried > 0 && (is_doubtful || is_late)
    }

    /// The plies by which the first look at a move falls short.
    pub fn reduction(&self, candidate: Candidate) -> i32 {
        if self.tried == 0 || is_proven(self.window.alpha) {
            return 0;
        }
        let lateness = ((self.tried + 1).ilog2() * self.depth.ilog2()) as i32;
        let sixteenths = REDUCTION_FOR_DOUBT * candidate.doubt / policy::ONE
            + REDUCTION_FOR_LATENESS * lateness
            - RELIEF_ON_EXPECTED_LINE * i32::from(self.window.is_open());
        (sixteenths / 16).clamp(0, self.depth - 1)
    }

    /// Notes the value of a move, and says whether it raised `alpha`.
    pub fn record(&mut self, mv: Move, value: Value) -> bool {
        self.tried += 1;
        self.best = self.best.max(value);
        let is_better = value > self.window.alpha;
        if is_better {
            (self.window.alpha, self.best_move) = (value, Some(mv));
        }
        is_better
    }

    /// Notes that some moves go untried, so that a loss cannot be proven.
    pub fn record_pruning(&mut self) {
        self.best = self.best.max(-ALL_BUT_WON);
    }

    /// Whether a move is so good that the opponent will not allow this position.
    pub fn is_refuted(&self) -> bool {
        self.best >= self.window.beta
    }

    pub fn finding(&self) -> Finding {
        let bound = match self.best_move {
            None => Bound::AtMost,
            Some(_) if self.is_refuted() => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        Finding {
            value: self.best,
            bound,
            depth: self.depth,
            estimate: self.estimate,
            best_move: self.best_move,
        }
    }
}
