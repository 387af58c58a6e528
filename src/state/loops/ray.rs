//! The straight line from a pawn to its goal.

use crate::board::{BySquare, Direction, Player, Points, Square, table};

/// The centres of the walls whose half towards `end` crosses the ray of `player`.
#[inline(always)]
pub(super) fn crossed_by(player: Player, pawn: Square, end: Direction) -> Points {
    static CROSSINGS: BySquare<[[Points; 2]; 4]> = table!(|pawn| table!(for player in Player::ALL => {
        let ahead = Points::beyond(pawn, player.goal());
        let [back, forth] = player.goal().sideways();
        [ahead.and(Points::line(pawn, forth)), ahead.and(Points::line(pawn, back))]
    }));
    let [back, forth] = player.goal().sideways();
    let [back_half, forth_half] = CROSSINGS[pawn][player as usize];
    back_half.only_if(end == back) | forth_half.only_if(end == forth)
}

/// The points that the ray passes over as the pawn slides along a rank or a file.
#[inline]
pub(super) fn swept(player: Player, from: Square, to: Square) -> Points {
    let [sideways, _] = player.goal().sideways();
    Points::beyond(from, player.goal()) & (Points::beyond(from, sideways) ^ Points::beyond(to, sideways))
}
