//! What is timed. `cargo bench` uses this file too, so the two agree.

use std::hint::black_box;

use quoridor::{GameState, Move, PathCache, Player, Rules};

use super::answers::Answers;
use super::positions::{Random, playout_move};

const PLAYOUT_PLIES: usize = 20;

pub struct Job<'a> {
    pub name: &'static str,
    /// How many times a pass does it.
    pub operations: usize,
    pub pass: Box<dyn Fn(&mut Answers) + 'a>,
}

/// Unfinished positions, with all that is prepared outside the timing.
pub struct Workload {
    states: Vec<GameState>,
    caches: Vec<PathCache>,
    /// For each position, every wall that its board has a place for, shuffled.
    slots: Vec<Vec<Move>>,
    legal: Vec<Vec<Move>>,
}

impl Workload {
    pub fn new(states: Vec<GameState>) -> Self {
        let mut random = Random::default();
        let slots = |state: &GameState| {
            let empty = GameState::new(Rules::new(state.size(), state.player_count()));
            let mut slots: Vec<Move> = empty.placeable_walls().iter().map(Move::Wall).collect();
            random.shuffle(&mut slots);
            slots
        };
        Self {
            caches: states.iter().map(PathCache::new).collect(),
            slots: states.iter().map(slots).collect(),
            legal: states.iter().map(|state| state.legal_moves().iter().collect()).collect(),
            states,
        }
    }

    pub fn jobs(&self) -> Vec<Job<'_>> {
        let Self { states, caches, slots, legal } = self;
        vec![
            each_move("one wall check", states, slots, |state, wall, out| out.take(&state.is_legal(wall))),
            each("all 128 wall checks at once", states, |state, out| out.take(&state.legal_walls())),
            each("all legal moves, counted", states, |state, out| out.take(&state.legal_moves().len())),
            each("all legal moves, listed", states, |state, out| out.take(&state.legal_moves().to_list())),
            each("a distance from scratch", states, |state, out| out.take(&state.distance(state.turn()))),
            each_move("play", states, legal, |state, mv, out| {
                let mut next = *state;
                next.play_unchecked(mv);
                out.take(&next);
            }),
            // The whole cache is kept, so the paths cannot be left out for being unused.
            each_move("play, then both distances", caches, legal, |paths, mv, out| {
                let mut next = *paths;
                next.play_unchecked(mv);
                out.take(&next);
            }),
            each("distances after every wall", caches, |paths, out| out.take(&distances_after_walls(paths))),
            each("lengthening walls", caches, |paths, out| {
                out.take(&paths.lengthening_walls(paths.state().turn().opposite()));
            }),
            each("best pawn move", caches, |paths, out| out.take(&paths.best_pawn_move())),
            playouts(caches),
            each("hash", states, |state, out| out.take(&state.position_hash())),
            each("perft 2", states, |state, out| out.take(&state.perft(2))),
        ]
    }
}

/// `black_box` on the position stops work from being shared between calls.
pub fn each<'a, P>(name: &'static str, positions: &'a [P], call: impl Fn(&P, &mut Answers) + 'a) -> Job<'a> {
    let pass = move |out: &mut Answers| positions.iter().for_each(|position| call(black_box(position), out));
    Job { name, operations: positions.len(), pass: Box::new(pass) }
}

pub fn each_move<'a, P>(
    name: &'static str,
    positions: &'a [P],
    moves: &'a [Vec<Move>],
    call: impl Fn(&P, Move, &mut Answers) + 'a,
) -> Job<'a> {
    let pass = move |out: &mut Answers| {
        for (position, moves) in positions.iter().zip(moves) {
            moves.iter().for_each(|&mv| call(black_box(position), mv, out));
        }
    };
    Job { name, operations: moves.iter().map(Vec::len).sum(), pass: Box::new(pass) }
}

/// Makes the table, and reads South's and North's distance for every legal wall.
fn distances_after_walls(paths: &PathCache) -> u64 {
    let after = paths.wall_distances();
    let read = |player, wall| after.get(player, wall).map_or(0, u64::from);
    paths
        .state()
        .legal_walls()
        .iter()
        .map(|wall| read(Player::South, wall) << 32 | read(Player::North, wall))
        .sum()
}

/// Some plies from each position, which starts again whenever it is won.
fn playouts(caches: &[PathCache]) -> Job<'_> {
    let pass = move |out: &mut Answers| {
        let mut random = Random::default();
        for start in caches {
            let mut paths = *black_box(start);
            for _ in 0..PLAYOUT_PLIES {
                if paths.state().winner().is_some() {
                    paths = *start;
                }
                if let Some(mv) = playout_move(&paths, &mut random, 7) {
                    paths.play_unchecked(mv);
                }
            }
            out.take(&paths);
        }
    };
    Job { name: "a ply of a guided playout", operations: caches.len() * PLAYOUT_PLIES, pass: Box::new(pass) }
}
