//! The value network, in integers. It corrects the heuristic count of steps and walls.

use alloc::vec::Vec;

use super::accumulator::{accumulate, clipped, dot, weight};
use super::layout::*;
use super::position_features::{self, Features};
use super::{Survey, heuristic};
use crate::Player;

/// An accumulator for each pawn, one hidden layer, and one output.
#[derive(Debug)]
pub struct Network {
    net: Net,
    inputs: &'static [u8],
    hidden: Vec<i16>,
    biases: [i16; HIDDEN],
    outputs: [i16; HIDDEN],
}

impl Network {
    /// From the contents of the net's file.
    pub fn new(net: Net, weights: &'static [u8]) -> Self {
        let Layout { inputs, hidden, biases, outputs, .. } = net.layout();
        let row = |start: usize| core::array::from_fn(|unit| weight(weights[start + unit]));
        Self {
            net,
            inputs: &weights[inputs],
            hidden: weights[hidden].iter().copied().map(weight).collect(),
            biases: row(biases.start),
            outputs: row(outputs.start),
        }
    }

    /// The lead of `player`'s side, in hundredths of a step.
    pub fn eval(&self, survey: &Survey, player: Player) -> i32 {
        let correction = match (self.net.units(), self.net.seats()) {
            (64, _) => self.output::<64, 128>(survey, player),
            (_, 2) => self.output::<32, 64>(survey, player),
            _ => self.output::<32, 128>(survey, player),
        };
        let wall = heuristic::wall_for(self.net, survey.position());
        heuristic::below_runaway(heuristic::lead(survey.paths, player, wall) + correction)
    }

    fn output<const UNITS: usize, const ALL_UNITS: usize>(&self, survey: &Survey, player: Player) -> i32 {
        let (rows, mut units) = (self.inputs.as_chunks::<UNITS>().0, [0; ALL_UNITS]);
        let mut features = Features::default();
        for (index, seat) in position_features::seats(survey, player) {
            features.fill(self.net, survey, index);
            units.as_chunks_mut().0[seat] = units_of_pawn(rows, features.as_slice());
        }
        let mut sums = [0; HIDDEN];
        for (sum, row) in sums.iter_mut().zip(self.hidden.as_chunks().0) {
            *sum = dot(row, &units);
        }
        // In a loop of its own, the clipping is done in vectors and has no branch.
        let hidden = core::array::from_fn(|unit| {
            let sum = sums[unit] + i32::from(self.biases[unit]) * INPUT_ONE + HIDDEN_ONE / 2;
            ((sum >> HIDDEN_ONE.ilog2()) as i16).max(0).min(INPUT_ONE as i16)
        });
        dot(&self.outputs, &hidden) * LEAD_PER_LOGIT / (INPUT_ONE * OUTPUT_ONE)
    }
}

/// A function of its own keeps the sums in registers.
#[inline(never)]
fn units_of_pawn<const UNITS: usize>(rows: &[[u8; UNITS]], features: &[u16]) -> [i16; UNITS] {
    clipped(accumulate([0; UNITS], rows, features), INPUT_ONE as i16)
}
