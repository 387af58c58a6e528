//! The bot's policy, in floating point, fitted so that the move which was chosen is likely.

use std::array;
use std::ops::Range;

use quoridor::Move;
use quoridor::bot::training::move_features::{self, WallFeatures};
use quoridor::bot::training::{Layout, POLICY_UNITS, Survey};
use quoridor::variant::{PathCache, Position};

use crate::descent::{Model, add, add_to_rows, dot, sum_of_rows};

pub struct Rating {
    pub mv: Move,
    pub logit: f32,
    features: Range<usize>,
    units: [f32; POLICY_UNITS],
}

/// The features of all the moves would fill the memory, so they are found anew for each sample.
pub struct Policy {
    layout: Layout,
    context: Vec<u16>,
    features: Vec<u16>,
    ratings: Vec<Rating>,
}

impl Policy {
    pub fn new(layout: Layout) -> Self {
        Self { layout, context: Vec::new(), features: Vec::new(), ratings: Vec::new() }
    }

    /// Every legal move.
    pub fn forward(&mut self, position: &Position, weights: &[f32]) -> &[Rating] {
        let Self { layout, context, features, ratings } = self;
        let (inputs, outputs) =
            (&weights[layout.policy_inputs.clone()], &weights[layout.policy_outputs.clone()]);
        let paths = PathCache::new(position);
        let survey = Survey::new(&paths);
        context.clear();
        features.clear();
        ratings.clear();
        move_features::for_position(&survey, |feature| context.push(feature as u16));
        let shared: [f32; POLICY_UNITS] = sum_of_rows(inputs, context);
        WallFeatures::with(&survey, |walls| {
            for mv in position.legal_moves() {
                let start = features.len();
                let note = |feature| features.push(feature as u16);
                let prior = match mv {
                    Move::Pawn(to) => move_features::for_pawn_move(&survey, to, note),
                    Move::Wall(wall) => walls.for_wall(wall, note),
                };
                let own: [f32; POLICY_UNITS] = sum_of_rows(inputs, &features[start..]);
                let units = array::from_fn(|unit| (shared[unit] + own[unit]).max(0.0));
                let logit = prior as f32 + dot(&units, &outputs[..POLICY_UNITS]);
                ratings.push(Rating { mv, logit, features: start..features.len(), units });
            }
        });
        ratings
    }
}

impl Model for Policy {
    type Sample = (Position, Move);
    const NAME: &str = "policy";
    const RATE: f32 = 0.015;
    const DECAY: f32 = 0.02;

    fn learn(&mut self, (position, chosen): &Self::Sample, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let best = self.forward(position, weights).iter().map(|rating| rating.logit).fold(f32::MIN, f32::max);
        let odds: Vec<f32> =
            self.ratings.iter().map(|rating| (rating.logit - best).max(-30.0).exp()).collect();
        let (total, layout) = (odds.iter().sum::<f32>(), &self.layout);
        let outputs = &weights[layout.policy_outputs.clone()][..POLICY_UNITS];
        let (mut shared, mut output_slopes, mut loss) = ([0.0; POLICY_UNITS], [0.0; POLICY_UNITS], 0.0);
        for (Rating { mv, features, units, .. }, odds) in self.ratings.iter().zip(odds) {
            let error = odds / total - f32::from(mv == chosen);
            if mv == chosen {
                loss = (total / odds).ln();
            }
            // Most moves are so unlikely that there is nothing to learn from them.
            if error.abs() > 1e-4 {
                let slopes =
                    array::from_fn(|unit| if units[unit] > 0.0 { error * outputs[unit] } else { 0.0 });
                add_to_rows::<POLICY_UNITS>(
                    &mut gradient[layout.policy_inputs.clone()],
                    &self.features[features.clone()],
                    slopes,
                );
                add(&mut shared, &slopes, 1.0);
                add(&mut output_slopes, units, error);
            }
        }
        add_to_rows(&mut gradient[layout.policy_inputs.clone()], &self.context, shared);
        add(&mut gradient[layout.policy_outputs.clone()], &output_slopes, 1.0);
        loss
    }
}
