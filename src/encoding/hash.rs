use core::fmt;

use crate::board::{Orientation, Square, pad};
use crate::state::GameState;

/// 64 bits that stand for a position: the same on every platform and in every release.
///
/// Any of the bits can index a table. It displays as 16 hexadecimal digits. It is no defence
/// against someone who sets out to make two positions collide.
///
/// ```
/// use quoridor::GameState;
///
/// let hash = GameState::default().position_hash();
/// assert_eq!(hash.to_string(), "ccde86cd441f0a85");
/// assert_eq!(u64::from(hash) % 256, 0x85); // its slot in a table of 256
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionHash(u64);

impl GameState {
    /// The position's hash, worked out afresh in a few nanoseconds. `docs/formats.md` defines it.
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// let start = GameState::default();
    /// let one_way = start.after("a1h".parse()?)?.after("h8v".parse()?)?;
    /// let another = start.after("h8v".parse()?)?.after("a1h".parse()?)?;
    /// assert_eq!(one_way.position_hash(), another.position_hash());
    /// assert_ne!(one_way.position_hash(), start.position_hash());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn position_hash(&self) -> PositionHash {
        let walls = self.walls();
        let [pawns, hands] = [self.0.pawns().0.map(Square::code), self.0.hands().0].map(u32::from_le_bytes);
        PositionHash(
            scramble(walls.centres(Orientation::Horizontal).bits(), 1)
                ^ scramble(walls.centres(Orientation::Vertical).bits(), 2)
                ^ scramble(u64::from(pawns) | u64::from(hands) << 32, 3)
                ^ scramble(self.turn() as u64 | u64::from(self.size().far_corner().code()) << 8, 4),
        )
    }
}

/// Output number `count` of the SplitMix64 generator, started from `seed`.
#[inline]
pub(crate) const fn scramble(seed: u64, count: u64) -> u64 {
    let bits = seed.wrapping_add(count.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

impl From<PositionHash> for u64 {
    #[inline]
    fn from(hash: PositionHash) -> Self {
        hash.0
    }
}

impl From<u64> for PositionHash {
    #[inline]
    fn from(bits: u64) -> Self {
        Self(bits)
    }
}

impl fmt::Display for PositionHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{:016x}", self.0))
    }
}
