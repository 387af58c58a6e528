use super::GameState;

impl GameState {
    /// Counts the sequences of `depth` legal moves, to test and time move generation.
    ///
    /// A game that ends sooner counts 0. The time grows exponentially with `depth`.
    /// `None` if `depth` is over [`MAX_PERFT_DEPTH`](Self::MAX_PERFT_DEPTH).
    ///
    /// ```
    /// assert_eq!(quoridor::GameState::default().perft(2), Some(16_677));
    /// ```
    #[must_use]
    pub fn perft(&self, depth: u32) -> Option<u64> {
        match depth {
            0 => Some(1),
            1..=Self::MAX_PERFT_DEPTH => Some(self.leaves(depth)),
            _ => None,
        }
    }

    /// The deepest [`perft`](Self::perft). Games can be endless, and the stack is not.
    pub const MAX_PERFT_DEPTH: u32 = 64;

    fn leaves(&self, depth: u32) -> u64 {
        match depth {
            1 => self.legal_moves().len() as u64,
            2 => self.sum_over_children(
                #[inline(always)]
                |child| child.legal_moves().len() as u64,
            ),
            _ => self.sum_over_children(|child| child.leaves(depth - 1)),
        }
    }

    #[inline(always)]
    fn sum_over_children(&self, count: impl Fn(&Self) -> u64) -> u64 {
        self.legal_moves().iter().fold(
            0,
            #[inline(always)]
            |sum, mv| {
                let mut child = *self;
                child.play_unchecked(mv);
                sum + count(&child)
            },
        )
    }
}
