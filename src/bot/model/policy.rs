//! The policy network, in integers: how likely each move is to be played.

use super::Survey;
use super::accumulator::{Accumulator, dot, weight};
use super::layout::{Net, POLICY_ONE, POLICY_UNITS};
use super::move_features::{self, WallFeatures};
use crate::Move;
use crate::variant::MoveSet;

/// The difference in logit between two moves, of which one is e times as likely.
pub const LOGIT_ONE: i32 = 16;

/// One layer over the features of the position and of a move.
#[derive(Debug)]
pub struct Policy {
    inputs: &'static [[u8; POLICY_UNITS]],
    outputs: [i16; POLICY_UNITS],
}

impl Policy {
    /// From the contents of the net's file.
    pub fn new(net: Net, weights: &'static [u8]) -> Self {
        let layout = net.layout();
        Self {
            inputs: weights[layout.policy_inputs].as_chunks().0,
            outputs: core::array::from_fn(|unit| weight(weights[layout.policy_outputs.start + unit])),
        }
    }

    /// Gives each of `moves`, which are legal, with its logit.
    #[inline]
    pub fn rate(&self, survey: &Survey, moves: MoveSet, mut visit: impl FnMut(Move, i32)) {
        let inputs = &self.inputs[..move_features::COUNT];
        let mut context = Accumulator::EMPTY;
        move_features::for_position(survey, |feature| context.add(&inputs[feature]));
        for to in moves.pawn_moves() {
            let mut sums = context;
            let prior = move_features::for_pawn_move(survey, to, |feature| sums.add(&inputs[feature]));
            visit(to.into(), self.logit(prior, sums));
        }
        if !moves.walls().is_empty() {
            let features = WallFeatures::new(survey);
            for wall in moves.walls() {
                let mut sums = context;
                let prior = features.for_wall(wall, |feature| sums.add(&inputs[feature]));
                visit(wall.into(), self.logit(prior, sums));
            }
        }
    }

    #[inline(always)]
    fn logit(&self, prior: i32, sums: Accumulator<POLICY_UNITS>) -> i32 {
        prior * LOGIT_ONE
            + dot(&self.outputs, &sums.clipped(i16::MAX)) / (POLICY_ONE * POLICY_ONE / LOGIT_ONE)
    }
}
