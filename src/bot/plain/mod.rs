//! The plain search: any game, judged by steps and walls in hand alone.
//!
//! It is alpha-beta between the mover's side and everyone else. It tries the pawn moves and the walls
//! across one rival's path, and follows only the few that look best.

mod outlook;

use alloc::vec::Vec;

use self::outlook::Outlook;
use super::analysis::Analysis;
use super::budget::{Budget, Spent};
use super::level::Restraint;
use super::value::{ALL_BUT_WON, INFINITE, STEP, Value, is_proven, win_in};
use super::whim::Whim;
use crate::variant::Position;
use crate::{Move, PlayerSet, PositionHash};

/// How many moves are followed from the root, and from any other position.
const ROOT_BREADTH: usize = 16;
const BREADTH: usize = 6;
/// What it costs to go back to an earlier position. Were that a draw, all but the leader would seek it.
const REPETITION: Value = 4 * STEP;

/// Searches deeper and deeper, until the budget is spent, the level is, or the result is known.
pub(super) fn analyse(
    position: &Position,
    earlier: Vec<PositionHash>,
    restraint: Restraint,
    whim: Whim,
    budget: Budget,
) -> Option<Analysis> {
    let side = position.seating().side_of(position.turn());
    let whim = whim.about(position.position_hash().into());
    let mut search = Search { side, overlooked: restraint.overlooked, whim, budget, trail: earlier };
    let mut best = Line {
        value: Outlook::new(position).lead(side),
        backwards: first_thought(position).into_iter().collect(),
    };
    let mut finished = 0;
    while finished < restraint.plies && !is_proven(best.value) && position.winner().is_none() {
        let Ok(line) = search.best_line(position, 0, finished + 1, [-INFINITE, INFINITE]) else { break };
        (best, finished) = (line, finished + 1);
    }
    best.backwards.reverse();
    Analysis::new(best.backwards, best.value, finished, search.budget.spent())
}

/// The pawn move that ends nearest the goal, or any move for a pawn that is hemmed in.
fn first_thought(position: &Position) -> Option<Move> {
    let map = position.distance_map(position.turn())?;
    let step = position.pawn_moves().iter().min_by_key(|&to| map.get(to));
    step.map(Move::Pawn).or_else(|| position.legal_moves().nth(0))
}

struct Line {
    /// For the side that moves at the root.
    value: Value,
    backwards: Vec<Move>,
}

struct Search<'a> {
    side: PlayerSet,
    overlooked: u8,
    whim: Whim,
    budget: Budget<'a>,
    /// The positions of the game so far, and then of the line being searched.
    trail: Vec<PositionHash>,
}

/// A move, and how things look straight after it.
struct Glance {
    mv: Move,
    /// For the side that moves at the root.
    value: Value,
    /// For the side that plays it.
    appeal: Value,
    ends_the_line: bool,
}

impl Search<'_> {
    fn best_line(
        &mut self,
        position: &Position,
        ply: usize,
        depth: u8,
        mut window: [Value; 2],
    ) -> Result<Line, Spent> {
        let sign = self.sign(position);
        let mut best = Line { value: -sign * INFINITE, backwards: Vec::new() };
        self.trail.push(position.position_hash());
        let mut glances = self.glances(position, ply)?;
        for _ in 0..self.breadth(position, ply) {
            let Some(index) = (0..glances.len()).max_by_key(|&index| glances[index].appeal) else {
                break;
            };
            let Glance { mv, value, ends_the_line, .. } = glances.swap_remove(index);
            let mut line = match position.after(mv) {
                Ok(next) if depth > 1 && !ends_the_line => {
                    self.best_line(&next, ply + 1, depth - 1, window)?
                }
                _ => Line { value, backwards: Vec::new() },
            };
            if sign * line.value > sign * best.value {
                line.backwards.push(mv);
                best = line;
            }
            let [alpha, beta] = window;
            window = if sign > 0 { [alpha.max(best.value), beta] } else { [alpha, beta.min(best.value)] };
            if window[0] >= window[1] {
                break;
            }
        }
        self.trail.pop();
        Ok(best)
    }

    /// Never empty while the game goes on.
    fn glances(&mut self, position: &Position, ply: usize) -> Result<Vec<Glance>, Spent> {
        let mut moves: Vec<Move> = position.pawn_moves().iter().map(Move::Pawn).collect();
        let is_noticed = |wall| !self.whim.overlooks(wall, self.overlooked);
        let walls = Outlook::new(position).walls_across_a_rival();
        moves.extend(walls.iter().filter(|&wall| is_noticed(wall)).map(Move::Wall));
        if moves.is_empty() {
            moves.extend(position.legal_moves().iter().take(BREADTH));
        }
        moves.into_iter().map(|mv| self.glance(position, mv, ply)).collect()
    }

    fn glance(&mut self, position: &Position, mv: Move, ply: usize) -> Result<Glance, Spent> {
        self.budget.spend(1)?;
        let mut next = *position;
        next.play_unchecked(mv);
        let hash = next.position_hash();
        let is_repeated = self.trail.contains(&hash);
        let (outlook, movers) = (Outlook::new(&next), position.seating().side_of(position.turn()));
        let bias = if is_repeated { -REPETITION } else { self.whim.nudge(hash.into()) };
        let [value, appeal] = [self.side, movers].map(|side| {
            let sign = if side == movers { 1 } else { -1 };
            if next.winner().is_some() { sign * win_in(ply + 1) } else { outlook.lead(side) + sign * bias }
        });
        let is_fatal = next.winner().is_none() && outlook.is_about_to_beat(movers);
        let appeal = appeal - if is_fatal { ALL_BUT_WON } else { 0 };
        Ok(Glance { mv, value, appeal, ends_the_line: is_repeated || next.winner().is_some() })
    }

    /// How many moves are followed. One of several rivals is expected to play what suits them best, for
    /// against all of them in league every move would lose.
    fn breadth(&self, position: &Position, ply: usize) -> usize {
        let movers = position.seating().side_of(position.turn());
        let is_third_party = |player| !self.side.contains(player) && !movers.contains(player);
        match ply {
            0 => ROOT_BREADTH,
            _ if movers != self.side && position.players().iter().any(is_third_party) => 1,
            _ => BREADTH,
        }
    }

    /// 1 if the player to move wants high values, and -1 if low.
    fn sign(&self, position: &Position) -> Value {
        if self.side.contains(position.turn()) { 1 } else { -1 }
    }
}
