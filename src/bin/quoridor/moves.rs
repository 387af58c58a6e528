//! Moves given as arguments.

use quoridor::Move;
use quoridor::notation::{Dialect, RecordErrorKind, printable};
use quoridor::variant::Game;

/// The words of one argument, which may hold several moves.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';')).filter(|name| !name.is_empty())
}

/// Plays them up to the first that is refused, and says why it is.
pub fn play_all(game: &mut Game, arguments: &[String], dialect: Dialect) -> Result<(), String> {
    arguments.iter().flat_map(|text| names(text)).try_for_each(|name| {
        play(game, name, dialect)
            .map_err(|reason| format!("ply {}: `{}`: {reason}", game.moves().len() + 1, excerpt(name)))
    })
}

fn play(game: &mut Game, name: &str, dialect: Dialect) -> Result<(), RecordErrorKind> {
    Ok(game.enter(dialect.read_entry(name, &game.position())?)?)
}

/// The start of what was typed for a move, safe to print.
pub fn excerpt(name: &str) -> String {
    printable(&name.chars().take(24).collect::<String>()).to_string()
}

pub fn spaced(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
