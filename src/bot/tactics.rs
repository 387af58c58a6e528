//! Wins in one move, and the moves that could stop one.

use super::model::turn_order;
use crate::variant::{MoveSet, PathCache};
use crate::{Move, Player, Square};

/// For a legal move.
#[inline]
pub(super) fn after(paths: &PathCache, mv: Move) -> PathCache {
    let mut next = *paths;
    next.play_unchecked(mv);
    next
}

/// The pawn move by which `player` would win, were it their turn.
#[inline]
pub(super) fn winning_move(paths: &PathCache, player: Player) -> Option<Square> {
    let position = paths.position();
    // Not even a jump gains more than two steps.
    paths.distance(player).filter(|&distance| distance <= 2)?;
    position.pawn_moves_of(player).iter().find(|&to| position.size().is_goal(player, to))
}

/// If the next player is a rival who is about to win, the legal moves that could stop that. Never empty.
///
/// A wall that stops a jump need not be on anybody's path, but it is always near the pawn.
#[inline]
pub(super) fn defences(paths: &PathCache) -> Option<MoveSet> {
    let position = paths.position();
    let side = position.seating().side_of(position.turn());
    let rival = turn_order(position).nth(1).filter(|&next| !side.contains(next))?;
    let pawn = winning_move(paths, rival).and(position.pawn(rival))?;
    let is_near = |wall: u8, pawn: u8| (wall.saturating_sub(1)..=wall + 2).contains(&pawn);
    let (moves, mut walls) = (position.legal_moves(), position.legal_walls());
    walls.retain(|wall| {
        let square = wall.square();
        is_near(square.file().index(), pawn.file().index())
            && is_near(square.rank().index(), pawn.rank().index())
    });
    Some(MoveSet::new(moves.pawn_moves(), walls)).filter(|near| !near.is_empty()).or(Some(moves))
}
