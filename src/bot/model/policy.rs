//! A move's *promise*: how likely it is to be the best, as the logarithm of its odds in sixteenths.

use super::layout::{POLICY, POLICY_ONE};
use super::move_features::{self, WallFeatures};
use super::survey::Survey;
use super::weights::WEIGHTS;
use crate::{Move, MoveSet};

/// The difference in promise between two moves, of which one is e times as likely.
pub const ONE: i32 = POLICY_ONE;

/// Gives each of `moves`, which are legal, with its promise.
#[inline]
pub fn rate(survey: &Survey, moves: MoveSet, mut visit: impl FnMut(Move, i32)) {
    let weights = &WEIGHTS[POLICY];
    for to in moves.pawn_moves() {
        let mut promise = 0;
        move_features::for_pawn_move(survey, to, |feature| promise += i32::from(weights[feature]));
        visit(to.into(), promise);
    }
    if !moves.walls().is_empty() {
        let features = WallFeatures::new(survey);
        for wall in moves.walls() {
            let mut promise = 0;
            features.for_wall(wall, |feature| promise += i32::from(weights[feature]));
            visit(wall.into(), promise);
        }
    }
}
