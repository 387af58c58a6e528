//! Hashes, symmetries and action indices, for engines and learners.

mod action;
mod hash;
mod symmetry;

pub use action::{ActionSpace, MaskLengthError};
pub use hash::PositionHash;
pub(crate) use hash::scramble;
pub use symmetry::Symmetry;
