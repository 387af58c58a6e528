//! A principal-variation search that goes deep on likely moves and shallow on the rest.

use alloc::vec::Vec;

use super::node::Node;
use super::order::{Candidates, History};
use super::table::{Bound, Finding, Table};
use super::window::Window;
use crate::bot::budget::{Budget, Spent};
use crate::bot::model::{self, Survey, rough};
use crate::bot::value::{self, DRAW, INFINITE, Value, win_in};
use crate::bot::whim::Whim;
use crate::{Move, MoveSet, PathCache, PositionHash};

pub const MAX_DEPTH: u8 = 100;
/// An exact race takes about as long as this many nodes, so it is not solved at the very horizon.
const RACE_NODES: u64 = 16;
const RACE_DEPTH: i32 = 2;

pub struct Search<'a, 'b> {
    pub table: &'a mut Table,
    pub budget: Budget<'b>,
    /// The best move at the root so far, with its value.
    pub best: Option<(Move, Value)>,
    whim: Whim,
    history: History,
    /// The positions of the game so far, and then of the line being searched.
    trail: Vec<PositionHash>,
    /// Lists to use again, so that a node allocates nothing.
    spare_lists: Vec<Candidates>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(table: &'a mut Table, budget: Budget<'b>, whim: Whim, earlier: Vec<PositionHash>) -> Self {
        table.begin_search();
        Self {
            table,
            budget,
            best: None,
            whim,
            history: History::new(),
            trail: earlier,
            spare_lists: Vec::new(),
        }
    }

    /// The value of a position that is `ply` plies from the root, looking `depth` plies further.
    pub fn value(
        &mut self,
        paths: &PathCache,
        ply: usize,
        depth: i32,
        window: Window,
    ) -> Result<Value, Spent> {
        self.budget.spend(1)?;
        let hash = paths.state().position_hash();
        let known = self.table.get(hash, ply);
        if ply > 0 {
            if let Some(value) = self.value_at_a_glance(paths, hash, ply, window) {
                return Ok(value);
            } else if let Some(known) = known.filter(|known| known.answers(depth, window)) {
                return Ok(known.value);
            } else if let Some(value) = self.value_of_race(paths, ply, depth, window)? {
                return Ok(value);
            }
        }

        // A survey is most of the cost of a node, and many nodes can do without.
        let mut survey = None;
        let estimate =
            known.map(|known| known.estimate).or_else(|| rough::runaway(paths)).unwrap_or_else(|| {
                model::evaluate(survey.insert(Survey::new(paths))) + self.whim.nudge(hash.into())
            });
        let mut node = Node::new(paths, ply, depth, window, estimate);
        if depth <= 0 || node.is_far_ahead() {
            if known.is_none() {
                self.table.put(
                    hash,
                    ply,
                    Finding { value: estimate, bound: Bound::Exact, depth: 0, estimate, best_move: None },
                );
            }
            return Ok(estimate);
        }

        let favourite =
            self.best.filter(|_| ply == 0).map(|(mv, _)| mv).or(known.and_then(|known| known.best_move));
        self.trail.push(hash);
        self.try_moves(&mut node, favourite.filter(|&mv| paths.state().is_legal(mv)), &mut survey)?;
        self.trail.pop();
        let finding = node.finding();
        self.table.put(hash, ply, finding);
        Ok(finding.value)
    }

    /// For a game that is over, goes round in a circle, or cannot end soon enough to matter.
    fn value_at_a_glance(
        &self,
        paths: &PathCache,
        hash: PositionHash,
        ply: usize,
        window: Window,
    ) -> Option<Value> {
        let mover = paths.state().turn();
        if paths.state().winner().is_some() {
            return Some(-win_in(ply));
        } else if self.trail.contains(&hash) {
            return Some(DRAW);
        }
        // Not even a jump gains more than two steps.
        let moves_needed = |player| paths.distance(player).map_or(0, usize::from).div_ceil(2);
        let at_most = win_in(ply + 2 * moves_needed(mover) - 1);
        let at_least = -win_in(ply + 2 * moves_needed(mover.opposite()));
        (at_most <= window.alpha).then_some(at_most).or((at_least >= window.beta).then_some(at_least))
    }

    /// For a position with no wall in hand, unless it is close and near the horizon.
    fn value_of_race(
        &mut self,
        paths: &PathCache,
        ply: usize,
        depth: i32,
        window: Window,
    ) -> Result<Option<Value>, Spent> {
        let state = paths.state();
        if state.players().iter().any(|&player| state.walls_left(player) > 0) {
            return Ok(None);
        }
        let runaway = rough::runaway(paths);
        if !window.seeks_proof() && (depth < RACE_DEPTH || runaway.is_some() && !window.is_open()) {
            return Ok(runaway);
        }
        self.budget.spend(RACE_NODES)?;
        Ok(paths.race().map(|race| {
            let (value, best_move) =
                (value::of_race(race, state.turn(), ply), race.best_move().map(Move::Pawn));
            let finding =
                Finding { value, bound: Bound::Exact, depth: Finding::SOLVED, estimate: DRAW, best_move };
            self.table.put(state.position_hash(), ply, finding);
            value
        }))
    }

    /// Tries the favourite, which often makes it needless to list the other moves.
    fn try_moves<'p>(
        &mut self,
        node: &mut Node<'p>,
        favourite: Option<Move>,
        survey: &mut Option<Survey<'p>>,
    ) -> Result<(), Spent> {
        let state = node.paths.state();
        if let Some(mv) = favourite {
            self.try_move(node, mv, 0)?;
            if node.is_refuted() {
                self.history.reward(state.turn(), mv, core::iter::empty(), node.depth);
                return Ok(());
            }
        }

        let survey = survey.get_or_insert_with(|| Survey::new(node.paths));
        let mut moves = state.legal_moves();
        if node.skips_quiet_walls() && !moves.walls().is_empty() {
            moves = MoveSet::new(moves.pawn_moves(), survey.hindrances());
            node.record_pruning();
        }
        favourite.into_iter().for_each(|mv| moves.remove(mv));
        let mut candidates = self.spare_lists.pop().unwrap_or_default();
        candidates.fill(survey, moves, &mut self.history);
        while let Some(candidate) = candidates.next() {
            if node.is_past_hope(candidate) {
                node.record_pruning();
                break;
            }
            self.try_move(node, candidate.mv, node.reduction(candidate))?;
            if node.is_refuted() {
                let failed = favourite.into_iter().chain(candidates.earlier());
                self.history.reward(state.turn(), candidate.mv, failed, node.depth);
                break;
            }
        }
        self.spare_lists.push(candidates);
        Ok(())
    }

    /// Searches a move as cheaply as will show that it is no better, and in full only if it is.
    fn try_move(&mut self, node: &mut Node, mv: Move, reduction: i32) -> Result<(), Spent> {
        let mut next = *node.paths;
        next.play_unchecked(mv);
        let Node { ply, depth, window, tried, .. } = *node;
        let mut search =
            |depth, window: Window| Ok(-self.value(&next, ply + 1, depth, window.for_opponent())?);

        let mut value = INFINITE;
        if reduction > 0 {
            value = search(depth - 1 - reduction, Window::above(window.alpha))?;
        }
        if value > window.alpha && tried > 0 && window.is_open() {
            value = search(depth - 1, Window::above(window.alpha))?;
        }
        if value > window.alpha {
            value = search(depth - 1, window)?;
        }
        if node.record(mv, value) && ply == 0 {
            self.best = Some((mv, value));
        }
        Ok(())
    }
}
