//! Turns what a search found into an `Analysis`, which claims a win or a loss only if it is proven.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::analysis::{Analysis, Line};
use super::model::{Net, heuristic};
use super::root::Root;
use super::score::Score;
use super::tactics::{after, winning_move};
use super::value::{self, ALL_BUT_WON, Value};
use crate::Move;
use crate::variant::PathCache;

/// A move at the root, the moves expected after it, and its value.
#[derive(Clone)]
pub(super) struct Found {
    pub moves: Vec<Move>,
    pub value: Value,
}

impl Found {
    pub fn new(mv: Move, value: Value) -> Self {
        Self { moves: alloc::vec![mv], value }
    }
}

impl Root {
    /// Keeps the lines that were asked for. Of equal values, the earlier is preferred.
    pub fn conclude(&self, mut found: Vec<Found>, depth: u8, nodes: u64) -> Option<Analysis> {
        if found.is_empty() {
            found = self.guess();
        }
        found.sort_by_key(|found| Reverse(found.value));
        let wanted =
            found.into_iter().enumerate().filter(|(place, found)| self.wants(*place, found.moves[0]));
        Analysis::new(
            wanted.filter_map(|(place, found)| self.line(found, place == 0)).collect(),
            depth,
            nodes,
        )
    }

    /// For a budget that allows no search: the best step, or any move if the pawn is hemmed in. A named move gets
    /// the same value.
    fn guess(&self) -> Vec<Found> {
        let position = self.paths.position();
        let step = self.paths.best_pawn_move().map(Move::Pawn).or_else(|| position.legal_moves().nth(0));
        let value = heuristic::below_runaway(heuristic::lead(&self.paths, position.turn(), heuristic::WALL));
        let moves = step.into_iter().chain(self.named.filter(|&named| Some(named) != step));
        moves.map(|mv| Found::new(mv, value)).collect()
    }

    /// A win or a loss is given as one only if it is sure, and its line reaches the end.
    fn line(&self, Found { mut moves, mut value }: Found, is_best: bool) -> Option<Line> {
        if let Some(plies) = value::plies_to_end(value) {
            let is_whole = finish(self.paths, &mut moves, plies.into());
            let is_plain = plies <= 2 && (value > 0 || !is_best || self.every_move_loses());
            if !(is_whole && (is_plain || self.tried_every_defence(value > 0))) {
                value = value.signum() * ALL_BUT_WON;
            }
        }
        Line::new(moves, Score::new(value))
    }

    fn tried_every_defence(&self, mover_wins: bool) -> bool {
        let position = self.paths.position();
        let side = position.seating().side_of(position.turn());
        let mut losers = position.players().iter().filter(|&player| side.contains(player) != mover_wins);
        Net::of(position) != Net::Multiplayer
            && (self.limits.overlooked == 0 || losers.all(|player| position.walls_left(player) == 0))
    }

    fn every_move_loses(&self) -> bool {
        let position = self.paths.position();
        position.legal_moves().iter().map(|mv| after(&self.paths, mv)).all(|next| {
            let turn = next.position().turn();
            !position.seating().side_of(position.turn()).contains(turn) && winning_move(&next, turn).is_some()
        })
    }
}

/// Adds the moves that take no search: a race, or the last step. Says whether the game then ends after `plies`.
fn finish(mut paths: PathCache, moves: &mut Vec<Move>, plies: usize) -> bool {
    moves.iter().for_each(|&mv| paths.play_unchecked(mv));
    if moves.len() < plies {
        let last_step = winning_move(&paths, paths.position().turn()).map(|to| alloc::vec![to.into()]);
        for mv in last_step.or_else(|| paths.race_line()).into_iter().flatten().take(plies - moves.len()) {
            moves.push(mv);
            paths.play_unchecked(mv);
        }
    }
    moves.len() == plies && paths.position().winner().is_some()
}
