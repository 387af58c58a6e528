//! How a pawn steps and jumps.

use super::GameState;
use crate::board::{Direction, Hops, PlayerCount, Square};

impl GameState {
    /// The steps and jumps of the player to move.
    #[inline(always)]
    pub(super) fn hops(&self) -> Hops {
        let from = self.pawns[self.turn];
        let steps = self.barriers.open_steps(from);
        let faced = steps & self.hops_onto_other_pawns(from);
        if faced == Hops::NONE { steps } else { steps.without(faced) | self.jumps(from, faced) }
    }

    /// Everyone has a path, so a pawn with no other beside it has a step.
    #[inline(always)]
    pub(super) fn is_next_to_a_pawn(&self) -> bool {
        self.hops_onto_other_pawns(self.pawns[self.turn]).meets(Hops::steps(|_| true))
    }

    #[inline(always)]
    fn hops_onto_other_pawns(&self, from: Square) -> Hops {
        match self.player_count {
            PlayerCount::Two => Hops::between(from, self.pawns[self.turn.opposite()]),
            PlayerCount::Four => {
                self.pawns.0.iter().fold(Hops::NONE, |hops, &pawn| hops | Hops::between(from, pawn))
            }
        }
    }

    /// The jumps over the pawns that the `faced` steps lead to.
    fn jumps(&self, from: Square, faced: Hops) -> Hops {
        let mut jumps = Hops::NONE;
        for forward in Direction::ALL {
            if faced.meets(Hops::step(forward)) {
                jumps = jumps | self.jumps_towards(from, forward);
            }
        }
        jumps
    }

    /// The jumps over the pawn that is one open step `forward`: straight on, or failing that aside.
    #[inline(always)]
    pub(super) fn jumps_towards(&self, from: Square, forward: Direction) -> Hops {
        let over = from.step(forward);
        let free = self.barriers.open_steps(over).without(self.hops_onto_other_pawns(over));
        let landing = |onward| Hops::between(from, over.step(onward)).only_if(free.meets(Hops::step(onward)));
        let [left, right] = forward.sideways();
        let straight = landing(forward);
        straight | (landing(left) | landing(right)).only_if(straight == Hops::NONE)
    }
}

/// The two squares that a side jump could pass over. For a straight move, its own ends.
#[inline]
pub(super) fn elbows(from: Square, to: Square) -> [Square; 2] {
    [Square::new(from.file(), to.rank()), Square::new(to.file(), from.rank())]
}
