/// One of `count` places, evenly, given 64 uniformly random bits. The high bits decide.
#[inline]
pub(crate) const fn index_by_lot(random: u64, count: usize) -> usize {
    ((random as u128 * count as u128) >> u64::BITS) as usize
}
