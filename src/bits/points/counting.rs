//! Counting points, and taking them one by one.

use core::num::NonZero;

use super::set::{NARROW, Points, by_word};
use crate::board::Square;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

impl<const FRAME: usize> Points<FRAME> {
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn total_len([first, second]: [Self; 2]) -> usize {
        if cfg!(any(not(target_arch = "x86_64"), target_feature = "popcnt")) {
            return first.len() + second.len();
        }
        // With no instruction to count bits, it is quicker to share the last steps.
        let in_both = |index: usize| {
            let fours = counts_by_fours(first.0[index]) + counts_by_fours(second.0[index]);
            let bytes = (fours & (EACH_BYTE * 0x0f)) + (fours >> 4 & (EACH_BYTE * 0x0f));
            (bytes.wrapping_mul(EACH_BYTE) >> 56) as usize
        };
        (0..FRAME).map(in_both).sum()
    }

    /// The same points with their rows put in order, to be taken one by one.
    #[inline]
    pub const fn in_order(self) -> InOrder<FRAME> {
        let rows_in_a_word = 64 / Self::SIDE as usize;
        let ordered: Self = by_word!(|index| {
            let (mut word, mut place) = (0, 0);
            while place < rows_in_a_word {
                let row = index * rows_in_a_word + place;
                let bits = self.0[row % FRAME] >> (row / FRAME * Self::SIDE as usize) & Self::FIRST_ROW;
                (word, place) = (word | bits << (place * Self::SIDE as usize), place + 1);
            }
            word
        });
        InOrder(if FRAME == NARROW { self.0 } else { ordered.0 })
    }
}

/// Points with bit `rank * SIDE + file` for each. It yields, rank by rank, the squares that they
/// are the north-east corners of.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InOrder<const FRAME: usize>(pub [u64; FRAME]);

impl<const FRAME: usize> Iterator for InOrder<FRAME> {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        self.0.iter_mut().enumerate().find_map(|(index, word)| {
            let bit = NonZero::new(*word)?.trailing_zeros();
            *word &= *word - 1;
            Some(Self::square_of(index, bit))
        })
    }
}

impl<const FRAME: usize> InOrder<FRAME> {
    /// How many there are in two together.
    #[inline]
    pub fn total_len(pair: [Self; 2]) -> usize {
        Points::total_len(pair.map(|points| Points(points.0)))
    }

    /// The square of the point that has `count` before it. The set must have more than that.
    #[inline]
    pub fn at(self, mut count: usize) -> Square {
        let mut index = 0;
        while index + 1 < FRAME
            && let Some(later) = count.checked_sub(self.0[index].count_ones() as usize)
        {
            (count, index) = (later, index + 1);
        }
        Self::square_of(index, nth_bit(self.0[index], count))
    }

    #[inline]
    fn square_of(word: usize, bit: u32) -> Square {
        let number = (word as u32 * u64::BITS + bit) as u8;
        Square::at(number % Points::<FRAME>::SIDE, number / Points::<FRAME>::SIDE)
    }
}

/// Each group of four bits, replaced by how many of them are set.
#[inline]
const fn counts_by_fours(word: u64) -> u64 {
    let pairs = word - (word >> 1 & (EACH_BYTE * 0x55));
    (pairs & (EACH_BYTE * 0x33)) + (pairs >> 2 & (EACH_BYTE * 0x33))
}

/// The place of the set bit that has `count` below it. The word must have more than that.
#[inline]
fn nth_bit(word: u64, count: usize) -> u32 {
    const BYTE_TOPS: u64 = EACH_BYTE << 7;
    // Count the bits of each byte in that byte, then sum those upwards.
    let fours = counts_by_fours(word);
    let running_totals = ((fours + (fours >> 4)) & (EACH_BYTE * 0x0f)).wrapping_mul(EACH_BYTE);
    let bytes_with_more = (running_totals + EACH_BYTE * (127 - count as u64)) & BYTE_TOPS;
    let first_bit = bytes_with_more.trailing_zeros() - 7;
    let in_earlier_bytes = (running_totals << 8 >> first_bit) as u8;
    let mut rest = word >> first_bit;
    for _ in usize::from(in_earlier_bytes)..count {
        rest &= rest - 1;
    }
    first_bit + rest.trailing_zeros()
}
