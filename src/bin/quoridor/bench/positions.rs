//! The positions to time, the same on every run. `cargo bench` uses this file too.

use std::ops::RangeInclusive;

use quoridor::{GameState, Move, PathCache, Rules, variant};

/// Too many for a processor to learn their branches, and few enough to stay in its caches.
pub const POSITIONS: usize = 2000;

#[derive(Default)]
pub struct Random(u64);

impl Random {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(0x1405_7b7e_f767_814f);
        self.0
    }

    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.bits()) * limit as u128) >> u64::BITS) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.sort_by_cached_key(|_| self.bits());
    }
}

/// From games in which each player runs for the goal or lengthens another's path: the positions
/// with 40 to 85% of the walls placed and one in the mover's hand, or any if those are too rare.
pub fn midgames(rules: Rules) -> Vec<GameState> {
    const MOST_PLIES: usize = 100 * POSITIONS;
    let placed = middle_of(rules.into());
    let is_midgame =
        |state: &GameState| placed.contains(&state.walls().len()) && !state.legal_walls().is_empty();

    let mut states: Vec<GameState> =
        played(rules).take(MOST_PLIES).filter(is_midgame).take(POSITIONS).collect();
    if states.len() < POSITIONS {
        states = played(rules).take(POSITIONS).collect();
    }
    Random::default().shuffle(&mut states);
    states
}

/// How many walls stand in a midgame.
pub fn middle_of(rules: variant::Rules) -> RangeInclusive<usize> {
    let supply = usize::from(rules.walls()) * rules.seating().players().len();
    supply * 40 / 100..=supply * 85 / 100
}

/// The unfinished positions of game after game.
fn played(rules: Rules) -> impl Iterator<Item = GameState> {
    let (start, mut random) = (PathCache::new(&GameState::new(rules)), Random::default());
    let next = move |paths: &PathCache| {
        let (mut paths, state) = (*paths, paths.state());
        let hindrances = paths.lengthening_walls(state.turn().opposite()) & state.legal_walls();
        let wall = hindrances.nth(random.below(2 * hindrances.len())).map(Move::Wall);
        paths.play(wall.or_else(|| playout_move(&paths, &mut random, 9))?).ok()?;
        Some(if paths.state().winner().is_some() { start } else { paths })
    };
    std::iter::successors(Some(start), next).map(|paths| *paths.state())
}

/// The best pawn move so many times in ten, and otherwise any move. `None` once the game is won.
#[inline]
pub fn playout_move(paths: &PathCache, random: &mut Random, tenths: usize) -> Option<Move> {
    let best = if random.below(10) < tenths { paths.best_pawn_move() } else { None };
    best.map(Move::Pawn).or_else(|| paths.state().legal_moves().choose(random.bits()))
}
