//! The computer's move, review and the solver. Each call has a new bot, so nothing is left to free.

mod budget;

use common::fault::Thrown;
use common::options::{from_json, parse, parse_position};
use common::stored::game_from_json;
use common::to_json;
use quoridor::bot::{Bot, Level, Score, Solver};
use quoridor::fault::{Code, Fault};
use wasm_bindgen::prelude::*;

use crate::budget::{Pace, budget};

#[wasm_bindgen]
pub fn parse_level(text: &str) -> Result<String, Thrown> {
    Ok(parse::<Level>("level", text)?.name().into())
}

fn bot(level: &str, seed: u64, lines: usize) -> Result<Bot, Fault> {
    Ok(Bot::new(parse("level", level)?).with_seed(seed).with_lines(lines))
}

/// `board` is a stored game or a position string.
#[wasm_bindgen]
pub fn analyse(
    board: &str,
    level: &str,
    seed: u64,
    lines: usize,
    nodes: f64,
    millis: f64,
) -> Result<String, Thrown> {
    let mut bot = bot(level, seed, lines)?.with_table_for(nodes as u64);
    let budget = budget(nodes, millis, Pace::Bot);
    Ok(to_json(&if board.starts_with('{') {
        bot.analyse_game(&game_from_json(board)?, budget)
    } else {
        bot.analyse(parse_position(board)?, budget)
    }))
}

#[wasm_bindgen]
pub fn review(
    position: &str,
    mv: &str,
    level: &str,
    seed: u64,
    lines: usize,
    nodes: f64,
    millis: f64,
) -> Result<String, Thrown> {
    let mv = mv.parse().map_err(|error| Fault::new(Code::NotAMove, error))?;
    let mut bot = bot(level, seed, lines)?.with_table_for(nodes as u64);
    Ok(to_json(&bot.review(parse_position(position)?, mv, budget(nodes, millis, Pace::Bot))?))
}

#[wasm_bindgen]
pub fn review_game(
    game: &str,
    level: &str,
    seed: u64,
    lines: usize,
    nodes: f64,
    millis: f64,
) -> Result<String, Thrown> {
    let game = game_from_json(game)?;
    Ok(to_json(&bot(level, seed, lines)?.review_game(&game, || budget(nodes, millis, Pace::Bot))))
}

#[wasm_bindgen]
pub fn chance(score: &str, position: &str) -> Result<f64, Thrown> {
    let expected = "it has one of estimate, win and loss, with a whole number";
    let score: Score = from_json(score).map_err(|_| Fault::in_field(Code::BadRequest, "score", expected))?;
    Ok(score.chance(parse_position(position)?))
}

#[wasm_bindgen]
pub fn solve(
    position: &str,
    shortest: bool,
    memory: Option<usize>,
    nodes: f64,
    millis: f64,
) -> Result<String, Thrown> {
    let mut solver =
        memory.into_iter().fold(Solver::new().with_shortest(shortest), Solver::with_memory_bytes);
    let solution = solver.solve(parse_position(position)?, budget(nodes, millis, Pace::Solver));
    Ok(to_json(&solution.map_err(|error| Fault::new(Code::BadPosition, error))?))
}
