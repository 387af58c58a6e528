//! Finding the reason for a move that is already known to be illegal.

use super::{GameState, IllegalMove};
use crate::board::{Direction, Hops, Move, PawnMoves, Points, Square, Wall, WallSet};

impl GameState {
    #[cold]
    pub(super) fn refusal(&self, mv: Move) -> IllegalMove {
        match (self.winner, mv) {
            (Some(winner), _) => IllegalMove::GameOver(winner),
            _ if !self.size.contains(mv) => IllegalMove::OffBoard(self.size),
            (_, Move::Wall(_)) if self.hands[self.turn] == 0 => IllegalMove::NoWallsLeft(self.turn),
            (_, Move::Wall(wall)) => self.wall_refusal(wall),
            (_, Move::Pawn(square)) => self.pawn_refusal(square),
        }
    }

    /// For a wall that is on the board, and not placeable.
    pub(super) fn wall_refusal(&self, wall: Wall) -> IllegalMove {
        let orientation = wall.orientation();
        let in_the_way = self.barriers.in_the_way_of(wall) & self.walls();
        if let Some(overlapped) = in_the_way.iter().find(|other| other.orientation() == orientation) {
            IllegalMove::WallOverlaps(overlapped)
        } else if let Some(crossed) = in_the_way.iter().next() {
            IllegalMove::WallCrosses(crossed)
        } else {
            let sealed = |&player: &_| {
                self.loops.sealing(player, self.pawns[player], orientation).meets(wall.centre())
            };
            IllegalMove::WallSealsPlayer(self.players().iter().copied().filter(sealed).collect())
        }
    }

    fn pawn_refusal(&self, to: Square) -> IllegalMove {
        let from = self.pawns[self.turn];
        if let Some(player) = self.pawn_at(to) {
            return IllegalMove::SquareOccupied(player);
        }
        if Hops::between(from, to) == Hops::NONE {
            return IllegalMove::TooFar(from);
        }
        if let Some(wall) = self.wall_between(from, to) {
            return IllegalMove::WallInTheWay(wall);
        }
        let mut refusal = IllegalMove::NoPawnToJump(from);
        for forward in Direction::ALL {
            let over = from.step(forward);
            if over.direction_to(to).is_none() || self.pawn_at(over).is_none() {
                continue;
            }
            if let Some(wall) = self.wall_between(from, over).or(self.wall_between(over, to)) {
                refusal = IllegalMove::WallInTheWay(wall);
            } else if let Some(landing) = PawnMoves::new(from, self.jumps_towards(from, forward)).iter().next() {
                return IllegalMove::StraightJumpAvailable(landing);
            }
        }
        refusal
    }

    /// The wall that parts two neighbouring squares. `None` if there is none, or they are not neighbours.
    ///
    /// ```
    /// use quoridor::{GameState, Square, Wall};
    ///
    /// let state: GameState = "e3 / / e1 e9 / 9 10 / 2".parse()?;
    /// assert_eq!(state.wall_between(Square::F4, Square::F3), Some(Wall::horizontal(Square::E3)));
    /// assert_eq!(state.wall_between(Square::G4, Square::G3), None);
    /// # Ok::<(), quoridor::ParsePositionError>(())
    /// ```
    #[must_use]
    pub fn wall_between(&self, from: Square, to: Square) -> Option<Wall> {
        let side = from.direction_to(to)?;
        (self.walls() & WallSet::with_centres(side.stopped_by(), Points::corners(from, side))).iter().next()
    }
}
