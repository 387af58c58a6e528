//! The public sets of moves and walls. A standard set holds the narrow frame's bits, and its namesake
//! in `variant` those of either frame.

mod cutting;
mod move_list;
mod move_set;
mod moves;
mod pawn_moves;
mod variant_move_set;
mod variant_wall_set;
mod wall_set;

pub use move_list::{MoveList, MoveListIter};
pub use move_set::{MoveSet, MoveSetIter};
pub use pawn_moves::{PawnMoves, PawnMovesIter};
pub use wall_set::{WallSet, WallSetIter};

pub(crate) mod variant {
    pub use super::move_list::{WideList as MoveList, WideListIter as MoveListIter};
    pub use super::variant_move_set::{MoveSet, MoveSetIter};
    pub use super::variant_wall_set::{WallSet, WallSetIter};
}
