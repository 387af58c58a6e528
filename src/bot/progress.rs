//! What makes games end. The rules have no draw, and a bot may be sent positions with no history.
//!
//! Walls run out, so a game goes on for ever only if pawns *stall*: move without getting nearer their goals.

use core::cmp::Reverse;

use super::model::Net;
use super::value::{STEP, Value};
use crate::Move;
use crate::variant::{PathCache, Position};

const MOST_PENALTY: Value = 20 * STEP;

/// By how much a stall must beat every other move to be played. `earlier` has the positions since the last
/// wall, and is `None` if the game's history is not known.
pub(super) fn stall_penalty(position: &Position, earlier: Option<&[Position]>) -> Value {
    let mover = position.turn();
    let Some(earlier) = earlier else {
        // The game ends as long as one pawn keeps advancing. So with two players only one is penalised: the
        // one with more walls, who has less need to wait or turn back.
        let rank = |player| (Reverse(position.walls_left(player)), position.distance(player), player);
        let is_first = position.players().iter().all(|player| rank(mover) <= rank(player));
        let has_two_pawns = matches!(Net::of(position), Net::Standard | Net::TwoPlayer);
        return if is_first || !has_two_pawns { 6 * STEP } else { 0 };
    };
    let later = earlier.iter().skip(1).chain([position]);
    let moves = earlier.iter().zip(later).filter(|(before, _)| before.turn() == mover);
    let stalls =
        moves.filter(|(before, after)| after.distance(mover) >= before.distance(mover)).count() as Value;
    (stalls * stalls * STEP / 10).min(MOST_PENALTY)
}

pub(super) fn is_stall(paths: &PathCache, mv: Move) -> bool {
    let mover = paths.position().turn();
    matches!(mv, Move::Pawn(_)) && paths.distances_after(mv).get(mover) >= paths.distance(mover)
}
