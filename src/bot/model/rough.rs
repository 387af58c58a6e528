//! Judgements that need no fitting.

use crate::{PathCache, Player};

/// The mover's lead in hundredths of a step, with a wall in hand worth a step and a half.
#[inline]
pub fn lead(paths: &PathCache) -> i32 {
    let prospects =
        |player| 150 * i32::from(paths.state().walls_left(player).min(20)) - 100 * distance(paths, player);
    let mover = paths.state().turn();
    prospects(mover) - prospects(mover.opposite()) + 50
}

/// The mover's lead in a *runaway*: one player has a step to spare for a jump, and the other no wall to
/// stop them.
#[inline]
pub fn runaway(paths: &PathCache) -> Option<i32> {
    let (mover, other) = (paths.state().turn(), paths.state().turn().opposite());
    let escapes = |player: Player, margin| {
        let steps = distance(paths, player);
        let is_clear = steps + margin <= distance(paths, player.opposite());
        (is_clear && paths.state().walls_left(player.opposite()) == 0).then_some(RUNAWAY + 50 * (81 - steps))
    };
    escapes(mover, 1).or_else(|| escapes(other, 2).map(|lead| -lead))
}

/// The least that a runaway is worth.
pub const RUNAWAY: i32 = 5_000;

#[inline]
fn distance(paths: &PathCache, player: Player) -> i32 {
    paths.distance(player).map_or(0, i32::from)
}
