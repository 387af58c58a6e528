//! Files, squares, walls and moves.

use serde::{Deserialize, Serialize};

use super::valid;
use crate::board::{File, Move, Orientation, Square, Wall};

stored!(File as readable char: |file| char::from(b'a' + file.index()),
        |letter| u8::try_from(letter).ok().and_then(File::from_letter).ok_or("a file is a letter from a to p");
    binary u8: |file| file.index(), |index| File::from_index(index).ok_or("a file is an index from 0 to 15"));

stored!(Square as text; binary u8: |square| square.code(), |code| valid(Square::from_code(code)));

stored!(Wall as text; binary (Orientation, Square): |wall| (wall.orientation(), wall.square()),
    |(orientation, square)| valid(Wall::new(square, orientation)));

/// Binary formats store a variant by its place, so this order is fixed.
#[derive(Serialize, Deserialize)]
enum Kind {
    Horizontal,
    Vertical,
    Pawn,
}

stored!(Move as text; binary (Kind, Square):
    |&mv| match mv {
        Move::Pawn(square) => (Kind::Pawn, square),
        Move::Wall(wall) if wall.orientation() == Orientation::Horizontal => (Kind::Horizontal, wall.square()),
        Move::Wall(wall) => (Kind::Vertical, wall.square()),
    },
    |(kind, square)| valid(match kind {
        Kind::Horizontal => Wall::horizontal(square).into(),
        Kind::Vertical => Wall::vertical(square).into(),
        Kind::Pawn => square.into(),
    })
);
