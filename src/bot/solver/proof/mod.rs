//! Iterative deepening on one question: can the *attacker* force a win within so many moves of their own?

mod table;

use alloc::vec::Vec;

use self::table::{Key, Table};
use super::Stage;
use crate::bot::budget::{Budget, Spent};
use crate::bot::model::{Net, Policy, Survey};
use crate::bot::tactics::{self, after};
use crate::variant::{MoveSet, PathCache};
use crate::{Move, Player};

pub(super) struct Proof<'a> {
    root: &'a PathCache,
    policy: Policy,
    table: Table,
    /// The depth to try next. There is no win in fewer plies.
    plies: u16,
    /// The nodes spent at which to pause.
    pause: u64,
}

impl<'a> Proof<'a> {
    const MOST_PLIES: u16 = 500;

    pub fn new(root: &'a PathCache, memory: usize) -> Self {
        let net = Net::of(root.position());
        Self { root, policy: Policy::new(net, net.weights()), table: Table::new(memory), plies: 1, pause: 0 }
    }

    pub fn free_memory(&mut self) {
        self.table.clear();
    }

    /// Searches ever deeper, from where the last call stopped, and returns the winner and the plies of the
    /// shortest win. If the `winner` is known, only their wins are looked for. `None` once the budget has spent
    /// `pause` nodes in all, or past `MOST_PLIES`.
    pub fn deepen(
        &mut self,
        winner: Option<Player>,
        pause: u64,
        budget: &mut Budget,
        report: &mut dyn FnMut(Stage),
    ) -> Result<Option<(Player, u16)>, Spent> {
        self.pause = pause;
        while self.plies <= Self::MOST_PLIES {
            report(Stage::Search(self.plies));
            if winner.is_none_or(|winner| winner == self.attacker()) {
                match self.wins(self.root, Key::root(self.attacker()), self.moves(), budget) {
                    Ok(true) => return Ok(Some((self.attacker(), self.plies))),
                    Ok(false) => (),
                    Err(Spent) if budget.spent() >= pause => break,
                    Err(Spent) => return Err(Spent),
                }
            }
            self.plies += 1;
        }
        Ok(None)
    }

    /// Once the shortest win is found, the first moves that keep to it.
    pub fn best_moves(&mut self, budget: &mut Budget) -> Result<Vec<Move>, Spent> {
        let (key, mut best) = (Key::root(self.attacker()), Vec::new());
        let is_attacking = self.attacker() == self.root.position().turn();
        for mv in self.root.position().legal_moves() {
            if self.wins(&after(self.root, mv), key.after(mv), self.moves() - 1, budget)? == is_attacking {
                best.push(mv);
            }
        }
        Ok(best)
    }

    /// The winner plays the last ply. So at an odd depth the attacker is the player to move, and at an even
    /// depth the other.
    fn attacker(&self) -> Player {
        let mover = self.root.position().turn();
        if self.plies.is_multiple_of(2) { mover.opposite() } else { mover }
    }

    fn moves(&self) -> u8 {
        self.plies.div_ceil(2) as u8
    }

    fn wins(&mut self, paths: &PathCache, key: Key, moves: u8, budget: &mut Budget) -> Result<bool, Spent> {
        if budget.spent() >= self.pause {
            return Err(Spent);
        }
        budget.spend(1)?;
        let (position, attacker) = (paths.position(), self.attacker());
        let is_attacking = position.turn() == attacker;
        if let Some(winner) = position.winner() {
            return Ok(winner == attacker);
        } else if !may_arrive(paths, attacker, is_attacking, moves) {
            return Ok(false);
        } else if tactics::winning_move(paths, position.turn()).is_some() {
            return Ok(is_attacking);
        }
        let mut known = self.table.get(key, position);
        if moves <= known.too_few || moves >= known.enough {
            return Ok(moves >= known.enough);
        }

        // A move *serves* if the attacker wins by it, or the defender holds by it. One is enough.
        let later = moves - u8::from(is_attacking);
        let mut serves = |this: &mut Self, mv| {
            Ok(this.wins(&after(paths, mv), key.after(mv), later, budget)? == is_attacking)
        };
        let first = known.best_move.filter(|&mv| position.is_legal(mv));
        let first = if is_attacking { first } else { sure_stop(paths, moves).or(first) };
        let mut found = None;
        if let Some(mv) = first
            && serves(self, mv)?
        {
            found = first;
        } else {
            for mv in self.in_order(paths, is_attacking, later).into_iter().filter(|&mv| Some(mv) != first) {
                if serves(self, mv)? {
                    found = Some(mv);
                    break;
                }
            }
        }
        let wins = found.is_some() == is_attacking;
        *(if wins { &mut known.enough } else { &mut known.too_few }) = moves;
        known.best_move = found.or(known.best_move);
        self.table.put(known);
        Ok(wins)
    }

    /// The moves that could serve, the likeliest first. Kept apart so that the recursion needs little stack.
    #[inline(never)]
    fn in_order(&self, paths: &PathCache, is_attacking: bool, later: u8) -> Vec<Move> {
        let (position, mover) = (paths.position(), paths.position().turn());
        let mut moves = tactics::defences(paths).unwrap_or_else(|| position.legal_moves());
        if is_attacking && !may_arrive(paths, mover, false, later) {
            moves = MoveSet::new(moves.pawn_moves(), Default::default());
        }
        let mut rated = Vec::with_capacity(moves.len());
        if moves.walls().is_empty() {
            let distance = |mv| paths.distances_after(mv).get(mover).map_or(0, i32::from);
            rated.extend(moves.iter().map(|mv| (distance(mv), mv)));
        } else {
            self.policy.rate(&Survey::new(paths), moves, |mv, logit| rated.push((-logit, mv)));
        }
        rated.sort_by_key(|&(cost, _)| cost);
        rated.into_iter().map(|(_, mv)| mv).collect()
    }
}

/// `false` if the attacker is surely too far from the goal to get there in `moves` moves.
///
/// Walls only lengthen a path, so the attacker needs `distance` moves, less what jumps save. They save one at
/// most, since a defender who is jumped can step to the square that the attacker left, and so stay behind. They
/// save none if the defender is behind already: further than the attacker from the attacker's goal, even after
/// a step towards it if the defender is to move.
fn may_arrive(paths: &PathCache, attacker: Player, is_attacking: bool, moves: u8) -> bool {
    let distance = paths.distance(attacker).unwrap_or(u8::MAX);
    let may_jump = || {
        let defenders = paths.distance_map(attacker)?.get(paths.position().pawn(attacker.opposite())?)?;
        Some(defenders.saturating_sub(u8::from(!is_attacking)) <= distance)
    };
    moves >= distance || moves > 0 && moves + 1 == distance && may_jump() == Some(true)
}

/// For the defender to move: a wall that puts the goal out of the attacker's reach in `moves`, even with a jump.
fn sure_stop(paths: &PathCache, moves: u8) -> Option<Move> {
    let (defender, attacker) = (paths.position().turn(), paths.position().turn().opposite());
    let walls = (paths.position().walls_left(defender) > 0).then(|| paths.cutting_walls(attacker))?;
    walls.iter().find(|&wall| paths.distance_with(attacker, wall) > Some(moves + 1)).map(Move::Wall)
}
