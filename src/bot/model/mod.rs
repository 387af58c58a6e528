//! The evaluation of positions and moves. `examples/trainer` makes the weights.

mod accumulator;
mod feature;
pub mod heuristic;
pub mod layout;
pub mod move_features;
mod network;
pub mod policy;
pub mod position_features;
mod survey;
mod view;

pub use layout::Net;
pub use network::Network;
pub use policy::Policy;
pub use survey::{Survey, turn_order};
