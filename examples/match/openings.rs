//! Openings that differ, and that neither side has already won.

use std::collections::HashSet;

use quoridor::bot::{Bot, Budget, Level, Score};
use quoridor::{Game, Move, PathCache, Player, Rules};

/// In hundredths of a step.
const MOST_LEAD: i32 = 150;

/// A few steps forward, and then two or three random moves. North begins, as in QTP.
pub fn balanced(mut seed: u64) -> impl Iterator<Item = Game> {
    let mut random = move || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        seed ^ seed >> 32
    };
    let mut seen = HashSet::new();
    std::iter::repeat_with(move || opening(&mut random))
        .flatten()
        .filter(is_balanced)
        .filter(move |game| seen.insert(*game.state()))
}

fn opening(random: &mut impl FnMut() -> u64) -> Option<Game> {
    let mut game = Game::new(Rules::STANDARD.with_first(Player::North).ok()?);
    for _ in 0..random() % 7 {
        game.play(Move::Pawn(PathCache::new(game.state()).best_pawn_move()?)).ok()?;
    }
    for _ in 0..2 + random() % 2 {
        let moves = game.state().legal_moves();
        let reach = if random().is_multiple_of(3) { moves.pawn_moves().len() } else { moves.len() };
        game.play(moves.nth((random() % reach as u64) as usize)?).ok()?;
    }
    Some(game)
}

fn is_balanced(game: &Game) -> bool {
    let analysis =
        Bot::new(Level::Master).with_table_bytes(1 << 18).analyse(*game.state(), Budget::nodes(5_000));
    analysis
        .is_some_and(|analysis| matches!(analysis.score(), Score::Estimate(lead) if lead.abs() < MOST_LEAD))
}
