//! Gradient descent with AdamW, and the arithmetic that both networks need.

use std::array;

use fastrand::Rng;

const BATCH: usize = 1024;
/// One sample in so many is kept back, to show whether the fit holds for games that it has not seen.
const HELD_OUT: usize = 40;

/// How far a fit goes.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub epochs: usize,
    /// A share of the learning rate that suits random weights.
    pub rate: f32,
}

/// A network in floating point.
pub trait Model {
    type Sample;
    const NAME: &str;
    const RATE: f32;
    const DECAY: f32;

    /// The loss on one sample. Its slope is added to `gradient`.
    fn learn(&mut self, sample: &Self::Sample, weights: &[f32], gradient: &mut [f32]) -> f32;
}

/// Moves `weights` to fit `samples`, keeping each within its limit either way. The first samples are held out.
pub fn fit<M: Model>(
    mut model: M,
    weights: &mut [f32],
    limits: &[f32],
    samples: &mut [M::Sample],
    Schedule { epochs, rate }: Schedule,
    rng: &mut Rng,
) {
    let (held_out, samples) = samples.split_at_mut(samples.len() / HELD_OUT);
    let [mut gradient, mut momentum, mut variance] = [(); 3].map(|()| vec![0.0_f32; weights.len()]);
    let (steps, mut step) = ((epochs * samples.len().div_ceil(BATCH)) as f32, 0.0);
    eprintln!("{}, before: held out {:.5}", M::NAME, mean_loss(&mut model, held_out, weights));
    for epoch in 1..=epochs {
        rng.shuffle(samples);
        let mut loss = 0.0;
        for batch in samples.chunks(BATCH) {
            gradient.fill(0.0);
            loss += f64::from(
                batch.iter().map(|sample| model.learn(sample, weights, &mut gradient)).sum::<f32>(),
            );
            step += 1.0;
            let rate = rate * M::RATE * (step / 200.0_f32).min(1.0) * (1.0 - step / steps);
            let moments = momentum.iter_mut().zip(&mut variance);
            for (((weight, limit), slope), (momentum, variance)) in
                weights.iter_mut().zip(limits).zip(&gradient).zip(moments)
            {
                // The tiny terms keep unused weights clear of subnormal numbers, which are slow.
                *momentum += 0.1 * (slope - *momentum) + 1e-20;
                *variance += 0.002 * (slope * slope - *variance) + 1e-12;
                *weight -= rate * (*momentum / variance.sqrt() + M::DECAY * *weight);
                *weight = weight.max(-limit).min(*limit);
            }
        }
        let (loss, unseen) = (loss / samples.len() as f64, mean_loss(&mut model, held_out, weights));
        eprintln!("{}, epoch {epoch}: loss {loss:.5}, held out {unseen:.5}", M::NAME);
    }
}

fn mean_loss<M: Model>(model: &mut M, samples: &[M::Sample], weights: &[f32]) -> f32 {
    let mut gradient = vec![0.0; weights.len()];
    let total: f32 = samples.iter().map(|sample| model.learn(sample, weights, &mut gradient)).sum();
    total / samples.len().max(1) as f32
}

#[inline(always)]
pub fn add(sums: &mut [f32], terms: &[f32], factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

/// The sum of some rows of a table.
#[inline(always)]
pub fn sum_of_rows<const LEN: usize>(table: &[f32], rows: &[u16]) -> [f32; LEN] {
    let table = table.as_chunks::<LEN>().0;
    rows.iter().fold([0.0; LEN], |sums, &row| {
        let row = &table[usize::from(row)];
        array::from_fn(|unit| sums[unit] + row[unit])
    })
}

#[inline(always)]
pub fn add_to_rows<const LEN: usize>(table: &mut [f32], rows: &[u16], terms: [f32; LEN]) {
    let table = table.as_chunks_mut::<LEN>().0;
    for &row in rows {
        let row = &mut table[usize::from(row)];
        *row = array::from_fn(|unit| row[unit] + terms[unit]);
    }
}

/// In running sums that fit a vector. The length is a multiple of 16.
#[inline(always)]
pub fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut sums = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        sums = array::from_fn(|lane| sums[lane] + left[lane] * right[lane]);
    }
    let sums: [f32; 8] = array::from_fn(|lane| sums[lane] + sums[lane + 8]);
    (0..4).map(|lane| sums[lane] + sums[lane + 4]).sum()
}
