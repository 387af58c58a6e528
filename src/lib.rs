//! The rules of Quoridor.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod board;
mod encoding;
mod paths;
mod state;

pub use board::{
    File, Move, MoveSet, MoveSetIter, Orientation, ParseMoveError, ParsePlayerError, PawnMoves,
    PawnMovesIter, Player, PlayerCount, PlayerSet, Rank, Rules, RulesError, Size, Square, Wall, WallSet,
    WallSetIter,
};
pub use encoding::{ActionSpace, MaskLengthError, PositionHash, Symmetry};
pub use paths::{DistanceMap, Path, PathCache};
pub use state::{GameState, IllegalMove, ParsePositionError, PositionErrorKind, Setup, SetupError};
