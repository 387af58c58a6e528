//! A start and its moves. Each thing here is written once for every variant, and the standard
//! game's type wraps it.

mod checkpoints;
mod ending;
mod entry;
mod history;
mod kept;
mod result;
mod standard;
pub(crate) mod variant;
mod visits;

pub use ending::{Ending, ParseEndingError};
pub use entry::{Entry, IllegalEntry, ParseEntryError};
pub(crate) use history::History;
pub(crate) use kept::Kept;
pub use standard::Game;
