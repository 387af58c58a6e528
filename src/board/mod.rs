//! The words of the game, their names as text, and their bit sets.
//!
//! Boards lie in *frames*, which [`points`] defines. A standard [`Size`] or [`Rules`] wraps its
//! namesake in [`variant`]: `widened` unwraps it, and `narrowed` wraps one that is known to be standard.

mod cutting;
mod direction;
mod hops;
mod lot;
mod move_list;
mod move_set;
mod moves;
mod name;
mod orientation;
mod padding;
mod passages;
mod pawn_moves;
mod player;
mod player_count;
mod player_set;
mod points;
mod rules;
mod rules_error;
mod set_macros;
mod size;
mod square;
mod squares;
mod table;
pub(crate) mod variant;
mod wall;
mod wall_set;
mod walls;

pub use direction::Direction;
pub(crate) use hops::Hops;
pub(crate) use lot::index_by_lot;
pub use move_list::{MoveList, MoveListIter};
pub use move_set::{MoveSet, MoveSetIter};
pub use moves::Move;
pub use name::ParseMoveError;
pub(crate) use orientation::ByOrientation;
pub use orientation::Orientation;
pub(crate) use padding::pad;
pub(crate) use passages::{PassageLanes, Passages};
pub use pawn_moves::{PawnMoves, PawnMovesIter};
pub(crate) use player::ByPlayer;
pub use player::{ParsePlayerError, Player};
pub use player_count::PlayerCount;
pub use player_set::{PlayerSet, PlayerSetIter};
pub(crate) use points::{InOrder, NARROW, Points, WIDE, by_square};
pub use rules::Rules;
pub use rules_error::RulesError;
pub(crate) use set_macros::{move_set_body, set_traits, wall_set_body};
pub use size::Size;
pub use square::{File, Rank, Square};
pub(crate) use squares::{Shade, Squares};
pub(crate) use table::{BySquare, table};
pub use wall::Wall;
pub use wall_set::{WallSet, WallSetIter};
pub(crate) use walls::{Walls, WallsIter};
