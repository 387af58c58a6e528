//! Finding any earlier position of a game in about the same time, however long the game is.

use alloc::vec::Vec;

use super::{Entry, History, Kept};

const ENTRIES_PER_CHECKPOINT: usize = 32;

/// A *checkpoint* is a position kept whole. Any other is replayed from the last one before it.
#[derive(Clone, Default)]
pub(super) struct Checkpoints(Vec<Kept>);

impl Checkpoints {
    /// To be called at the start of `history`, and after each entry.
    #[inline]
    pub fn arrive(&mut self, history: &History) {
        if history.len().is_multiple_of(ENTRIES_PER_CHECKPOINT) {
            self.0.push(history.now().clone());
        }
    }

    /// To be called before an entry is taken back.
    #[inline]
    pub fn depart(&mut self, history: &History) {
        if history.len().is_multiple_of(ENTRIES_PER_CHECKPOINT) {
            self.0.pop();
        }
    }

    /// The position after `count` entries. `None` if `history` has fewer.
    pub fn after(&self, history: &History, count: usize) -> Option<Kept> {
        let checkpoint = count / ENTRIES_PER_CHECKPOINT;
        let mut position = self.0.get(checkpoint).filter(|_| count <= history.len())?.clone();
        for index in checkpoint * ENTRIES_PER_CHECKPOINT..count {
            match history.entry(index) {
                Entry::Move(mv) => position.play_unchecked(mv),
                Entry::Leave(player) => position.leave(player).ok()?,
            }
        }
        Some(position)
    }
}
