//! The ply number that a client sends with each move.
//!
//! It is usually the move's place in the game: 1, 2, 3. But no number is used twice, or a late copy of a move
//! that was taken back could be played again. So after a takeback the numbers jump ahead.
//!
//! Say that three moves were played, as plies 1, 2 and 3, and the last two are taken back. A move for ply 4 may
//! be on its way, so the game goes on at 5. Its moves will then have the numbers 1, 5, 6 and so on.

use alloc::vec::Vec;

/// The jump that one takeback made: the move after the first `plies` moves is `next_ply`. In the example, 1 and 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Takeback {
    pub plies: usize,
    pub next_ply: usize,
}

impl Takeback {
    const START: Self = Self { plies: 0, next_ply: 1 };

    /// The number of the move after the first `plies` moves, which must be at or past this jump.
    #[inline]
    fn ply_after(self, plies: usize) -> usize {
        self.next_ply.saturating_add(plies - self.plies)
    }
}

/// The jumps, in order. A takeback drops those among the moves that it undoes, and adds its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Numbering(pub Vec<Takeback>);

impl Numbering {
    /// The number of the next move, in a game that has `plies` moves.
    #[inline]
    pub fn ply_after(&self, plies: usize) -> usize {
        self.0.last().unwrap_or(&Takeback::START).ply_after(plies)
    }

    /// The index among the moves of the one with this number. `None` if the number was jumped over.
    pub fn index_of(&self, ply: usize) -> Option<usize> {
        let (earlier, later) = self.0.split_at(self.0.partition_point(|jump| jump.next_ply <= ply));
        let jump = earlier.last().unwrap_or(&Takeback::START);
        let index = jump.plies.checked_add(ply.checked_sub(jump.next_ply)?)?;
        later.first().is_none_or(|next| index < next.plies).then_some(index)
    }

    /// Notes that a game of `plies` moves is cut back to `kept`.
    pub fn take_back(&mut self, plies: usize, kept: usize) {
        // The ply that was next is skipped too: a move for it may be on its way.
        let next_ply = self.ply_after(plies).saturating_add(1);
        self.0.truncate(self.0.partition_point(|jump| jump.plies < kept));
        self.0.push(Takeback { plies: kept, next_ply });
    }

    /// For checking a snapshot: whether takebacks could have made these jumps, in a game of `plies` moves.
    pub fn is_possible(&self, plies: usize) -> bool {
        let earlier = [&Takeback::START].into_iter().chain(&self.0);
        self.0.is_sorted_by(|one, next| one.plies < next.plies)
            && earlier.zip(&self.0).all(|(earlier, jump)| {
                jump.plies <= plies && jump.next_ply >= earlier.ply_after(jump.plies).saturating_add(2)
            })
    }
}
