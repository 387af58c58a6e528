//! The fitted judgement of positions and moves in a game of two. `examples/fit` makes its weights.

mod feature;
mod layout;
mod move_features;
mod network;
pub(super) mod policy;
mod position_features;
pub(super) mod rough;
mod survey;
mod weights;

pub(super) use network::evaluate;
pub(super) use survey::{Survey, walls_across};
