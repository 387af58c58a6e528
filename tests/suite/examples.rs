//! The examples that make a claim.

#[path = "../../examples/solve.rs"]
#[expect(dead_code, reason = "its `main` is not called")]
pub mod solve;

use quoridor::GameState;

use self::solve::{Solver, Value};
use crate::helpers::rules;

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
