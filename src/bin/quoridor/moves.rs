//! Moves given as arguments.

use std::io;

use quoridor::Move;
use quoridor::notation::{Dialect, RecordErrorKind, printable};
use quoridor::variant::Game;

use crate::game_args::StartArgs;
use crate::output::{Output, Status};

#[derive(clap::Args)]
pub struct MovesArgs {
    /// Moves to play first, apart or in one argument. A player leaves with a word such as -west
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    #[command(flatten)]
    start: StartArgs,
}

impl MovesArgs {
    /// The game after the moves. If one is refused, it complains and gives `None`.
    pub fn game(&self, dialect: Dialect, out: &mut Output) -> io::Result<Option<Game>> {
        let mut game = self.start.game()?;
        for name in self.moves.iter().flat_map(|text| names(text)) {
            if let Err(reason) = play(&mut game, name, dialect) {
                let (ply, name, position) = (game.moves().len() + 1, excerpt(name), game.position());
                let board = position.drawing();
                out.complain(Status::Illegal, format_args!("ply {ply}: `{name}`: {reason}\n\n{board}"));
                return Ok(None);
            }
        }
        Ok(Some(game))
    }
}

/// The words of one argument, which may hold several moves.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';')).filter(|name| !name.is_empty())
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
