//! The network of `src/bot/model/network.rs`, in floating point and with its gradient.

use std::array;

use quoridor::PathCache;

use crate::descent::Sample;
use crate::games::chance;
use crate::model::layout::*;
use crate::model::survey::Survey;
use crate::model::{position_features, rough};

/// A position, and the mover's chance of winning from it.
pub struct Outcome {
    /// The mover's features, and then the other's.
    features: Box<[u16]>,
    movers: usize,
    rough_logit: f32,
    chance: f32,
}

impl Outcome {
    /// `None` for a position that the network is never asked about.
    pub fn new(paths: &PathCache, chance: f32) -> Option<Self> {
        let survey = rough::runaway(paths).is_none().then(|| Survey::new(paths))?;
        let mut features = Vec::with_capacity(256);
        position_features::for_each(&survey, &survey.mover, &survey.other, |each| features.push(each as u16));
        let movers = features.len();
        position_features::for_each(&survey, &survey.other, &survey.mover, |each| features.push(each as u16));
        let rough_logit = rough::lead(paths) as f32 / LEAD_PER_LOGIT as f32;
        Some(Self { features: features[..].into(), movers, rough_logit, chance })
    }
}

impl Sample for Outcome {
    const NAME: &str = "network";
    const RATE: f32 = 0.003;
    const DECAY: f32 = 0.05;

    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let features: [&[u16]; 2] = self.features.split_at(self.movers).into();
        let inputs = weights[INPUTS].as_chunks::<HALF>().0;
        let joins = weights[JOINS].as_chunks::<{ 2 * HALF }>().0;
        let halves = features.map(|features| {
            let mut sums = [0.0; HALF];
            features.iter().for_each(|&feature| add(&mut sums, &inputs[usize::from(feature)], 1.0));
            sums.map(clip)
        });
        let units = halves.as_flattened();
        let hidden: [f32; HIDDEN] =
            array::from_fn(|unit| clip(dot(&joins[unit], units) + weights[BIASES][unit]));
        let guess = chance(self.rough_logit + dot(&hidden, &weights[OUTPUTS]));

        // The slope of the cross-entropy, passed back through each layer.
        let error = guess - self.chance;
        add(&mut gradient[OUTPUTS], &hidden, error);
        let mut slopes = [0.0; 2 * HALF];
        for unit in (0..HIDDEN).filter(|&unit| is_unclipped(hidden[unit])) {
            let slope = error * weights[OUTPUTS][unit];
            gradient[BIASES][unit] += slope;
            add(&mut gradient[JOINS].as_chunks_mut::<{ 2 * HALF }>().0[unit], units, slope);
            add(&mut slopes, &joins[unit], slope);
        }
        let inputs = gradient[INPUTS].as_chunks_mut::<HALF>().0;
        for ((features, half), slopes) in features.iter().zip(halves).zip(slopes.as_chunks::<HALF>().0) {
            let slopes: [f32; HALF] =
                array::from_fn(|unit| if is_unclipped(half[unit]) { slopes[unit] } else { 0.0 });
            features.iter().for_each(|&feature| add(&mut inputs[usize::from(feature)], &slopes, 1.0));
        }
        error * error
    }
}

fn clip(sum: f32) -> f32 {
    sum.clamp(0.0, 1.0)
}

fn is_unclipped(unit: f32) -> bool {
    unit > 0.0 && unit < 1.0
}

#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32], factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

/// In eight running sums, which fit a vector.
#[inline(always)]
fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        sums = array::from_fn(|lane| sums[lane] + left[lane] * right[lane]);
    }
    sums.iter().sum()
}
