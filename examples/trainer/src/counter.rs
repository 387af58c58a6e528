//! A rival of the league who counts steps and walls a ply or two ahead, as most simple programs do.

use fastrand::Rng;
use quoridor::bot::training::heuristic;
use quoridor::variant::{PathCache, Position, WallSet};
use quoridor::{Move, Player};

use crate::league::{rivals, step};

const WIN: i32 = 1_000_000;
/// What it costs to go back to an earlier position.
const REPETITION: i32 = 400;

#[derive(Clone, Copy)]
pub struct Counter {
    /// How many moves after its own it foresees. It expects each player to take what looks best at once.
    replies: u8,
    /// What it takes a wall in hand to be worth, in hundredths of a step.
    wall: i32,
    /// How many walls in a hundred it does not think of.
    overlooked: u8,
}

impl Counter {
    pub fn new(rng: &mut Rng) -> Self {
        let replies = [0, 1, 1, 1, 1, 1, 1, 2][rng.usize(..8)];
        Self { replies, wall: rng.i32(110..=190), overlooked: rng.u8(10..=55) }
    }

    pub fn choose(self, paths: &PathCache, positions: &[Position], rng: &mut Rng) -> Option<Move> {
        let mover = paths.position().turn();
        let mut noticed = paths.position().legal_walls();
        noticed.retain(|_| rng.u8(..100) >= self.overlooked);
        let outlook = |(mv, mut line): (Move, PathCache)| {
            let cost = if positions.contains(line.position()) { REPETITION } else { 0 };
            let at_once = self.lead(&line, mover);
            for _ in 0..self.replies {
                let player = line.position().turn();
                let reply = candidates(&line, noticed).max_by_key(|(_, next)| self.lead(next, player));
                line = reply.map_or(line, |(_, next)| next);
            }
            let later = if self.replies == 0 { at_once } else { self.count(&line, mover) };
            ((later - cost + rng.i32(0..8), at_once), mv)
        };
        let best = candidates(paths, noticed).map(outlook).max_by_key(|&(outlook, _)| outlook);
        best.map(|(_, mv)| mv).or_else(|| step(paths))
    }

    fn count(self, paths: &PathCache, player: Player) -> i32 {
        match paths.position().winner() {
            Some(winner) if winner == player => WIN,
            Some(_) => -WIN,
            None => heuristic::lead(paths, player, self.wall),
        }
    }

    /// The count after a move of `player`'s, who fears leaving the next player a step from the goal.
    fn lead(self, paths: &PathCache, player: Player) -> i32 {
        let is_fatal = paths.distance(paths.position().turn()) == Some(1);
        self.count(paths, player) - if is_fatal { WIN / 2 } else { 0 }
    }
}

/// The pawn moves, and those of `noticed` that delay the rival who would arrive first, each with what follows.
fn candidates(paths: &PathCache, noticed: WallSet) -> impl Iterator<Item = (Move, PathCache)> + use<> {
    let (paths, position) = (*paths, paths.position());
    let leader = rivals(position).min_by_key(|&rival| paths.distance(rival));
    let leader = leader.filter(|_| position.walls_left(position.turn()) > 0 && position.winner().is_none());
    let walls = leader.into_iter().flat_map(move |leader| paths.lengthening_walls(leader) & noticed);
    position.pawn_moves().iter().map(Move::Pawn).chain(walls.map(Move::Wall)).map(move |mv| {
        let mut next = paths;
        next.play_unchecked(mv);
        (mv, next)
    })
}
