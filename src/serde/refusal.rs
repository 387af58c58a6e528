//! The reason for an illegal move: `{"wall_crosses": "e3h"}`, under its code.

use serde::{Deserialize, Serialize};

use super::valid;
use crate::board::variant::Size;
use crate::board::{Player, PlayerSet, Square, Wall};
use crate::rulebook::IllegalMove;

/// Being off a large board has the same code as being off a small one, and so the same form.
#[derive(Serialize, Deserialize)]
#[serde(rename = "IllegalMove", rename_all = "snake_case")]
enum Form {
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

macro_rules! alike {
    ($($reason:ident)+) => {
        stored!(IllegalMove as Form:
            |&reason| match reason {
                IllegalMove::OffBoard(size) => Form::OffBoard(size.into()),
                IllegalMove::OffLargeBoard(size) => Form::OffBoard(size),
                $(IllegalMove::$reason(value) => Form::$reason(value),)+
            },
            |form| valid(match form {
                Form::OffBoard(size) => IllegalMove::off(size),
                $(Form::$reason(value) => IllegalMove::$reason(value),)+
            })
        );
    };
}

alike! {
    GameOver NoWallsLeft WallOverlaps WallCrosses WallSealsPlayer SquareOccupied TooFar NoPawnToJump WallInTheWay
    StraightJumpAvailable
}
