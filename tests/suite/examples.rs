//! The examples that make a claim.

#[path = "../../examples/training/bot.rs"]
mod bot;
#[path = "../../examples/solve.rs"]
#[expect(dead_code, reason = "its `main` is not called")]
pub mod solve;

use quoridor::{GameState, Move, PathCache, Player, Rules};

use self::solve::{Solver, Value};
use crate::helpers::{Random, rules};

/// From Grant Slatton, "Solving Quoridor": for 0 walls each, 1, 2 and so on, whether the first player or the second wins, or neither.
#[test]
fn the_solver_finds_the_published_winners() {
    let published = [
        ("3x3", "22222"),
        ("4x3", "222111"),
        ("5x3", "222111"),
        ("6x3", "22221"),
        ("7x3", "2222"),
        ("4x5", "22221"),
        ("8x3", "222-"),
        ("3x5", "222122"),
        ("3x4", "11111"),
        ("4x4", "1111"),
    ];
    for (size, winners) in published {
        let winner = |walls| match Solver::default().value(&GameState::new(rules(size, 2, walls))) {
            Value::Win => '1',
            Value::Loss => '2',
            Value::Endless => '-',
        };
        assert_eq!((0..winners.len() as u32).map(winner).collect::<String>(), winners, "{size}");
    }
}

#[test]
fn the_bot_beats_a_player_who_only_runs() {
    let mut random = Random(3);
    let wins = (0..100).filter(|game| {
        let bot = [Player::South, Player::North][game % 2];
        let mut paths = PathCache::new(&GameState::new(Rules::STANDARD));
        for ply in 0..300 {
            let mv = match paths.state().turn() {
                _ if ply < 4 => paths.state().legal_moves().choose(random.bits()),
                turn if turn == bot => bot::best_move(&paths),
                _ => paths.best_pawn_move().map(Move::Pawn),
            };
            mv.into_iter().for_each(|mv| paths.play(mv).unwrap());
        }
        paths.state().winner() == Some(bot)
    });
    let wins = wins.count();
    println!("the bot won {wins} of 100");
    assert!(wins >= 95, "{wins}");
}
