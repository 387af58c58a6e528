//! Hashes, bytes, planes, symmetries and action indices, for engines and learners.

mod action;
mod bytes;
mod hash;
mod planes;
mod symmetry;

pub use action::{ActionSpace, MaskLengthError};
pub use bytes::FromBytesError;
pub use hash::PositionHash;
pub(crate) use hash::scramble;
pub use planes::PlanesLengthError;
pub use symmetry::Symmetry;
