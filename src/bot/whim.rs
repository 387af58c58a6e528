//! All the chance in the bot's play. It is a function of the seed and of what is being decided.

use super::value::Value;
use crate::Wall;

#[derive(Clone, Copy, Debug)]
pub(super) struct Whim(u64);

impl Whim {
    pub fn new(seed: u64) -> Self {
        Self(0).about(seed)
    }

    /// An unrelated whim for each `subject`.
    #[inline]
    pub fn about(self, subject: u64) -> Self {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let bits = (self.0 ^ subject).wrapping_add(ODD).wrapping_mul(ODD);
        let bits = (bits ^ bits >> 32).wrapping_mul(ODD);
        Self(bits ^ bits >> 32)
    }

    /// A few hundredths of a step either way: enough to choose between moves that are as good.
    #[inline]
    pub fn nudge(self, subject: u64) -> Value {
        (self.about(subject).0 % 9) as Value - 4
    }

    /// True for `percent` walls in a hundred.
    pub fn overlooks(self, wall: Wall, percent: u8) -> bool {
        let place = [wall.square().file().index(), wall.square().rank().index(), wall.orientation() as u8, 0];
        self.about(u32::from_le_bytes(place).into()).0 % 100 < percent.into()
    }
}
