//! The computer's move. Each call has a new bot, so nothing is left to free.

mod budget;

use common::fault::Thrown;
use common::options::{parse, parse_position};
use common::stored::game_from_json;
use common::to_json;
use quoridor::Move;
use quoridor::bot::{Bot, Level, Score};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::budget::budget;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Analysis<'a> {
    best_move: Move,
    score: Score,
    line: &'a [Move],
    depth: u8,
    nodes: u64,
}

#[wasm_bindgen]
pub fn parse_level(text: &str) -> Result<String, Thrown> {
    Ok(parse::<Level>("level", text)?.name().into())
}

/// `board` is a stored game or a position string.
#[wasm_bindgen]
pub fn analyse(board: &str, level: &str, seed: u64, nodes: f64, millis: f64) -> Result<String, Thrown> {
    let mut bot = Bot::new(parse("level", level)?).with_seed(seed).with_table_for(nodes as u64);
    let budget = budget(nodes, millis);
    let analysis = if board.starts_with('{') {
        bot.analyse_game(&game_from_json(board)?, budget)
    } else {
        bot.analyse(parse_position(board)?, budget)
    };
    Ok(to_json(&analysis.as_ref().map(|analysis| Analysis {
        best_move: analysis.best_move(),
        score: analysis.score(),
        line: analysis.line(),
        depth: analysis.depth(),
        nodes: analysis.nodes(),
    })))
}
