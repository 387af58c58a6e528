//! Playing a move.

use super::pawn::elbows;
use super::{IllegalMove, State};
use crate::bits::{NARROW, Walls};
use crate::board::variant::Seating;
use crate::board::{Move, Square, Wall};

impl<const FRAME: usize> State<FRAME> {
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        debug_assert_eq!(self.check(mv), Ok(()), "{mv} was played in \"{self}\"");
        match mv {
            Move::Pawn(square) => self.move_pawn(square),
            Move::Wall(wall) => {
                self.hands[self.turn] = self.hands[self.turn].wrapping_sub(1);
                self.add_wall(wall);
            }
        }
        self.end_turn();
    }

    /// The same in one copy, for the wide frame, whose code would swell its callers.
    #[inline(never)]
    pub fn play_out_of_line(&mut self, mv: Move) {
        self.play_unchecked(mv);
    }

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
        if FRAME == NARROW { self.add_wall_inline(wall) } else { self.add_wall_out_of_line(wall) }
    }

    #[inline(always)]
    fn add_wall_inline(&mut self, wall: Wall) {
        self.barriers.add(wall);
        self.loops.add_wall(wall, &self.pawns, self.seating);
    }

    /// In the wide frame it is long, and one copy is enough.
    #[inline(never)]
    fn add_wall_out_of_line(&mut self, wall: Wall) {
        self.add_wall_inline(wall);
    }

    /// For a position with no walls, and walls that are on its board. Says whether they can all stand.
    /// If not, nothing changes.
    #[inline(always)]
    pub(super) fn add_all_walls(&mut self, walls: Walls<FRAME>) -> bool {
        let Some(barriers) = self.barriers.with_all(walls) else { return false };
        let Some(loops) = self.loops.with_all(walls, &self.pawns, self.seating, self.players) else {
            return false;
        };
        (self.barriers, self.loops) = (barriers, loops);
        true
    }

    #[inline]
    fn end_turn(&mut self) {
        // One pawn can always be passed, so in a game of two nobody is blocked.
        if self.seating == Seating::Two {
            self.turn = self.turn.opposite();
            return;
        }
        self.turn = self.players.after(self.turn);
        if self.is_next_to_a_pawn(self.turn) {
            self.skip_blocked_players();
        }
    }

    pub(super) fn skip_blocked_players(&mut self) {
        // Somebody can always move. The bound is for positions that `play_unchecked` has spoilt.
        for _ in self.seating.players() {
            if self.winner.is_some() || !self.pawn_moves().is_empty() || !self.legal_walls().is_empty() {
                return;
            }
            self.turn = self.players.after(self.turn);
        }
    }
}
