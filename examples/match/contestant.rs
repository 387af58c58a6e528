use std::error::Error;

use quoridor::{Game, Move};

pub type Fallible<T> = Result<T, Box<dyn Error>>;

pub trait Contestant {
    fn begin_game(&mut self) -> Fallible<()>;

    fn choose(&mut self, game: &Game) -> Fallible<Move>;
}
