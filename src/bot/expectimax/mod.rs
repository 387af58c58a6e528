//! The search for three or four who each play for themselves.
//!
//! Against all the others in league every move would lose, so they are not taken to be out to stop the bot.
//! The policy has learnt how likely each of their moves is, and the search weighs the outcomes by that.

mod chance;

use alloc::vec::Vec;
use core::cmp::Reverse;

use self::chance::{Chance, likelihood};
use super::analysis::Analysis;
use super::budget::{Budget, Spent};
use super::conclusion::Found;
use super::model::policy::LOGIT_ONE;
use super::model::{Survey, heuristic};
use super::root::Root;
use super::tactics::{self, after};
use super::value::{self, STEP, Value, win_in};
use crate::variant::PathCache;
use crate::{Move, Player};

/// Depth is counted in parts of a ply, since a rival's move uses up one more for each logit below the best.
const PLY: i32 = 16;
/// How many moves at the root are searched further than the first ply.
const ROOT_MOVES_SEARCHED: usize = 6;
/// At the bot's later turns, how many of the policy's moves are evaluated, and how many of those are searched.
const OWN_MOVES: usize = 6;
const OWN_MOVES_SEARCHED: usize = 2;
/// A rival's move is left out if it is later in the order, or further below the best logit, than these.
const RIVAL_MOVES: usize = 8;
const RIVAL_GAP: i32 = 5 * LOGIT_ONE;
/// What it costs to go back to an earlier position. Were that a draw, all but the leader would seek it.
const REPETITION: Value = 4 * STEP;

/// Searches deeper and deeper, until the budget is spent, the level is, or the result is known.
pub(super) fn analyse(root: &Root, budget: Budget) -> Option<Analysis> {
    let position = root.paths.position();
    let mut search = Search { root, player: position.turn(), budget };
    let (mut moves, mut lines, mut finished) = (search.root_moves(), Vec::new(), 0);
    while finished < root.limits.depth {
        let mut results = Vec::new();
        let outcome = moves.iter().try_for_each(|&mv| {
            let next = after(&root.paths, mv);
            let chance = search.expectimax(&next, 1, PLY * i32::from(finished))?;
            let is_repeated = root.earlier.contains(&next.position().position_hash());
            results.push((chance.less(root.penalty(mv) + REPETITION * Value::from(is_repeated)), chance, mv));
            Ok::<(), Spent>(())
        });
        results.sort_by_key(|&(appeal, ..)| Reverse(appeal));
        let in_order = || results.iter().enumerate().map(|(place, &(_, chance, mv))| (place, mv, chance));
        // The best move so far went first, so even a part of an iteration is an advance on the last.
        if outcome.is_ok() || !results.is_empty() && !root.compares() {
            lines = in_order().filter(|&(place, mv, _)| root.wants(place, mv)).collect();
        }
        finished += u8::from(outcome.is_ok());
        if outcome.is_err() || lines.iter().all(|&(.., chance)| chance.is_known()) {
            break;
        }
        let kept = in_order().filter(|&(place, mv, _)| place < ROOT_MOVES_SEARCHED || root.wants(place, mv));
        moves = kept.map(|(_, mv, _)| mv).collect();
    }
    let lead = |chance: Chance| value::shifted(chance.value(), heuristic::handicap(position));
    let found = lines.into_iter().map(|(_, mv, chance)| Found::new(mv, lead(chance))).collect();
    root.conclude(found, finished, search.budget.spent())
}

struct Search<'a, 'b> {
    root: &'a Root,
    /// Who moves at the root. Every chance is theirs.
    player: Player,
    budget: Budget<'b>,
}

impl Search<'_, '_> {
    /// The likely moves, with others if more lines are wanted, and the named move.
    fn root_moves(&self) -> Vec<Move> {
        let Root { paths, limits, lines, .. } = self.root;
        let mut moves: Vec<Move> = match tactics::winning_move(paths, self.player) {
            Some(to) => alloc::vec![Move::Pawn(to)],
            None => self.likely_moves(paths, limits.breadth.max(*lines)).iter().map(|&(mv, _)| mv).collect(),
        };
        for mv in paths.position().legal_moves() {
            if self.root.wants(moves.len(), mv) && !moves.contains(&mv) {
                moves.push(mv);
            }
        }
        moves
    }

    fn expectimax(&mut self, paths: &PathCache, ply: usize, depth: i32) -> Result<Chance, Spent> {
        self.budget.spend(1)?;
        let (position, mover) = (paths.position(), paths.position().turn());
        let won_by = |winner, ply| Chance::of(if winner == self.player { win_in(ply) } else { -win_in(ply) });
        if let Some(winner) = position.winner() {
            Ok(won_by(winner, ply))
        } else if self.root.sees_win(paths) {
            Ok(won_by(mover, ply + 1))
        } else if depth <= 0 {
            Ok(Chance::of(self.root.evaluator.eval(paths, position.position_hash(), self.player, &mut None)))
        } else if mover == self.player {
            self.best_of_own_moves(paths, ply, depth)
        } else {
            self.mean_of_rivals_moves(paths, ply, depth)
        }
    }

    fn best_of_own_moves(&mut self, paths: &PathCache, ply: usize, depth: i32) -> Result<Chance, Spent> {
        let mut results = Vec::new();
        for (mv, _) in self.likely_moves(paths, OWN_MOVES) {
            results.push((self.expectimax(&after(paths, mv), ply + 1, 0)?, mv));
        }
        results.sort_by_key(|&(chance, _)| Reverse(chance));
        results.truncate(OWN_MOVES_SEARCHED);
        if depth > PLY {
            for ((chance, mv), plies) in results.iter_mut().zip(1..) {
                *chance = self.expectimax(&after(paths, *mv), ply + 1, depth - PLY * plies)?;
            }
        }
        Ok(results.iter().map(|&(chance, _)| chance).max().unwrap_or(Chance::of(0)))
    }

    fn mean_of_rivals_moves(&mut self, paths: &PathCache, ply: usize, depth: i32) -> Result<Chance, Spent> {
        let mut outcomes = Vec::new();
        for (mv, gap) in self.likely_moves(paths, RIVAL_MOVES) {
            if gap <= RIVAL_GAP {
                outcomes.push((
                    self.expectimax(&after(paths, mv), ply + 1, depth - PLY - PLY * gap / LOGIT_ONE)?,
                    likelihood(gap),
                ));
            }
        }
        Ok(Chance::expected(&outcomes))
    }

    /// The likeliest moves in order, each with how far its logit is below the best. There are more than
    /// `count` only if the next player is about to win.
    fn likely_moves(&self, paths: &PathCache, count: usize) -> Vec<(Move, i32)> {
        let (evaluator, defences) = (&self.root.evaluator, tactics::defences(paths));
        let moves = evaluator.noticed(defences.unwrap_or_else(|| paths.position().legal_moves()));
        let count = if defences.is_some() { moves.len() } else { count };
        let mut likeliest: Vec<(Move, i32)> = Vec::with_capacity(count + 1);
        evaluator.policy.rate(&Survey::new(paths), moves, |mv, logit| {
            if likeliest.get(count - 1).is_none_or(|&(_, least)| logit > least) {
                likeliest.insert(likeliest.partition_point(|&(_, other)| other >= logit), (mv, logit));
                likeliest.truncate(count);
            }
        });
        let best = likeliest.first().map_or(0, |&(_, logit)| logit);
        likeliest.iter_mut().for_each(|(_, logit)| *logit = best - *logit);
        likeliest
    }
}
