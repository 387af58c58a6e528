//! Evaluations that need no training.

use super::layout::{LEAD_PER_LOGIT, Net};
use super::turn_order;
use crate::Player;
use crate::variant::{PathCache, Position, Variant};

/// A wall in hand, in hundredths of a step.
pub const WALL: i32 = 150;
/// The least that a runaway is worth.
pub const RUNAWAY: i32 = 5_000;

/// What a wall in hand is worth in the count that `net` corrects. Short games of self-play teach a net to spend
/// its walls too early where the paths are long, or where two rivals can be walled.
#[inline]
pub fn wall_for(net: Net, position: &Position) -> i32 {
    let side = i32::from(position.size().width() + position.size().height()) / 2;
    WALL + match (net, position.variant()) {
        (Net::TwoPlayer, Variant::Quoridor) => 20 * (side - 9).clamp(0, 3),
        (Net::Teams, _) => 40,
        _ => 0,
    }
}

/// The lead of `player`'s side in hundredths of a step, with a wall in hand worth `wall`. On each side the
/// pawn that is nearest its goal counts for most.
#[inline]
pub fn lead(paths: &PathCache, player: Player, wall: i32) -> i32 {
    let position = paths.position();
    let (side, order) = (position.seating().side_of(player), turn_order(position));
    let wait = 100 / order.len() as i32;
    let (mut nearest, mut totals, mut counts) = ([i32::MAX / 4; 2], [0; 2], [0; 2]);
    for (each, turns) in order.zip(0..) {
        let (whose, to_go) = (usize::from(!side.contains(each)), 100 * distance(paths, each) + wait * turns);
        let walls = i32::from(position.walls_left(each));
        nearest[whose] = nearest[whose].min(to_go);
        // Walls past the tenth are worth a third, and past the fortieth nothing.
        totals[whose] += 4 * wall * (2 * walls.min(10) + walls.min(40)) / 3 - to_go;
        counts[whose] += 1;
    }
    let prospects = |whose: usize| totals[whose] / counts[whose].max(1) - 3 * nearest[whose];
    (prospects(0) - prospects(1)) / 4
}

/// The mover's lead in a *runaway*: of two pawns, one has a step to spare for a jump, and the other no wall
/// to stop it.
#[inline]
pub fn runaway(paths: &PathCache) -> Option<i32> {
    let position = paths.position();
    let mut order = turn_order(position);
    let (2, Some(mover), Some(other)) = (order.len(), order.next(), order.next()) else { return None };
    let escapes = |player, rival, margin| {
        let steps = distance(paths, player);
        let is_clear = position.walls_left(rival) == 0 && steps + margin <= distance(paths, rival);
        is_clear.then_some(RUNAWAY + 40 * (255 - steps))
    };
    escapes(mover, other, 1).or_else(|| escapes(other, mover, 2).map(|lead| -lead))
}

/// What is added to the network's value to make a score, so that a fair share of the chances is no lead.
pub fn handicap(position: &Position) -> i32 {
    // The logarithms of 2 and of 3.
    let thousandths = if position.players().len() == 3 { 693 } else { 1_099 };
    if Net::of(position) == Net::Multiplayer { LEAD_PER_LOGIT * thousandths / 1_000 } else { 0 }
}

/// Keeps any other lead from passing for a runaway, even with noise added. A greater lead stays greater.
#[inline]
pub fn below_runaway(lead: i32) -> i32 {
    const LINEAR: i32 = 3_000;
    let linear = lead.clamp(-LINEAR, LINEAR);
    linear + ((lead - linear) / 16).clamp(-1_500, 1_500)
}

#[inline]
fn distance(paths: &PathCache, player: Player) -> i32 {
    paths.distance(player).map_or(0, i32::from)
}
