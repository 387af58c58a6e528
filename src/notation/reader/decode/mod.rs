//! The first stage: bytes to lines of text, each with its place. It knows nothing of moves.

mod encoding;
mod lines;
mod source;

pub(super) use lines::{Input, Line, Lines};
#[cfg(feature = "std")]
pub use source::Streamed;
pub use source::{InMemory, Source};
