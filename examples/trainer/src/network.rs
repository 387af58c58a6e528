//! The bot's value network, in floating point and with its gradient.

use std::array;

use quoridor::Player;
use quoridor::bot::training::position_features::{self, Features};
use quoridor::bot::training::{HIDDEN, LEAD_PER_LOGIT, Layout, Net, Survey, heuristic};
use quoridor::variant::PathCache;

use crate::descent::{Model, add, add_to_rows, dot, sum_of_rows};
use crate::games::sigmoid;

/// A position, and one player's chance of winning from it.
pub struct Outcome {
    /// The features of every pawn, and which of them go to each accumulator.
    features: Box<[u16]>,
    seats: [(u16, u16); 4],
    heuristic_logit: f32,
    chance: f32,
}

impl Outcome {
    pub fn new(net: Net, paths: &PathCache, player: Player, chance: f32) -> Self {
        let (survey, mut one_pawn) = (Survey::new(paths), Features::default());
        let (mut features, mut seats) = (Vec::with_capacity(512), [(0, 0); 4]);
        for (index, seat) in position_features::seats(&survey, player) {
            one_pawn.fill(net, &survey, index);
            let start = features.len() as u16;
            features.extend_from_slice(one_pawn.as_slice());
            seats[seat] = (start, features.len() as u16);
        }
        let wall = heuristic::wall_for(net, paths.position());
        let heuristic_logit = heuristic::lead(paths, player, wall) as f32 / LEAD_PER_LOGIT as f32;
        Self { features: features[..].into(), seats, heuristic_logit, chance }
    }

    fn features(&self, seat: usize) -> &[u16] {
        &self.features[self.seats[seat].0.into()..self.seats[seat].1.into()]
    }
}

pub struct Network<const UNITS: usize, const SEATS: usize>(pub Layout);

impl<const UNITS: usize, const SEATS: usize> Network<UNITS, SEATS> {
    /// The accumulators, the hidden layer and the logit.
    #[inline(always)]
    pub fn forward(&self, sample: &Outcome, weights: &[f32]) -> ([[f32; UNITS]; SEATS], [f32; HIDDEN], f32) {
        let Layout { inputs, hidden, biases, outputs, .. } = self.0.clone();
        let units: [[f32; UNITS]; SEATS] =
            array::from_fn(|seat| sum_of_rows(&weights[inputs.clone()], sample.features(seat)).map(clip));
        let (rows, biases) = (&weights[hidden], &weights[biases]);
        let row = |unit: usize| &rows[unit * UNITS * SEATS..][..UNITS * SEATS];
        let hidden = array::from_fn(|unit| clip(dot(row(unit), units.as_flattened()) + biases[unit]));
        (units, hidden, sample.heuristic_logit + dot(&hidden, &weights[outputs]))
    }
}

impl<const UNITS: usize, const SEATS: usize> Model for Network<UNITS, SEATS> {
    type Sample = Outcome;
    const NAME: &str = "value";
    const RATE: f32 = 0.003;
    const DECAY: f32 = 0.05;

    fn learn(&mut self, sample: &Outcome, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let (layout, (units, hidden, logit)) = (&self.0, self.forward(sample, weights));
        // The slope of the cross-entropy, passed back through each layer.
        let error = sigmoid(logit) - sample.chance;
        add(&mut gradient[layout.outputs.clone()], &hidden, error);
        let mut slopes = [[0.0; UNITS]; SEATS];
        for unit in (0..HIDDEN).filter(|&unit| is_unclipped(hidden[unit])) {
            let slope = error * weights[layout.outputs.start + unit];
            let row = layout.hidden.start + unit * UNITS * SEATS;
            gradient[layout.biases.start + unit] += slope;
            add(&mut gradient[row..][..UNITS * SEATS], units.as_flattened(), slope);
            add(slopes.as_flattened_mut(), &weights[row..][..UNITS * SEATS], slope);
        }
        for (seat, (units, slopes)) in units.iter().zip(&slopes).enumerate() {
            let slopes: [f32; UNITS] =
                array::from_fn(|unit| if is_unclipped(units[unit]) { slopes[unit] } else { 0.0 });
            add_to_rows(&mut gradient[layout.inputs.clone()], sample.features(seat), slopes);
        }
        error * error
    }
}

fn clip(sum: f32) -> f32 {
    sum.clamp(0.0, 1.0)
}

fn is_unclipped(unit: f32) -> bool {
    (unit > 0.0) & (unit < 1.0)
}
