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
        let after = |mv| {
            let mut next = *self;
            next.play_unchecked(mv);
            next
        };
        let moves = self.legal_moves();
        match depth {
            1 => moves.len() as u64,
            2 => moves.iter().map(|mv| after(mv).legal_moves().len() as u64).sum(),
            _ => moves.iter().map(|mv| after(mv).leaves(depth - 1)).sum(),
        }
    }
}
