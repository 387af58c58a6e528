//! What a game has beyond its position.

use common::fault::Thrown;
use common::options::start;
use common::stored::game_from_json;
use common::to_json;
use quoridor::Move;
use quoridor::fault::{Code, Fault};
use quoridor::variant::{Entry, Game, PartialRules};
use wasm_bindgen::prelude::*;

use crate::codes::{self, EntryCode, PlayerCode, entry_code, player_code};
use crate::slots::{Held, Slot, exports, put, with_game};

#[wasm_bindgen]
pub fn game_from_options(slot: Slot, rules: &str, position: Option<String>) -> Result<(), Thrown> {
    let (rules, start) = start(rules, position)?;
    let game = Game::from_position(rules, start).map_err(|error| Fault::new(Code::BadPosition, error))?;
    put(slot, Held::Game(Box::new(game)));
    Ok(())
}

#[wasm_bindgen]
pub fn game_from_stored(slot: Slot, json: &str) -> Result<(), Thrown> {
    put(slot, Held::Game(Box::new(game_from_json(json)?)));
    Ok(())
}

#[wasm_bindgen]
pub fn wall_owner(slot: Slot, wall: EntryCode) -> Result<Option<PlayerCode>, Thrown> {
    match codes::entry(wall) {
        Entry::Move(Move::Wall(wall)) => Ok(with_game(slot, |game| game.wall_owner(wall)).map(player_code)),
        other => Err(Fault::in_field(Code::BadRequest, "wall", format_args!("{other} is not a wall")).into()),
    }
}

exports! {
    with_game, |game|
    stored_game() -> String = to_json(game);
    rules() -> String = to_json(&PartialRules::from(game.rules()));
    plies() -> usize = game.moves().len();
    // The entries that `redo` could play.
    undone() -> usize = game.undone().len();
    undo() -> Option<EntryCode> = game.undo().and_then(entry_code);
    redo() -> Option<EntryCode> = game.redo().and_then(entry_code);
    seek(plies: usize) -> bool = game.seek(plies);
    position_at(plies: usize) -> Option<String> = game.position_at(plies).map(|position| position.to_string());
}
