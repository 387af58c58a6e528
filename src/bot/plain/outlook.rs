//! Who is ahead in any game, and which walls could change that.

use crate::bot::model::walls_across;
use crate::bot::value::{ALL_BUT_WON, STEP, Value};
use crate::variant::{Position, WallSet};
use crate::{Player, PlayerSet, Square, Wall};

const WALL: Value = STEP * 3 / 2;
/// Only so many steps of a path are looked at, however long it is.
const STEPS_WATCHED: usize = 12;

/// How far `side` is ahead of the others.
pub fn lead(position: &Position, side: PlayerSet) -> Value {
    let strength = |is_ours: bool| {
        let (mut nearest, mut steps, mut walls, mut count) = (Value::from(u8::MAX), 0, 0, 0);
        for player in position.players().iter().filter(|&player| side.contains(player) == is_ours) {
            let distance = position.distance(player).map_or(0, Value::from);
            nearest = nearest.min(distance);
            steps += distance;
            walls += Value::from(position.walls_left(player));
            count += 1;
        }
        // The pawn that is nearest its goal counts for most, but the others may yet overtake it.
        (WALL * walls - STEP * steps / 4) / count.max(1) - STEP * nearest * 3 / 4
    };
    (strength(true) - strength(false)).clamp(-ALL_BUT_WON / 2, ALL_BUT_WON / 2)
}

/// The legal walls across the path of the mover's most dangerous rival, taking everyone outside
/// `side` to be in league.
pub fn walls_across_a_rival(position: &Position, side: PlayerSet) -> WallSet {
    let legal = position.legal_walls();
    let is_rival = |&player: &Player| side.contains(player) != side.contains(position.turn());
    let rivals = position.players().iter().filter(is_rival).filter(|_| !legal.is_empty());
    let mut others = legal;
    if let Some(rival) = rivals.min_by_key(|&rival| position.distance(rival))
        && let Some(mut from) = position.pawn(rival)
    {
        for to in position.path(rival).take(STEPS_WATCHED) {
            walls_in_the_way(from, to).for_each(|wall| others.remove(wall));
            from = to;
        }
    }
    legal - others
}

/// For a diagonal step, the walls across either way round the corner.
fn walls_in_the_way(from: Square, to: Square) -> impl Iterator<Item = Wall> {
    let elbows = [Square::new(from.file(), to.rank()), Square::new(to.file(), from.rank())];
    let legs = elbows.into_iter().flat_map(move |elbow| [(from, elbow), (elbow, to)]);
    legs.filter(|(from, to)| from != to).flat_map(|(from, to)| walls_across(from, to))
}
