//! Playing a move.

use super::pawn::elbows;
use super::{GameState, IllegalMove};
use crate::board::{Move, PlayerCount, Square, Wall};

impl GameState {
    /// Plays `mv` for the player to move.
    ///
    /// # Errors
    /// If `mv` is not legal, with the reason. Nothing changes then.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// Plays a move that is known to be legal, such as one of [`legal_moves`](Self::legal_moves).
    ///
    /// # Panics
    /// In debug builds, if `mv` is not legal. Other builds do not look: the position then means
    /// nothing, though no call on it hangs or is unsafe. Never pass outside input.
    ///
    /// ```
    /// let state = quoridor::GameState::default();
    /// for mv in state.legal_moves() {
    ///     let mut next = state;
    ///     next.play_unchecked(mv);
    ///     assert_ne!(next, state);
    /// }
    /// ```
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        debug_assert_eq!(self.check(mv), Ok(()), "{mv} was played in {self:?}");
        match mv {
            Move::Pawn(square) => self.move_pawn(square),
            Move::Wall(wall) => {
                self.hands[self.turn] = self.hands[self.turn].wrapping_sub(1);
                self.add_wall(wall);
            }
        }
        self.end_turn();
    }

    /// Hands the turn to the next player who can move, for null-move search. No rule allows it.
    ///
    /// # Errors
    /// If the game is over.
    #[inline]
    pub fn pass(&mut self) -> Result<(), IllegalMove> {
        if let Some(winner) = self.winner {
            return Err(IllegalMove::GameOver(winner));
        }
        self.end_turn();
        Ok(())
    }

    #[inline]
    fn move_pawn(&mut self, to: Square) {
        let player = self.turn;
        let mut from = core::mem::replace(&mut self.pawns[player], to);
        if from.file() != to.file() && from.rank() != to.rank() {
            // Any open route will do, but a walled one would leave the parity wrong.
            let [first, second] = elbows(from, to);
            let open = self.barriers.connects(first, from) && self.barriers.connects(first, to);
            let elbow = if open { first } else { second };
            self.loops.slide_pawn(player, from, elbow);
            from = elbow;
        }
        self.loops.slide_pawn(player, from, to);
        self.winner = self.size.is_level_with(player.goal(), to).then_some(player);
    }

    #[inline(always)]
    pub(super) fn add_wall(&mut self, wall: Wall) {
        self.barriers.add(wall);
        self.loops.add_wall(wall, &self.pawns, self.player_count);
    }

    #[inline]
    fn end_turn(&mut self) {
        self.turn = self.player_count.after(self.turn);
        // One pawn can always be passed, so only three can block a player.
        if self.player_count == PlayerCount::Four && self.is_next_to_a_pawn() {
            self.skip_blocked_players();
        }
    }

    pub(super) fn skip_blocked_players(&mut self) {
        // Somebody can always move. The bound is for positions that `play_unchecked` has spoilt.
        for _ in self.players() {
            if self.winner.is_some() || !self.pawn_moves().is_empty() || !self.legal_walls().is_empty() {
                return;
            }
            self.turn = self.player_count.after(self.turn);
        }
    }
}
