//! What a position is worth inside a search, to the side that moves.

use crate::{Player, Race};

/// Hundredths of a step, or near [`WIN`] a proven result.
pub(super) type Value = i32;

pub(super) const STEP: Value = 100;
pub(super) const DRAW: Value = 0;
/// No estimate is greater.
pub(super) const ALL_BUT_WON: Value = 20_000;
/// Less the plies that it takes, from the root.
pub(super) const WIN: Value = 30_000;
pub(super) const INFINITE: Value = WIN + 1;

pub(super) const fn win_in(plies: usize) -> Value {
    WIN - plies as Value
}

pub(super) const fn is_proven(value: Value) -> bool {
    value.abs() > ALL_BUT_WON
}

/// The plies to the end, if the result is proven.
pub(super) fn plies_to_end(value: Value) -> Option<u16> {
    is_proven(value).then(|| (WIN - value.abs()) as u16)
}

/// The same result, counted from `plies` further down the line.
pub(super) const fn seen_later(value: Value, plies: Value) -> Value {
    if is_proven(value) { value + value.signum() * plies } else { value }
}

/// The value of a race that is `ply` plies from the root.
pub(super) fn of_race(race: Race, mover: Player, ply: usize) -> Value {
    race.winner().zip(race.plies()).map_or(DRAW, |(winner, plies)| {
        let win = win_in(ply + usize::from(plies));
        if winner == mover { win } else { -win }
    })
}

/// Adds to a value that is an estimate. A proven one stays as it is.
pub(super) fn shifted(value: Value, change: Value) -> Value {
    if is_proven(value) { value } else { (value + change).clamp(-ALL_BUT_WON, ALL_BUT_WON) }
}
