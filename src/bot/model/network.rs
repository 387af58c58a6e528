//! A small network, in integers, that corrects the rough count of steps and walls.

use super::layout::*;
use super::survey::{Route, Survey};
use super::weights::WEIGHTS;
use super::{position_features, rough};
use crate::Size;

/// The mover's lead, in hundredths of a step.
pub fn evaluate(survey: &Survey) -> i32 {
    let correction = if survey.state().size() == Size::default() { correction(survey) } else { 0 };
    (rough::lead(survey.paths) + correction).clamp(1 - rough::RUNAWAY, rough::RUNAWAY - 1)
}

fn correction(survey: &Survey) -> i32 {
    let halves = [half(survey, &survey.mover, &survey.other), half(survey, &survey.other, &survey.mover)];
    let joins = WEIGHTS[JOINS].as_chunks::<{ 2 * HALF }>().0;
    let mut output = 0;
    for ((joins, &bias), &weight) in joins.iter().zip(&WEIGHTS[BIASES]).zip(&WEIGHTS[OUTPUTS]) {
        let sum = dot(joins, halves.as_flattened()) + i32::from(bias) * INPUT_ONE;
        output += (sum / JOIN_ONE).clamp(0, INPUT_ONE) * i32::from(weight);
    }
    output * LEAD_PER_LOGIT / (INPUT_ONE * OUTPUT_ONE)
}

fn half(survey: &Survey, own: &Route, rival: &Route) -> [i16; HALF] {
    let inputs = WEIGHTS[INPUTS].as_chunks::<HALF>().0;
    let mut sums = [0; HALF];
    position_features::for_each(
        survey,
        own,
        rival,
        #[inline(always)]
        |feature| sums = core::array::from_fn(|unit| sums[unit] + inputs[feature][unit]),
    );
    sums.map(|sum| sum.clamp(0, INPUT_ONE as i16))
}

#[inline]
fn dot(weights: &[i16], units: &[i16]) -> i32 {
    weights.iter().zip(units).map(|(&weight, &unit)| i32::from(weight) * i32::from(unit)).sum()
}
