//! The straight line from a pawn to its goal.

use crate::bits::{Points, by_square};
use crate::board::{Direction, Player, Square};

/// The centres of the walls whose half towards `end` crosses the ray of `player`.
#[inline(always)]
pub(super) fn crossed_by<const FRAME: usize>(player: Player, pawn: Square, end: Direction) -> Points<FRAME> {
    /// Each player's half walls towards the west or south, and then the east or north.
    const HALVES: [usize; 8] = [0, 1, 2, 3, 4, 5, 6, 7];
    let [back, forth] = player.goal().sideways();
    if end != back && end != forth {
        return Points::EMPTY;
    }
    let half = 2 * player.index() + usize::from(end == forth);
    by_square!(|pawn, half in HALVES| {
        let goal = Player::ALL[half / 2].goal();
        // A half that crosses the ray has its centre on the other side.
        Points::beyond(pawn, goal).and(Points::line(pawn, goal.sideways()[1 - half % 2]))
    })
}

/// The points that the ray passes over as the pawn slides along a rank or a file.
#[inline]
pub(super) fn swept<const FRAME: usize>(player: Player, from: Square, to: Square) -> Points<FRAME> {
    let [sideways, _] = player.goal().sideways();
    Points::beyond(from, player.goal()) & (Points::beyond(from, sideways) ^ Points::beyond(to, sideways))
}
