//! Finding the reason for a move that is already known to be illegal.

use super::pawn::elbows;
use super::{IllegalMove, State};
use crate::bits::Points;
use crate::board::variant::Variant;
use crate::board::{Direction, Move, Square, Wall};
use crate::sets::PawnMoves;

impl<const FRAME: usize> State<FRAME> {
    #[cold]
    pub(super) fn refusal(&self, mv: Move) -> IllegalMove {
        match (self.winner, mv) {
            (Some(winner), _) => IllegalMove::GameOver(winner),
            _ if !self.size.contains(mv) => IllegalMove::off(self.size),
            (_, Move::Wall(_)) if self.hands[self.turn] == 0 => IllegalMove::NoWallsLeft(self.turn),
            (_, Move::Wall(wall)) => self.wall_refusal(wall),
            (_, Move::Pawn(square)) => self.pawn_refusal(square),
        }
    }

    /// For a wall that is on the board, and not placeable.
    pub(super) fn wall_refusal(&self, wall: Wall) -> IllegalMove {
        let orientation = wall.orientation();
        let [mut parallel, mut crosswise] = self.barriers.in_the_way_of(wall).map(Points::in_order);
        if let Some(square) = parallel.next() {
            IllegalMove::WallOverlaps(Wall::new(square, orientation))
        } else if let Some(square) = crosswise.next() {
            IllegalMove::WallCrosses(Wall::new(square, orientation.crosswise()))
        } else {
            let sealed = |&player: &_| {
                self.loops.sealing(player, self.pawns[player], orientation).meets(wall.centre())
            };
            IllegalMove::WallSealsPlayer(self.players.iter().filter(sealed).collect())
        }
    }

    fn pawn_refusal(&self, to: Square) -> IllegalMove {
        let from = self.pawns[self.turn];
        if let Some(player) = self.pawn_at(to) {
            return IllegalMove::SquareOccupied(player);
        }
        if from.steps_to(to) > 2 {
            return IllegalMove::TooFar(from);
        }
        if let Some(wall) = self.wall_between(from, to) {
            return IllegalMove::WallInTheWay(wall);
        }
        let needs_no_pawn = self.variant() == Variant::PinkoPallino && !elbows(from, to).contains(&from);
        let mut refusal = IllegalMove::NoPawnToJump(from);
        for forward in Direction::ALL {
            let is_a_route =
                |&over: &Square| over.steps_to(to) == 1 && (needs_no_pawn || self.pawn_at(over).is_some());
            let Some(over) = from.neighbour(forward).filter(is_a_route) else { continue };
            let mut jumps = PawnMoves::new(from, self.jumps_towards(self.turn, forward)).iter();
            if let Some(wall) = self.wall_between(from, over).or(self.wall_between(over, to)) {
                refusal = IllegalMove::WallInTheWay(wall);
            } else if let Some(landing) = jumps.next() {
                return IllegalMove::StraightJumpAvailable(landing);
            }
        }
        refusal
    }
}
