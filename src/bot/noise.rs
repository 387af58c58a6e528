//! All the chance in the bot's play. It is a function of the seed and of what is being decided.

use super::value::Value;
use crate::Wall;

#[derive(Clone, Copy, Debug)]
pub(super) struct Noise(u64);

impl Noise {
    pub fn new(seed: u64) -> Self {
        Self(0).mix(seed)
    }

    /// Unrelated noise for each `subject`.
    #[inline]
    pub fn mix(self, subject: u64) -> Self {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let bits = (self.0 ^ subject).wrapping_add(ODD).wrapping_mul(ODD);
        let bits = (bits ^ bits >> 32).wrapping_mul(ODD);
        Self(bits ^ bits >> 32)
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    /// Up to `most` either way.
    #[inline]
    pub fn offset(self, subject: u64, most: Value) -> Value {
        (((self.mix(subject).0 >> 32) * (2 * most + 1) as u64) >> 32) as Value - most
    }

    pub fn of_wall(self, wall: Wall) -> Self {
        let place = [wall.square().file().index(), wall.square().rank().index(), wall.orientation() as u8, 0];
        self.mix(u32::from_le_bytes(place).into())
    }

    /// True for `percent` walls in a hundred.
    pub fn overlooks(self, wall: Wall, percent: u8) -> bool {
        self.of_wall(wall).0 % 100 < percent.into()
    }
}
