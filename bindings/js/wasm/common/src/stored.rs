//! A game is stored, and goes from one module to another, in its serde form.

use quoridor::fault::{Code, Fault};
use quoridor::notation::limits::GAME_PLIES;
use quoridor::variant::{Entry, Game};

use crate::options::from_json;

pub fn game_from_json(json: &str) -> Result<Game, Fault> {
    let game: Game = from_json(json)?;
    let undone = game.undone().filter(|entry| matches!(entry, Entry::Move(_)));
    if game.moves().len() + undone.count() > GAME_PLIES {
        return Err(too_many_plies());
    }
    Ok(game)
}

/// A longer game would make a record that cannot be read back.
pub fn too_many_plies() -> Fault {
    Fault::new(Code::TooManyPlies, format_args!("a game has at most {GAME_PLIES} plies"))
}
