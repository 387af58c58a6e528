use super::State;
use crate::board::Move;

/// Games can be endless, and the stack is not.
pub(crate) const MAX_PERFT_DEPTH: u32 = 64;

impl<const FRAME: usize> State<FRAME> {
    pub fn perft(&self, depth: u32) -> Option<u64> {
        match depth {
            0 => Some(1),
            1..=MAX_PERFT_DEPTH => Some(self.leaves(depth)),
            _ => None,
        }
    }

    fn leaves(&self, depth: u32) -> u64 {
        match depth {
            1 => self.count_moves(),
            2 => self.sum_over_children(
                #[inline(always)]
                |child| child.count_moves(),
            ),
            _ => self.sum_over_children(|child| child.leaves(depth - 1)),
        }
    }

    #[inline(always)]
    fn count_moves(&self) -> u64 {
        (self.pawn_moves().len() + self.legal_walls().len()) as u64
    }

    #[inline(always)]
    fn sum_over_children(&self, count: impl Fn(&Self) -> u64) -> u64 {
        let sum = self.pawn_moves().iter().fold(0, |sum, to| sum + self.count_after(Move::Pawn(to), &count));
        self.legal_walls().iter().fold(
            sum,
            #[inline(always)]
            |sum, wall| sum + self.count_after(Move::Wall(wall), &count),
        )
    }

    #[inline(always)]
    fn count_after(&self, mv: Move, count: &impl Fn(&Self) -> u64) -> u64 {
        // Returned by value, the child would be copied again just after it was written.
        let mut child = *self;
        child.play_unchecked(mv);
        count(&child)
    }
}
