//! How a pawn steps and jumps.

use super::State;
use crate::bits::{Hops, Shade, Shade16, Squares};
use crate::board::variant::{Seating, Variant};
use crate::board::{Direction, Player, Square};

impl<const FRAME: usize> State<FRAME> {
    /// The steps and jumps of a player who is in the game.
    #[inline(always)]
    pub(super) fn hops(&self, player: Player) -> Hops {
        let from = self.pawns[player];
        let steps = self.barriers.open_steps(from);
        let occupied = self.hops_onto_pawns(player, from);
        let faced = steps & occupied;
        let hops = if faced == Hops::NONE { steps } else { steps.without(faced) | self.jumps(player, faced) };
        match self.variant() {
            Variant::Quoridor => hops,
            Variant::PinkoPallino => hops | self.diagonal_steps(from).without(occupied),
        }
    }

    /// Everyone has a path, so a pawn with no other beside it has a step.
    #[inline(always)]
    pub(super) fn is_next_to_a_pawn(&self, player: Player) -> bool {
        self.hops_onto_pawns(player, self.pawns[player]).meets(Hops::steps(|_| true))
    }

    /// The hops from a square that end on a pawn. The mover's own may be left out.
    #[inline(always)]
    fn hops_onto_pawns(&self, mover: Player, from: Square) -> Hops {
        let onto = |player| Hops::between(from, self.pawns[player]).only_if(self.heeds(player));
        match self.seating {
            Seating::Two => onto(mover.opposite()),
            _ => Player::ALL.into_iter().fold(Hops::NONE, |hops, player| hops | onto(player)),
        }
    }

    /// The jumps over the pawns that the `faced` steps, which are open, end on.
    fn jumps(&self, player: Player, faced: Hops) -> Hops {
        let mut jumps = Hops::NONE;
        for forward in Direction::ALL {
            if faced.meets(Hops::step(forward)) {
                jumps |= self.jumps_towards(player, forward);
            }
        }
        jumps
    }

    /// The jumps over the pawn that is one open step `forward`: straight on, or failing that aside.
    #[inline(always)]
    pub(super) fn jumps_towards(&self, player: Player, forward: Direction) -> Hops {
        let from = self.pawns[player];
        let over = from.step(forward);
        let free = self.barriers.open_steps(over).without(self.hops_onto_pawns(player, over));
        let landing = |onward| Hops::between(from, over.step(onward)).only_if(free.meets(Hops::step(onward)));
        let [left, right] = forward.sideways();
        let straight = landing(forward);
        straight | (landing(left) | landing(right)).only_if(straight == Hops::NONE)
    }

    /// The diagonal steps that walls allow, whoever stands where they end.
    fn diagonal_steps(&self, from: Square) -> Hops {
        let pawn = Shade16::only(from);
        let around = self.passages().around(pawn);
        // Only a diagonal step keeps its shade.
        let corners = Squares { dark: around.dark, light: Shade16::EMPTY };
        let corners = if pawn.dark == Shade16::EMPTY { around ^ corners } else { corners };
        corners.iter().fold(Hops::NONE, |hops, to| hops | Hops::between(from, to))
    }
}

/// The two squares that a side jump or a diagonal step could pass over. For a straight move, its own ends.
#[inline]
pub(super) fn elbows(from: Square, to: Square) -> [Square; 2] {
    [Square::new(from.file(), to.rank()), Square::new(to.file(), from.rank())]
}
