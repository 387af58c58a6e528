//! One position under search, and how much of a search each of its moves deserves.
//!
//! While a window is in the range of proven results, nothing is pruned or reduced. So a win that the
//! search reports is forced, and with enough depth it is the shortest.

use super::order::Candidate;
use super::table::{Bound, Entry};
use super::window::Window;
use crate::Move;
use crate::bot::model::policy::LOGIT_ONE;
use crate::bot::value::{ALL_BUT_WON, INFINITE, STEP, Value, is_proven};
use crate::variant::PathCache;

/// Reverse futility pruning: up to this depth, an eval far enough above the window is trusted.
const FUTILITY_DEPTH: i32 = 6;
const FUTILITY_MARGIN: i32 = -20;
const FUTILITY_MARGIN_PER_PLY: i32 = 48;
/// Up to this depth, no *quiet* wall is tried: only those that lengthen a rival's path.
const NO_QUIET_DEPTH: i32 = 1;
/// A move is pruned if its logit is further below the best, or it is later in the order, than these allow.
const GAP_ALLOWED: i32 = 33;
const GAP_ALLOWED_PER_PLY: i32 = 10;
const GAP_OFF_PER_DEFICIT: i32 = 20;
const MOVES_ALLOWED: i32 = 3;
/// The root is pruned as if it had this much more depth.
const ROOT_BONUS: i32 = 1;
/// Sixteenths of a ply by which a move is reduced.
const REDUCTION_FOR_GAP: i32 = 9;
const REDUCTION_FOR_LATENESS: i32 = 7;
const REDUCTION_OFF_FOR_PV: i32 = 18;
const REDUCTION_OFF_PER_DEFICIT: i32 = 5;

pub struct Node<'a> {
    pub paths: &'a PathCache,
    pub ply: usize,
    pub depth: i32,
    /// Its `alpha` rises as better moves are found.
    pub window: Window,
    pub tried: i32,
    eval: Value,
    best: Value,
    /// The move that last raised `alpha`.
    best_move: Option<Move>,
}

impl<'a> Node<'a> {
    pub fn new(paths: &'a PathCache, ply: usize, depth: i32, window: Window, eval: Value) -> Self {
        Self { paths, ply, depth, window, tried: 0, eval, best: -INFINITE, best_move: None }
    }

    pub fn is_reverse_futile(&self) -> bool {
        let is_trusted = self.depth <= FUTILITY_DEPTH && !self.window.is_pv() && !self.window.seeks_proof();
        is_trusted && self.eval - FUTILITY_MARGIN - FUTILITY_MARGIN_PER_PLY * self.depth >= self.window.beta
    }

    pub fn skips_quiet_walls(&self) -> bool {
        self.ply > 0 && !is_proven(self.window.alpha) && self.depth <= NO_QUIET_DEPTH
    }

    /// How far the eval is below the window, within bounds.
    fn deficit(&self) -> Value {
        (self.window.alpha - self.eval).clamp(-2 * STEP, 4 * STEP)
    }

    /// Whether this move, and so every later one, can be left untried.
    pub fn prunes(&self, candidate: Candidate) -> bool {
        let depth = self.depth + if self.ply == 0 { ROOT_BONUS } else { 0 };
        let is_unlikely = candidate.gap
            > GAP_ALLOWED + GAP_ALLOWED_PER_PLY * depth - GAP_OFF_PER_DEFICIT * self.deficit() / STEP;
        let is_late = self.tried >= MOVES_ALLOWED + depth * depth;
        !is_proven(self.window.alpha) && self.tried > 0 && (is_unlikely || is_late)
    }

    /// The plies by which the first search of a move falls short.
    pub fn reduction(&self, candidate: Candidate) -> i32 {
        if self.tried == 0 || is_proven(self.window.alpha) {
            return 0;
        }
        let lateness = ((self.tried + 1).ilog2() * self.depth.ilog2()) as i32;
        let sixteenths = REDUCTION_FOR_GAP * candidate.gap / LOGIT_ONE + REDUCTION_FOR_LATENESS * lateness
            - REDUCTION_OFF_PER_DEFICIT * self.deficit() / STEP
            - REDUCTION_OFF_FOR_PV * i32::from(self.window.is_pv());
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

    pub fn has_only_losses(&self) -> bool {
        self.best < -ALL_BUT_WON
    }

    pub fn fails_high(&self) -> bool {
        self.best >= self.window.beta
    }

    pub fn entry(&self) -> Entry {
        let bound = match self.best_move {
            None => Bound::Upper,
            Some(_) if self.fails_high() => Bound::Lower,
            Some(_) => Bound::Exact,
        };
        Entry { value: self.best, bound, depth: self.depth, eval: self.eval, best_move: self.best_move }
    }
}
