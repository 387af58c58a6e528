//! The positions to time, the same on every run. `cargo bench` uses this file too.

use quoridor::{GameState, Move, PathCache, Rules, variant};

/// Too many for a processor to learn their branches, and few enough to stay in its caches.
pub const POSITIONS: usize = 2000;

/// A linear congruential generator, which gives no number twice. Its high bits are the good ones.
#[derive(Default)]
pub struct Random(u64);

impl Random {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(0x1405_7b7e_f767_814f);
        self.0
    }

    /// True so many `times` in `tries`.
    pub fn chance(&mut self, times: u64, tries: u64) -> bool {
        self.bits() < u64::MAX / tries * times
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.sort_by_cached_key(|_| self.bits());
    }
}

/// The best pawn move so many times in ten, and otherwise any move. `None` once the game is won.
macro_rules! playout_move {
    ($paths:ident, $random:ident, $tenths:literal) => {{
        let best = if $random.chance($tenths, 10) { $paths.best_pawn_move() } else { None };
        best.map(Move::Pawn).or_else(|| $paths.state().legal_moves().choose($random.bits()))
    }};
}
pub(crate) use playout_move;

/// From games in which each player runs for the goal or lengthens another's path.
pub fn midgames(rules: Rules) -> Vec<GameState> {
    let walls = |state: &GameState| (state.walls().len(), state.legal_walls().len());
    pick_midgames(rules.into(), || played(rules), 100 * POSITIONS, walls)
}

/// Among the first `plies` positions, those with 40 to 85% of the walls placed and a legal wall for the
/// mover; or any positions, if those are too rare. `walls` counts the placed and the legal ones.
pub fn pick_midgames<P, I: Iterator<Item = P>>(
    rules: variant::Rules,
    played: impl Fn() -> I,
    plies: usize,
    walls: impl Fn(&P) -> (usize, usize),
) -> Vec<P> {
    let supply = usize::from(rules.walls()) * rules.seating().players().len();
    let is_midgame = |position: &P| {
        let (placed, legal) = walls(position);
        (supply * 40 / 100..=supply * 85 / 100).contains(&placed) && legal > 0
    };
    let mut positions: Vec<P> = played().take(plies).filter(is_midgame).take(POSITIONS).collect();
    if positions.len() < POSITIONS {
        positions = played().take(POSITIONS).collect();
    }
    Random::default().shuffle(&mut positions);
    positions
}

/// The unfinished positions of game after game.
fn played(rules: Rules) -> impl Iterator<Item = GameState> {
    let (start, mut random) = (PathCache::new(&GameState::new(rules)), Random::default());
    let next = move |paths: &PathCache| {
        let (mut paths, state) = (*paths, paths.state());
        let hindrances = paths.lengthening_walls(state.turn().opposite()) & state.legal_walls();
        // Half the time, doubling overflows and no wall is chosen.
        let wall = random.bits().checked_mul(2).and_then(|bits| hindrances.choose(bits)).map(Move::Wall);
        paths.play(wall.or_else(|| playout_move!(paths, random, 9))?).ok()?;
        Some(if paths.state().winner().is_some() { start } else { paths })
    };
    std::iter::successors(Some(start), next).map(|paths| *paths.state())
}
