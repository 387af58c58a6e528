//! Mines puzzles from the bot's games: positions in which exactly one move wins soonest, and that move is a wall.
//! `cargo run --release --features bot --example puzzles -- 10`

use std::collections::HashSet;
use std::error::Error;

use quoridor::Move;
use quoridor::bot::{Bot, Budget, Level, Score, Solver};
use quoridor::variant::Game;

fn main() -> Result<(), Box<dyn Error>> {
    let wanted: usize = std::env::args().nth(1).map_or(Ok(10), |count| count.parse())?;
    let (mut solver, mut seen) = (Solver::new().with_shortest(true), HashSet::new());
    for seed in 0.. {
        let (mut game, mut bot) = (Game::default(), Bot::new(Level::Medium).with_seed(seed));
        while let Some(played) = bot.analyse_game(&game, Budget::nodes(1_000)) {
            if seen.len() == wanted {
                return Ok(());
            }
            // The bot finds likely ones cheaply, and the solver proves them.
            let position = game.position();
            let hint =
                Bot::new(Level::Expert).analyse(position, Budget::nodes(1_500)).map(|found| found.score());
            if matches!(hint, Some(Score::Win(5..))) {
                let solution = solver.solve(position, Budget::nodes(1_000_000))?;
                if let (Some(plies), &[Move::Wall(wall)]) = (solution.plies(), solution.best_moves())
                    && seen.insert(position.canonical().0)
                {
                    println!("{position}: {} wins in {plies} plies, by {wall}", position.turn());
                    break;
                }
            }
            game.play(played.best_move())?;
        }
    }
    Ok(())
}
