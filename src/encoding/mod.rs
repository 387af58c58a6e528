//! Hashes, bytes, planes, symmetries and action indices, for engines and learners.

mod action;
mod bytes;
mod hash;
mod planes;
mod symmetry;
pub(crate) mod variant_action;

pub use action::ActionSpace;
pub use bytes::FromBytesError;
pub use hash::PositionHash;
pub(crate) use hash::scramble;
pub(crate) use planes::Planes;
pub use planes::PlanesLengthError;
pub use symmetry::Symmetry;
pub use variant_action::MaskLengthError;
