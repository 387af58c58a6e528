//! Mixing bits, and drawing lots with them.

/// Output number `count` of the SplitMix64 generator, started from `seed`.
#[inline]
pub(crate) const fn scramble(seed: u64, count: u64) -> u64 {
    let bits = seed.wrapping_add(count.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// One of `count` places, evenly, given 64 uniformly random bits. The high bits decide.
#[inline]
pub(crate) const fn index_by_lot(random: u64, count: usize) -> usize {
    ((random as u128 * count as u128) >> u64::BITS) as usize
}
