//! Games, records and the referee for the standard game. Each only wraps its namesake for any game,
//! and lends out a `GameState` where that gives a `Position`.
//! `GameState` is in `position`, and the rules are in `rulebook`.

mod game;
mod reader;
mod record;
mod referee;
mod settings;

pub use game::Game;
pub use record::Record;
pub use referee::Referee;
pub use settings::Settings;
