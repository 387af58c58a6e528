//! The rulebook's public faces: [`GameState`] is its narrow frame, and [`Position`] holds either.

mod game_state;
mod game_state_moves;
mod partial_rules;
mod position;
mod position_moves;
mod setup;
mod start;
pub(crate) mod variant_setup;

pub use game_state::GameState;
pub use partial_rules::PartialRules;
pub use position::Position;
pub use setup::Setup;
pub use start::StartError;
