//! A start and its moves.

mod ending;
#[expect(clippy::module_inception, reason = "the layer is named for its main type")]
mod game;
mod history;

pub use ending::{Ending, ParseEndingError};
pub use game::Game;
pub(crate) use history::History;
