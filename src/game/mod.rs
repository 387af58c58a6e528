//! A start and its moves, in any variant.

mod ending;
mod entry;
mod game;
mod history;
mod kept;
mod result;
mod visits;

pub use ending::{Ending, ParseEndingError};
pub use entry::{Entry, IllegalEntry, ParseEntryError};
pub use game::Game;
pub(crate) use history::History;
pub(crate) use kept::Kept;
