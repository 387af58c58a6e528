//! Gradient descent with Adam's step sizes.

use crate::random::Random;

const BATCH: usize = 512;
/// One sample in so many is kept back, to show whether the fit holds for games it has not seen.
const HELD_OUT: usize = 40;

/// Something to fit weights to.
pub trait Sample {
    const NAME: &str;
    const RATE: f32;
    const DECAY: f32;

    /// The loss. Its slope is added to `gradient`.
    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32;
}

/// Moves `weights` to fit `samples`, keeping each within its limit either way.
pub fn fit<S: Sample>(
    weights: &mut [f32],
    limits: &[f32],
    samples: &mut [S],
    epochs: usize,
    random: &mut Random,
) {
    let (samples, held_out) = samples.split_at_mut(samples.len() - samples.len() / HELD_OUT);
    let [mut gradient, mut momentum, mut variance] = [(); 3].map(|()| vec![0.0_f32; weights.len()]);
    let (steps, mut step) = ((epochs * samples.len().div_ceil(BATCH)) as f32, 0.0);
    for epoch in 1..=epochs {
        random.shuffle(samples);
        let mut loss = 0.0;
        for batch in samples.chunks(BATCH) {
            gradient.fill(0.0);
            loss += f64::from(batch.iter().map(|sample| sample.learn(weights, &mut gradient)).sum::<f32>());
            step += 1.0;
            let rate = S::RATE * (step / 200.0_f32).min(1.0) * (1.0 - step / steps);
            let moments = momentum.iter_mut().zip(&mut variance);
            for (((weight, limit), slope), (momentum, variance)) in
                weights.iter_mut().zip(limits).zip(&gradient).zip(moments)
            {
                // The tiny terms keep unused weights clear of subnormal numbers, which are slow.
                *momentum += 0.1 * (slope - *momentum) + 1e-20;
                *variance += 0.002 * (slope * slope - *variance) + 1e-12;
                *weight -= rate * (*momentum / variance.sqrt() + S::DECAY * *weight);
                *weight = weight.max(-limit).min(*limit);
            }
        }
        let unseen: f32 = held_out.iter().map(|sample| sample.learn(weights, &mut gradient)).sum();
        let (loss, unseen) = (loss / samples.len() as f64, unseen / held_out.len().max(1) as f32);
        eprintln!("{}, epoch {epoch}: loss {loss:.5}, held out {unseen:.5}", S::NAME);
    }
}
