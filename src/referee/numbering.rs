//! The ply that each move carries. A takeback skips those it undoes, so that none is used twice.

use alloc::vec::Vec;

/// The move that follows `plies` moves carries `next_ply`, and the count goes on from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Renumbering {
    pub plies: usize,
    pub next_ply: usize,
}

impl Renumbering {
    const START: Self = Self { plies: 0, next_ply: 1 };

    /// For at least its own `plies`.
    #[inline]
    fn ply_after(self, plies: usize) -> usize {
        self.next_ply.saturating_add(plies - self.plies)
    }
}

/// One for each takeback that no later one has gone back to or past, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Numbering(pub Vec<Renumbering>);

impl Numbering {
    /// For all the moves that stand.
    #[inline]
    pub fn ply_after(&self, plies: usize) -> usize {
        self.0.last().unwrap_or(&Renumbering::START).ply_after(plies)
    }

    /// Where the move that carried `ply` is among the moves, unless it was taken back.
    pub fn index_of(&self, ply: usize) -> Option<usize> {
        let (earlier, later) = self.0.split_at(self.0.partition_point(|run| run.next_ply <= ply));
        let run = earlier.last().unwrap_or(&Renumbering::START);
        let index = run.plies.checked_add(ply.checked_sub(run.next_ply)?)?;
        later.first().is_none_or(|next| index < next.plies).then_some(index)
    }

    pub fn take_back(&mut self, plies: usize, kept: usize) {
        // The ply that was next is skipped too: a move for it may be on its way.
        let next_ply = self.ply_after(plies).saturating_add(1);
        self.0.truncate(self.0.partition_point(|run| run.plies < kept));
        self.0.push(Renumbering { plies: kept, next_ply });
    }

    /// Whether takebacks can have left this, in a game where so many moves stand.
    pub fn is_possible(&self, plies: usize) -> bool {
        let earlier = [&Renumbering::START].into_iter().chain(&self.0);
        self.0.is_sorted_by(|one, next| one.plies < next.plies)
            && earlier.zip(&self.0).all(|(earlier, run)| {
                run.plies <= plies && run.next_ply >= earlier.ply_after(run.plies).saturating_add(2)
            })
    }
}
