//! What the latest moves cost, kept so that a takeback can refund it.

use alloc::vec::Vec;

use super::Millis;

/// Oldest first, at seven bits to a byte: a move of up to 16 seconds takes two.
#[derive(Clone, Debug, Default)]
pub(super) struct MoveTimes(Vec<u8>);

/// Set in each byte of a number but its last, which is the most significant.
const MORE: u8 = 0x80;

impl MoveTimes {
    /// Room for most games, in one allocation.
    const USUAL_BYTES: usize = 136;
    /// Here the older half is forgotten, so that the snapshot of the longest game still fits in a line.
    const MAX_BYTES: usize = 1 << 15;

    #[inline]
    pub fn push(&mut self, time: Millis) {
        let mut rest = time.get();
        while rest >= MORE.into() {
            self.push_byte(rest as u8 | MORE);
            rest >>= 7;
        }
        self.push_byte(rest as u8);
        if self.0.len() >= Self::MAX_BYTES {
            self.0.drain(..self.start_of_number_at(Self::MAX_BYTES / 2));
        }
    }

    #[inline]
    fn push_byte(&mut self, byte: u8) {
        if self.0.len() == self.0.capacity() {
            self.grow();
        }
        self.0.push(byte);
    }

    /// Grows by a quarter, where a `Vec` would double, since a host holds very many of these.
    #[cold]
    fn grow(&mut self) {
        self.0.reserve_exact((self.0.len() / 4).max(Self::USUAL_BYTES.saturating_sub(self.0.len())));
    }

    pub fn pop(&mut self) -> Option<Millis> {
        let start = self.start_of_number_at(self.0.len().checked_sub(1)?);
        Some(decoded(self.0.drain(start..).as_slice()))
    }

    pub fn iter(&self) -> impl Iterator<Item = Millis> {
        self.0.split_inclusive(|byte| byte & MORE == 0).map(decoded)
    }

    fn start_of_number_at(&self, index: usize) -> usize {
        self.0[..index].iter().rposition(|byte| byte & MORE == 0).map_or(0, |end| end + 1)
    }
}

fn decoded(bytes: &[u8]) -> Millis {
    Millis::new(bytes.iter().rev().fold(0, |time, byte| time << 7 | u64::from(byte & !MORE)))
}
