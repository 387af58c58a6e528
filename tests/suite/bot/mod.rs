//! The computer opponent.

#[cfg(feature = "cli")]
mod commands;
mod contract;
mod exact;
mod strength;

use quoridor::Move;
use quoridor::bot::{Analysis, Bot, Budget, Level};
use quoridor::variant::Position;

fn bot(level: Level, seed: u64) -> Bot {
    Bot::new(level).with_seed(seed).with_table_bytes(1 << 18)
}

fn analysis(level: Level, position: &str, nodes: u64) -> Analysis {
    bot(level, 0).analyse(position.parse::<Position>().unwrap(), Budget::nodes(nodes)).unwrap()
}

/// Plays to the end, which must come, and gives the last position. `choose` sees the game so far.
fn play_out(start: Position, mut choose: impl FnMut(&[Position]) -> Move) -> Position {
    let mut positions = vec![start];
    while let Some(&position) = positions.last().filter(|position| position.winner().is_none()) {
        assert!(positions.len() < 600, "no end from {start:?} to {position:?}");
        positions.push(position.after(choose(&positions)).unwrap());
    }
    positions[positions.len() - 1]
}

fn best_move(bot: &mut Bot, positions: &[Position], nodes: u64) -> Move {
    bot.analyse_last(positions.iter().copied(), Budget::nodes(nodes)).unwrap().best_move()
}
