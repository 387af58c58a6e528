//! The board as data, so that drawing it takes no parsing.

use alloc::vec::Vec;

use serde::Serialize;

use crate::board::{Move, Player, Square, Wall};
use crate::paths::variant::PathCache;
use crate::position::Position;
use crate::protocol::reply::BySeat;
use crate::referee::variant::Referee;

#[derive(Serialize)]
struct Board<Pawns, Hands, Paths> {
    width: u8,
    height: u8,
    pawns: Pawns,
    walls: Vec<Placed>,
    walls_left: Hands,
    paths: Paths,
    last_move: Option<Played>,
}

#[derive(Serialize)]
struct Placed {
    wall: Wall,
    /// `None` for a wall of the start position.
    by: Option<Player>,
}

#[derive(Clone, Copy, Serialize)]
struct Played {
    seat: Player,
    #[serde(rename = "move")]
    mv: Move,
    /// Where a pawn that moved had stood.
    from: Option<Square>,
}

/// For the referee's own position.
pub(super) fn board(referee: &Referee, position: &Position) -> impl Serialize {
    let mut walls: Vec<_> =
        referee.settings().position().walls().iter().map(|wall| Placed { wall, by: None }).collect();
    let moves = referee.replay(|before, mv| {
        let seat = before.turn();
        if let Move::Wall(wall) = mv {
            walls.push(Placed { wall, by: Some(seat) });
        }
        Played { seat, mv, from: matches!(mv, Move::Pawn(_)).then(|| before.pawns()[seat]) }
    });
    let (last_move, paths) = (moves.last(), PathCache::new(position));
    Board {
        width: position.size().width(),
        height: position.size().height(),
        pawns: BySeat(position, |seat| position.pawn(seat)),
        walls,
        walls_left: BySeat(position, |seat| position.walls_left(seat)),
        paths: BySeat(position, move |seat| {
            position.pawn(seat).map(|_| paths.path(seat).collect::<Vec<_>>())
        }),
        last_move,
    }
}
