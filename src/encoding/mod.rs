//! Hashes, bytes, planes, symmetries and action indices, for engines and learners.

mod action;
mod bytes;
mod canonical;
mod hash;
mod planes;
mod symmetry;
pub(crate) mod variant_action;
mod view;

pub use action::ActionSpace;
pub use bytes::FromBytesError;
pub use hash::PositionHash;
pub use symmetry::Symmetry;
pub use view::{MaskLengthError, PlanesLengthError, View};
