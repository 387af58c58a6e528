//! The rules of Quoridor.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod board;
mod encoding;
#[cfg(feature = "alloc")]
mod game;
#[cfg(feature = "alloc")]
pub mod notation;
mod paths;
#[cfg(feature = "alloc")]
pub mod referee;
#[cfg(feature = "serde")]
mod serde;
mod state;

pub use board::{
    File, Move, MoveSet, MoveSetIter, Orientation, ParseMoveError, ParsePlayerError, PawnMoves,
    PawnMovesIter, Player, PlayerCount, PlayerSet, Rank, Rules, RulesError, Size, Square, Wall, WallSet,
    WallSetIter,
};
pub use encoding::{ActionSpace, MaskLengthError, PositionHash, Symmetry};
#[cfg(feature = "alloc")]
pub use game::{Ending, Game, ParseEndingError};
pub use paths::{DistanceMap, Path, PathCache};
pub use state::{GameState, IllegalMove, ParsePositionError, PositionErrorKind, Setup, SetupError};
