//! The integer arithmetic that both networks share.

use super::layout::ZERO;

/// `sums`, with the row of weights for each of `features` added.
#[inline(always)]
pub fn accumulate<const UNITS: usize>(
    mut sums: [i16; UNITS],
    rows: &[[u8; UNITS]],
    features: &[u16],
) -> [i16; UNITS] {
    for &feature in features {
        for (sum, &stored) in sums.iter_mut().zip(&rows[usize::from(feature)]) {
            *sum = sum.wrapping_add(stored.into());
        }
    }
    // The weights were added as they are stored, which is corrected once.
    let excess = (features.len() as i16).wrapping_mul(ZERO.into());
    for sum in &mut sums {
        *sum = sum.wrapping_sub(excess);
    }
    sums
}

/// Each sum, kept between 0 and `most`.
#[inline(always)]
pub fn clipped<const UNITS: usize>(mut sums: [i16; UNITS], most: i16) -> [i16; UNITS] {
    for sum in &mut sums {
        *sum = (*sum).max(0).min(most);
    }
    sums
}

#[inline]
pub fn weight(stored: u8) -> i16 {
    i16::from(stored) - i16::from(ZERO)
}

#[inline(always)]
pub fn dot<const LEN: usize>(weights: &[i16; LEN], units: &[i16; LEN]) -> i32 {
    // Nothing overflows, but a check for it would keep a test build from using vectors.
    let products =
        weights.iter().zip(units).map(|(&weight, &unit)| i32::from(weight).wrapping_mul(unit.into()));
    products.fold(0, i32::wrapping_add)
}
