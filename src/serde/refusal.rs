//! The reason for an illegal move: `{"wall_crosses": "e3h"}`, under its code.

use crate::board::{Player, PlayerSet, Size, Square, Wall};
use crate::state::IllegalMove;

by_variant! {
    IllegalMove as "IllegalMove":
    GameOver(Player),
    OffBoard(Size),
    NoWallsLeft(Player),
    WallOverlaps(Wall),
    WallCrosses(Wall),
    WallSealsPlayer(PlayerSet),
    SquareOccupied(Player),
    TooFar(Square),
    NoPawnToJump(Square),
    WallInTheWay(Wall),
    StraightJumpAvailable(Square),
}
