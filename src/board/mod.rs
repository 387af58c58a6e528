//! The words of the game, and their names as text.
//!
//! A standard [`Size`] or [`Rules`] wraps its namesake in [`variant`]: `widened` unwraps it, and
//! `narrowed` wraps one that is known to be standard.

mod by_name;
mod compared_by;
mod direction;
mod moves;
mod name;
mod operators;
mod orientation;
mod player;
mod player_count;
mod player_set;
mod random;
mod rules;
mod rules_error;
mod set_traits;
mod size;
mod square;
mod table;
mod text_buffer;
pub(crate) mod variant;
mod wall;

pub(crate) use by_name::by_name;
pub(crate) use compared_by::compared_by;
pub use direction::Direction;
pub use moves::Move;
pub use name::ParseMoveError;
pub(crate) use operators::operators;
pub(crate) use orientation::ByOrientation;
pub use orientation::Orientation;
pub(crate) use player::ByPlayer;
pub use player::{ParsePlayerError, Player};
pub use player_count::PlayerCount;
pub use player_set::{PlayerSet, PlayerSetIter};
pub(crate) use random::{index_by_lot, scramble};
pub use rules::Rules;
pub use rules_error::RulesError;
pub(crate) use set_traits::{iterator_by_field, set_traits};
pub use size::Size;
pub use square::{File, Rank, Square};
pub(crate) use table::{BySquare, table};
pub(crate) use text_buffer::{TextBuffer, pad};
pub use wall::Wall;
