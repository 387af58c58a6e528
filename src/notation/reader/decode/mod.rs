//! The first stage: bytes to lines of text, each with its place. It knows nothing of moves.

mod lines;
mod source;
mod utf16;

pub(super) use lines::{Input, Line, Lines};
pub use source::{InMemory, Source};
#[cfg(feature = "std")]
pub use {source::Streamed, utf16::decoded};
