//! The search itself, which goes deep on likely moves and shallow on the rest.

use alloc::vec::Vec;

use super::node::Node;
use super::order::{Candidates, History};
use super::table::{Bound, Entry, Table};
use super::window::Window;
use crate::bot::budget::{Budget, Spent};
use crate::bot::conclusion::Found;
use crate::bot::model::{Survey, heuristic};
use crate::bot::root::Root;
use crate::bot::tactics;
use crate::bot::value::{self, DRAW, INFINITE, Value, win_in};
use crate::variant::{MoveSet, PathCache, Seating};
use crate::{Move, PositionHash};

/// An exact race takes as long as many nodes, so it is not solved at the very horizon.
const RACE_DEPTH: i32 = 2;

pub struct Search<'a, 'b> {
    pub table: &'a mut Table,
    pub budget: Budget<'b>,
    /// The best move at the root so far, with its value less its penalty.
    pub best: Option<Found>,
    /// The moves that may be played at the root.
    pub allowed: MoveSet,
    root: &'a Root,
    /// For each ply of the line being searched, the best play found from there.
    variations: Vec<Vec<Move>>,
    history: History,
    /// The positions of the game so far, and then of the line being searched.
    trail: Vec<PositionHash>,
    /// How many of those came before the last wall, and so cannot come again.
    irreversible: usize,
    /// Lists to use again, so that a node allocates nothing.
    spare_lists: Vec<Candidates>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(root: &'a Root, table: &'a mut Table, budget: Budget<'b>) -> Self {
        table.begin_search(root.evaluator.salt());
        Self {
            table,
            budget,
            best: None,
            allowed: MoveSet::EMPTY,
            root,
            variations: Vec::new(),
            history: History::new(),
            trail: root.earlier.clone(),
            irreversible: 0,
            spare_lists: Vec::new(),
        }
    }

    /// The value of a position that is `ply` plies from the root, looking `depth` plies further.
    pub fn pvs(&mut self, paths: &PathCache, ply: usize, depth: i32, window: Window) -> Result<Value, Spent> {
        self.budget.spend(1)?;
        let position = paths.position();
        let hash = position.position_hash();
        let stored = self.table.get(hash, ply);
        self.variations.resize_with(self.variations.len().max(ply + 1), Vec::new);
        self.variations[ply].clear();
        // The principal variation follows a proof to its end.
        let depth = stored
            .filter(|_| window.is_pv() && ply > 0)
            .map_or(depth, |stored| stored.proof_depth().max(depth));
        if ply > 0 {
            if let Some(value) = self.terminal_value(paths, hash, ply, window) {
                return Ok(value);
            } else if let Some(stored) = stored.filter(|stored| stored.cuts_off(depth, window)) {
                return Ok(stored.value);
            } else if let Some(value) = self.race_value(paths, hash, ply, depth, window)? {
                return Ok(value);
            }
        }

        // A survey is most of the cost of a node, and many nodes can do without.
        let mut survey = None;
        let eval = stored.map(|stored| stored.eval).or_else(|| heuristic::runaway(paths));
        let eval =
            eval.unwrap_or_else(|| self.root.evaluator.eval(paths, hash, position.turn(), &mut survey));
        let mut node = Node::new(paths, ply, depth, window, eval);
        if depth <= 0 || node.is_reverse_futile() {
            if stored.is_none() {
                let entry = Entry { value: eval, bound: Bound::Exact, depth: 0, eval, best_move: None };
                self.table.put(hash, ply, entry);
            }
            return Ok(eval);
        }

        let best_so_far = self.best.as_ref().filter(|_| ply == 0).map(|best| best.moves[0]);
        let hash_move = best_so_far.or(stored.and_then(|stored| stored.best_move));
        let hash_move =
            hash_move.filter(|&mv| if ply == 0 { self.allowed.contains(mv) } else { position.is_legal(mv) });
        self.trail.push(hash);
        self.try_moves(&mut node, hash_move, &mut survey)?;
        self.trail.pop();
        let entry = node.entry();
        // The root's value has penalties in it.
        if ply > 0 {
            self.table.put(hash, ply, entry);
        }
        Ok(entry.value)
    }

    /// For a game that is over or as good as over, repeats a position, or cannot end soon enough to matter.
    fn terminal_value(
        &self,
        paths: &PathCache,
        hash: PositionHash,
        ply: usize,
        window: Window,
    ) -> Option<Value> {
        let (position, mover) = (paths.position(), paths.position().turn());
        if let Some(winner) = position.winner() {
            return Some(if position.seating().side_of(mover).contains(winner) {
                win_in(ply)
            } else {
                -win_in(ply)
            });
        } else if self.root.sees_win(paths) {
            return Some(win_in(ply + 1));
        } else if self.trail[self.irreversible..].contains(&hash) {
            return Some(DRAW);
        }
        // Not even a jump gains more than two steps.
        let moves_needed = |player| paths.distance(player).map_or(0, usize::from).div_ceil(2);
        let [to_win, to_lose] = match position.seating() {
            Seating::Two => [2 * moves_needed(mover) - 1, 2 * moves_needed(mover.opposite())],
            _ => [2, 2],
        };
        let (at_most, at_least) = (win_in(ply + to_win), -win_in(ply + to_lose));
        (at_most <= window.alpha).then_some(at_most).or((at_least >= window.beta).then_some(at_least))
    }

    /// For a game of two with no wall in hand, unless it is close and near the horizon.
    fn race_value(
        &mut self,
        paths: &PathCache,
        hash: PositionHash,
        ply: usize,
        depth: i32,
        window: Window,
    ) -> Result<Option<Value>, Spent> {
        let (position, mover) = (paths.position(), paths.position().turn());
        let has_walls = position.walls_left(mover) > 0 || position.walls_left(mover.opposite()) > 0;
        if has_walls || position.seating() != Seating::Two {
            return Ok(None);
        }
        let runaway = heuristic::runaway(paths);
        if !window.seeks_proof() && (depth < RACE_DEPTH || runaway.is_some() && !window.is_pv()) {
            return Ok(runaway);
        }
        // It counts for about as many nodes as would take as long.
        self.budget.spend((position.size().squares().len() as u64).pow(2) / 400)?;
        Ok(paths.race().map(|race| {
            let (value, best_move) = (value::of_race(race, mover, ply), race.best_move().map(Move::Pawn));
            let entry = Entry { value, bound: Bound::Exact, depth: Entry::SOLVED, eval: DRAW, best_move };
            self.table.put(hash, ply, entry);
            value
        }))
    }

    /// Tries the hash move, which often makes it needless to list the others.
    fn try_moves<'p>(
        &mut self,
        node: &mut Node<'p>,
        hash_move: Option<Move>,
        survey: &mut Option<Survey<'p>>,
    ) -> Result<(), Spent> {
        let (position, evaluator) = (node.paths.position(), &self.root.evaluator);
        if let Some(mv) = hash_move {
            self.try_move(node, mv, 0)?;
            if node.fails_high() {
                self.history.reward(position.turn(), mv, core::iter::empty(), node.depth);
                return Ok(());
            }
        }

        let survey = Survey::kept_in(survey, node.paths);
        let defences = tactics::defences(node.paths);
        let mut moves = defences.unwrap_or_else(|| position.legal_moves());
        let is_mixed = !moves.walls().is_empty() && !moves.pawn_moves().is_empty();
        if defences.is_none() && is_mixed && node.skips_quiet_walls() {
            moves = MoveSet::new(moves.pawn_moves(), survey.lengthening(moves.walls()));
            node.record_pruning();
        }
        moves = evaluator.noticed(moves);
        if node.ply == 0 {
            moves.iter().filter(|&mv| !self.allowed.contains(mv)).for_each(|mv| moves.remove(mv));
            moves = if moves.is_empty() { self.allowed } else { moves };
        }
        hash_move.into_iter().for_each(|mv| moves.remove(mv));
        let mut candidates = self.spare_lists.pop().unwrap_or_default();
        candidates.fill(&evaluator.policy, survey, moves, position.turn(), &self.history);
        while let Some(candidate) = candidates.next() {
            if node.prunes(candidate) && !(defences.is_some() && node.has_only_losses()) {
                node.record_pruning();
                break;
            }
            self.try_move(node, candidate.mv, node.reduction(candidate))?;
            if node.fails_high() {
                let failed = hash_move.into_iter().chain(candidates.earlier());
                self.history.reward(position.turn(), candidate.mv, failed, node.depth);
                break;
            }
        }
        self.spare_lists.push(candidates);
        Ok(())
    }

    /// Searches a move as cheaply as will show that it is no better, and in full only if it is.
    fn try_move(&mut self, node: &mut Node, mv: Move, reduction: i32) -> Result<(), Spent> {
        let Node { paths, ply, depth, window, tried, .. } = *node;
        let next = tactics::after(paths, mv);
        // A side moves twice running when the player between has left, or cannot move.
        let side = paths.position().seating().side_of(paths.position().turn());
        let moves_again = side.contains(next.position().turn());
        let penalty = if ply == 0 { self.root.penalty(mv) } else { 0 };
        let irreversible = self.irreversible;
        if matches!(mv, Move::Wall(_)) {
            self.irreversible = self.trail.len();
        }
        let mut search = |depth, window: Window| {
            let window = window.shifted(penalty);
            let value =
                self.pvs(&next, ply + 1, depth, if moves_again { window } else { window.negated() })?;
            Ok(value::shifted(if moves_again { value } else { -value }, -penalty))
        };

        let mut value = INFINITE;
        if reduction > 0 {
            value = search(depth - 1 - reduction, Window::above(window.alpha))?;
        }
        if value > window.alpha && tried > 0 && window.is_pv() {
            value = search(depth - 1, Window::above(window.alpha))?;
        }
        if value > window.alpha {
            value = search(depth - 1, window)?;
        }
        self.irreversible = irreversible;
        if node.record(mv, value) && window.is_pv() {
            self.variations.swap(ply, ply + 1);
            self.variations[ply].insert(0, mv);
            if ply == 0 {
                self.best = Some(Found { moves: self.variations[0].clone(), value });
            }
        }
        Ok(())
    }
}
