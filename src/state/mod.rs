//! The standard game's position: the rulebook in its narrow frame.

mod game_state;
mod moves;
mod search;
mod setup;

pub use game_state::GameState;
pub(crate) use search::Search;
pub use setup::Setup;
