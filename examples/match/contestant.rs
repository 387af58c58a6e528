use std::error::Error;

use quoridor::{Game, Move};

pub type Outcome<T> = Result<T, Box<dyn Error>>;

pub trait Contestant {
    fn begin_game(&mut self) -> Outcome<()>;

    fn choose(&mut self, game: &Game) -> Outcome<Move>;
}
