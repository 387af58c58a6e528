//! `quoridor bench`

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use quoridor::{GameState, Move, MoveSet, PathCache, PawnMoves, Player};

use crate::output::Output;

const POSITIONS: usize = 2000;
const TIME_FOR_A_JOB: Duration = Duration::from_millis(350);

pub fn run(out: &mut Output) -> io::Result<()> {
    let caches = midgames();
    let states: Vec<GameState> = caches.iter().map(|cache| *cache.state()).collect();
    let slots: Vec<Move> = GameState::default().legal_walls().iter().map(Move::Wall).collect();
    let legal: Vec<Vec<Move>> = states.iter().map(|state| state.legal_moves().iter().collect()).collect();
    let (once, every_slot) = (vec![vec![()]; POSITIONS], vec![slots; POSITIONS]);

    if cfg!(debug_assertions) {
        writeln!(out, "This is a debug build. Build with --release for real figures.")?;
    }
    writeln!(out, "{POSITIONS} midgames on 9x9 with 8 to 17 walls placed, one thread\n")?;
    writeln!(out, "{:<28}{:>9}{:>18}", "job", "ns each", "million a second")?;
    let mut row = |job: &str, nanoseconds: f64| {
        writeln!(out, "{job:<28}{nanoseconds:>9.1}{:>18.1}", 1000.0 / nanoseconds)
    };
    row("one wall check", time(&states, &every_slot, |state, wall| state.is_legal(wall)))?;
    row("all 128 wall checks at once", time(&states, &once, |state, ()| state.legal_walls()))?;
    row("all legal moves, counted", time(&states, &once, |state, ()| state.legal_moves().len()))?;
    row("a distance from scratch", time(&states, &once, |state, ()| state.distance(Player::South)))?;
    row("play", time(&states, &legal, |&state, mv| played(state, mv, GameState::play_unchecked)))?;
    row(
        "play, then both distances",
        time(&caches, &legal, |&cache, mv| played(cache, mv, PathCache::play_unchecked)),
    )
}

#[inline(always)]
fn played<T>(mut position: T, mv: Move, play: impl Fn(&mut T, Move)) {
    play(&mut position, mv);
    black_box(&position);
}

/// The nanoseconds for one call in the quickest pass over all the positions and their inputs.
fn time<P, I: Copy, T>(positions: &[P], inputs: &[Vec<I>], job: impl Fn(&P, I) -> T) -> f64 {
    let (begun, mut quickest) = (Instant::now(), Duration::MAX);
    while begun.elapsed() < TIME_FOR_A_JOB {
        let pass = Instant::now();
        for (position, inputs) in positions.iter().zip(inputs) {
            for &input in inputs {
                black_box(job(black_box(position), input));
            }
        }
        quickest = quickest.min(pass.elapsed());
    }
    quickest.as_nanos() as f64 / inputs.iter().map(Vec::len).sum::<usize>() as f64
}

/// The same on every run: from games in which each player runs for the goal or lengthens the other's path.
fn midgames() -> Vec<PathCache> {
    let mut midgames = Vec::new();
    let mut cache = PathCache::default();
    let mut random = 1_u64;
    while midgames.len() < POSITIONS {
        random = random.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        let state = *cache.state();
        let (mover, walls) = (state.turn(), state.walls().len());
        if (8..=17).contains(&walls) && !state.legal_walls().is_empty() {
            midgames.push(cache);
        }
        let hindrances =
            MoveSet::new(PawnMoves::EMPTY, cache.lengthening_walls(mover.opposite()) & state.legal_walls());
        let wall = hindrances.choose(random).filter(|_| random >> 40 & 1 == 0);

        match wall.or(cache.best_pawn_move().map(Move::Pawn)).filter(|_| walls <= 17) {
            Some(mv) => cache.play_unchecked(mv),
            None => cache = PathCache::default(),
        }
    }
    midgames
}
