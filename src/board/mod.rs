//! The words of the game, their names as text, and their bit sets.

mod direction;
mod move_list;
mod move_set;
mod moves;
mod name;
mod passages;
mod pawn_moves;
mod player;
mod points;
mod rules;
mod size;
mod square;
mod squares;
mod table;
mod wall;
mod wall_set;

pub(crate) use direction::Direction;
pub use move_list::{MoveList, MoveListIter};
pub use move_set::{MoveSet, MoveSetIter};
pub use moves::Move;
pub use name::ParseMoveError;
pub(crate) use passages::{PassageLanes, Passages};
pub(crate) use pawn_moves::Hops;
pub use pawn_moves::{PawnMoves, PawnMovesIter};
pub(crate) use player::ByPlayer;
pub use player::{ParsePlayerError, Player, PlayerCount, PlayerSet};
pub(crate) use points::Points;
pub use rules::{Rules, RulesError};
pub use size::Size;
pub use square::{File, Rank, Square};
pub(crate) use squares::{Shade, Squares};
pub(crate) use table::{BySquare, table};
pub(crate) use wall::ByOrientation;
pub use wall::{Orientation, Wall};
pub use wall_set::{WallSet, WallSetIter};
