//! Pawn moves given as a direction, as in Lode's notation and QF codes.

use crate::board::Square;
use crate::state::GameState;

/// Files and ranks, each from -1 to 1.
pub(super) type Heading = (i8, i8);

/// Where the player to move lands, legally or not. A step onto a pawn means the jump over it.
pub(super) fn landing(state: &GameState, heading: Heading) -> Square {
    let next = state.pawn_unchecked(state.turn()).offset(heading);
    let is_straight = heading.0 == 0 || heading.1 == 0;
    if is_straight && state.pawn_at(next).is_some() { next.offset(heading) } else { next }
}

pub(super) fn heading(from: Square, to: Square) -> Heading {
    (to.file().cmp(&from.file()) as i8, to.rank().cmp(&from.rank()) as i8)
}
