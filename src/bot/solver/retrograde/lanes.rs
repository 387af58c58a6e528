//! Bit slicing: one bit for each of many layouts, so that one operation serves them all.

use core::array;
use core::ops::Not;

use crate::board::operators;

/// One fact about each layout of a batch.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(32))]
pub struct Lanes([u64; 4]);

impl Lanes {
    pub const COUNT: usize = 256;
    pub const NONE: Self = Self([0; 4]);
    pub const ALL: Self = Self([!0; 4]);

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) != 0
    }

    pub fn first(self) -> bool {
        self.0[0] & 1 == 1
    }

    /// From a row of bits for each layout, to a `Lanes` for each bit. There are 64 `facts` for each word of a row.
    pub fn from_rows(rows: &[u64], facts: &mut [Self]) {
        let blocks = facts.as_chunks_mut::<64>().0;
        let words = blocks.len();
        for (word, block) in blocks.iter_mut().enumerate() {
            block.fill(Self::NONE);
            for (row, lane) in rows.chunks_exact(words).zip(0..Self::COUNT) {
                block[lane % 64].0[lane / 64] = row[word];
            }
            transpose(block);
        }
    }

    /// The other way, with each fact given by its number.
    pub fn to_rows(rows: &mut [u64], words: usize, fact: impl Fn(usize) -> Self) {
        for word in 0..words {
            let mut block = array::from_fn(|bit| fact(64 * word + bit));
            transpose(&mut block);
            for (row, lane) in rows.chunks_exact_mut(words).zip(0..Self::COUNT) {
                row[word] = block[lane % 64].0[lane / 64];
            }
        }
    }
}

/// Transposes four squares of 64 by 64 bits at once, by swapping ever smaller corners.
fn transpose(block: &mut [Lanes; 64]) {
    #[inline(always)]
    fn swap_corners<const SIDE: usize>(block: &mut [Lanes; 64]) {
        let low_halves = u64::MAX / ((1 << SIDE) + 1);
        for rows in block.chunks_exact_mut(2 * SIDE) {
            let (upper, lower) = rows.split_at_mut(SIDE);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let change: [u64; 4] =
                    array::from_fn(|word| (upper.0[word] >> SIDE ^ lower.0[word]) & low_halves);
                upper.0 = array::from_fn(|word| upper.0[word] ^ change[word] << SIDE);
                lower.0 = array::from_fn(|word| lower.0[word] ^ change[word]);
            }
        }
    }
    swap_corners::<32>(block);
    swap_corners::<16>(block);
    swap_corners::<8>(block);
    swap_corners::<4>(block);
    swap_corners::<2>(block);
    swap_corners::<1>(block);
}

// `&`, `|` and `^`, word by word.
operators!(#[inline(always)] [] Lanes: |left, with, right| Self(array::from_fn(|word| with(left.0[word], right.0[word]))));

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}
