use super::layout::ZERO;

/// A sum of rows of weights. It adds them as they are stored, and corrects for that once, at the end.
#[derive(Clone, Copy)]
pub struct Accumulator<const UNITS: usize> {
    sums: [i16; UNITS],
    rows: i16,
}

impl<const UNITS: usize> Accumulator<UNITS> {
    pub const EMPTY: Self = Self { sums: [0; UNITS], rows: 0 };

    #[inline(always)]
    pub fn add(&mut self, row: &[u8; UNITS]) {
        for (sum, &weight) in self.sums.iter_mut().zip(row) {
            *sum = sum.wrapping_add(weight.into());
        }
        self.rows += 1;
    }

    /// Each sum, kept between 0 and `most`.
    #[inline(always)]
    pub fn clipped(mut self, most: i16) -> [i16; UNITS] {
        let excess = self.rows.wrapping_mul(ZERO.into());
        for sum in &mut self.sums {
            *sum = sum.wrapping_sub(excess).max(0).min(most);
        }
        self.sums
    }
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
