//! The policy network, in integers: how likely each move is to be played.

use super::Survey;
use super::accumulator::{accumulate, clipped, dot, weight};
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

    /// The same with nothing learnt: each move has only its prior.
    pub fn untrained(self) -> Self {
        Self { outputs: [0; POLICY_UNITS], ..self }
    }

    /// Gives each of `moves`, which are legal, with its logit.
    #[inline]
    pub fn rate(&self, survey: &Survey, moves: MoveSet, mut visit: impl FnMut(Move, i32)) {
        let mut features = Features::default();
        move_features::for_position(survey, |feature| features.push(feature));
        let context = accumulate([0; POLICY_UNITS], self.inputs, features.as_slice());
        for to in moves.pawn_moves() {
            let mut features = Features::default();
            let prior = move_features::for_pawn_move(survey, to, |feature| features.push(feature));
            visit(to.into(), self.logit(prior, &context, features.as_slice()));
        }
        if !moves.walls().is_empty() {
            WallFeatures::with(survey, |walls| {
                for wall in moves.walls() {
                    let mut features = Features::default();
                    let prior = walls.for_wall(wall, |feature| features.push(feature));
                    visit(wall.into(), self.logit(prior, &context, features.as_slice()));
                }
            });
        }
    }

    /// Inlined, it is not compiled to vectors.
    #[inline(never)]
    fn logit(&self, prior: i32, context: &[i16; POLICY_UNITS], features: &[u16]) -> i32 {
        let units = clipped(accumulate(*context, self.inputs, features), i16::MAX);
        prior * LOGIT_ONE + dot(&self.outputs, &units) / (POLICY_ONE * POLICY_ONE / LOGIT_ONE)
    }
}

/// The features of a position or of a move. A position of four has the most.
#[derive(Default)]
struct Features {
    list: [u16; 16],
    len: usize,
}

impl Features {
    #[inline(always)]
    fn push(&mut self, feature: usize) {
        self.list[self.len] = feature as u16;
        self.len += 1;
    }

    #[inline(always)]
    fn as_slice(&self) -> &[u16] {
        &self.list[..self.len]
    }
}
