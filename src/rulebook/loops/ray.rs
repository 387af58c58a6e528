//! The straight line from a pawn to its goal.

use crate::board::{Direction, Player, Points, Square, by_square};

/// The centres of the walls whose half towards `end` crosses the ray of `player`.
#[inline(always)]
pub(super) fn crossed_by<const FRAME: usize>(player: Player, pawn: Square, end: Direction) -> Points<FRAME> {
    let [back, forth] = player.goal().sideways();
    if end == back {
        by_square!(|pawn, player in Player::ALL| alongside(player, pawn, player.goal().sideways()[1]))
    } else if end == forth {
        by_square!(|pawn, player in Player::ALL| alongside(player, pawn, player.goal().sideways()[0]))
    } else {
        Points::EMPTY
    }
}

/// The points on one side of the ray.
#[inline(always)]
const fn alongside<const FRAME: usize>(player: Player, pawn: Square, side: Direction) -> Points<FRAME> {
    Points::beyond(pawn, player.goal()).and(Points::line(pawn, side))
}

/// The points that the ray passes over as the pawn slides along a rank or a file.
#[inline]
pub(super) fn swept<const FRAME: usize>(player: Player, from: Square, to: Square) -> Points<FRAME> {
    let [sideways, _] = player.goal().sideways();
    Points::beyond(from, player.goal()) & (Points::beyond(from, sideways) ^ Points::beyond(to, sideways))
}
