//! The computer opponent.

#[cfg(feature = "cli")]
mod analysing;
#[cfg(feature = "cli")]
mod commands;
mod contract;
mod exact;
mod lines;
#[cfg(feature = "cli")]
mod matches;
#[path = "../../../examples/solve.rs"]
#[expect(dead_code, reason = "its `main` is not called")]
mod plain;
mod progress;
mod solver;
mod solver_costs;
mod strength;

use quoridor::Move;
use quoridor::bot::{Analysis, Bot, Budget, Level};
use quoridor::variant::{Position, Rules, Seating};

fn bot(level: Level, seed: u64) -> Bot {
    Bot::new(level).with_seed(seed).with_table_bytes(1 << 18)
}

fn analysis(level: Level, position: &str, nodes: u64) -> Analysis {
    bot(level, 0).analyse(position.parse::<Position>().unwrap(), Budget::nodes(nodes)).unwrap()
}

fn variants() -> [Rules; 6] {
    let game = |size: &str, seating| Rules::new(size.parse().unwrap(), seating);
    [
        game("7x7", Seating::Two),
        game("13x13", Seating::Two),
        Rules::PINKO_PALLINO,
        game("9x9", Seating::Three),
        game("9x9", Seating::Teams),
        game("7x7", Seating::Four).with_walls(8).unwrap(),
    ]
}

fn run_for_the_goal(position: &Position) -> Move {
    let map = position.distance_map(position.turn()).unwrap();
    let step = position.pawn_moves().iter().min_by_key(|&to| map.get(to));
    step.map(Move::Pawn).or(position.legal_moves().nth(0)).unwrap()
}

/// Plays to the end, which must come, and gives the last position. `choose` sees the game so far.
fn play_out(start: Position, mut choose: impl FnMut(&[Position]) -> Move) -> Position {
    let mut positions = vec![start];
    while let Some(&position) = positions.last().filter(|position| position.winner().is_none()) {
        assert!(positions.len() < 1_000, "no end from {start:?} to {position:?}");
        positions.push(position.after(choose(&positions)).unwrap());
    }
    positions[positions.len() - 1]
}

fn best_move(bot: &mut Bot, positions: &[Position], nodes: u64) -> Move {
    bot.analyse_last(positions.iter().copied(), Budget::nodes(nodes)).unwrap().best_move()
}
