//! Pawn moves given as a direction, as in Lode's notation and QF codes.

use crate::board::Square;
use crate::game::Kept;

/// Files and ranks, each from -1 to 1.
pub(super) type Heading = (i8, i8);

/// The square that the player to move means, legal or not. A step onto a pawn means the jump over it.
pub(super) fn landing(position: &Kept, heading: Heading) -> Square {
    let next = position.pawns()[position.turn()].offset(heading);
    let is_straight = heading.0 == 0 || heading.1 == 0;
    let is_taken = position.players().iter().any(|player| position.pawns()[player] == next);
    if is_straight && is_taken { next.offset(heading) } else { next }
}

pub(super) fn heading(from: Square, to: Square) -> Heading {
    (to.file().cmp(&from.file()) as i8, to.rank().cmp(&from.rank()) as i8)
}
