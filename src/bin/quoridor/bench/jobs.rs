//! What is timed. `cargo bench` uses this file too, so the two agree.

use std::hint::black_box;

use quoridor::variant::{self, Position, Rules, Seating};
use quoridor::{GameState, Move, PathCache, Player};

use super::answers::Answers;
use super::positions::{Random, playout_move};

const PLAYOUT_PLIES: usize = 20;

pub struct Job<'a> {
    pub name: &'static str,
    /// How many times a pass does it.
    pub operations: usize,
    pub pass: Box<dyn Fn(&mut Answers) + 'a>,
}

/// The same jobs for both twins, whose methods have the same names.
macro_rules! workload {
    ($Workload:ident, $State:ty, $Cache:ty, $all_walls:literal) => {
        /// Unfinished positions, with all that is prepared outside the timing.
        pub struct $Workload {
            states: Vec<$State>,
            caches: Vec<$Cache>,
            /// For each position, every wall that its board has a place for, shuffled.
            slots: Vec<Vec<Move>>,
            legal: Vec<Vec<Move>>,
        }

        impl $Workload {
            pub fn new(states: Vec<$State>) -> Self {
                let mut random = Random::default();
                let slots = |state: &$State| {
                    let empty = Position::new(Rules::new(state.size().into(), Seating::Two));
                    let mut slots: Vec<Move> = empty.placeable_walls().iter().map(Move::Wall).collect();
                    random.shuffle(&mut slots);
                    slots
                };
                Self {
                    caches: states.iter().map(<$Cache>::new).collect(),
                    slots: states.iter().map(slots).collect(),
                    legal: states.iter().map(|state| state.legal_moves().iter().collect()).collect(),
                    states,
                }
            }

            pub fn jobs(&self) -> Vec<Job<'_>> {
                let Self { states, caches, slots, legal } = self;
                vec![
                    each_move("one wall check", states, slots, |state, wall, out| {
                        out.take(&state.is_legal(wall))
                    }),
                    each($all_walls, states, |state, out| out.take(&state.legal_walls())),
                    each("all legal moves, counted", states, |state, out| {
                        out.take(&state.legal_moves().len())
                    }),
                    each("all legal moves, listed", states, |state, out| {
                        out.take(&state.legal_moves().to_list())
                    }),
                    each("a distance from scratch", states, |state, out| {
                        out.take(&state.distance(state.turn()))
                    }),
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
                    each("distances after every wall", caches, |paths, out| {
                        let after = paths.wall_distances();
                        let read = |player, wall| after.get(player, wall).map_or(0, u64::from);
                        let both = |wall| read(Player::South, wall) << 32 | read(Player::North, wall);
                        out.take(&paths.state().legal_walls().iter().map(both).sum::<u64>());
                    }),
                    each("lengthening walls", caches, |paths, out| {
                        out.take(&paths.lengthening_walls(paths.state().turn().opposite()));
                    }),
                    each("best pawn move", caches, |paths, out| out.take(&paths.best_pawn_move())),
                    self.playouts(),
                    each("hash", states, |state, out| out.take(&state.position_hash())),
                    each("perft 2", states, |state, out| out.take(&state.perft(2))),
                    each_move("distances after a move", caches, legal, |paths, mv, out| {
                        out.take(&paths.distances_after(mv));
                    }),
                ]
            }

            /// Some plies from each position, which starts again whenever it is won.
            fn playouts(&self) -> Job<'_> {
                let pass = |out: &mut Answers| {
                    let mut random = Random::default();
                    for start in &self.caches {
                        let mut paths = *black_box(start);
                        for _ in 0..PLAYOUT_PLIES {
                            if paths.state().winner().is_some() {
                                paths = *start;
                            }
                            if let Some(mv) = playout_move!(paths, random, 7) {
                                paths.play_unchecked(mv);
                            }
                        }
                        out.take(&paths);
                    }
                };
                let operations = self.caches.len() * PLAYOUT_PLIES;
                Job { name: "a ply of a guided playout", operations, pass: Box::new(pass) }
            }
        }
    };
}

workload!(Workload, GameState, PathCache, "all 128 wall checks at once");
workload!(VariantWorkload, Position, variant::PathCache, "all wall checks at once");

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
