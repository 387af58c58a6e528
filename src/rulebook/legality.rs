//! What may be played.

use core::hint::black_box;

use super::{IllegalMove, State};
use crate::bits::Walls;
use crate::board::variant::Seating;
use crate::board::{Move, Player, Square, Wall};
use crate::sets::PawnMoves;

impl<const FRAME: usize> State<FRAME> {
    #[inline(always)]
    pub fn pawn_moves(&self) -> PawnMoves {
        self.moves_of_pawn(self.turn)
    }

    /// As if it were the player's turn.
    #[inline]
    pub fn pawn_moves_of(&self, player: Player) -> PawnMoves {
        if self.players.contains(player) { self.moves_of_pawn(player) } else { PawnMoves::EMPTY }
    }

    /// Where a pawn on `from` could move, were the only other pawn on `other`. For a game of two.
    pub fn pawn_moves_between(&self, from: Square, other: Square) -> PawnMoves {
        let mut supposed = *self;
        (supposed.pawns[self.turn], supposed.pawns[self.turn.opposite()]) = (from, other);
        supposed.pawn_moves()
    }

    #[inline(always)]
    fn moves_of_pawn(&self, player: Player) -> PawnMoves {
        if self.winner.is_some() {
            return PawnMoves::EMPTY;
        }
        PawnMoves::new(self.pawns[player], self.hops(player))
    }

    #[inline(always)]
    pub fn legal_walls(&self) -> Walls<FRAME> {
        if self.may_place_a_wall() { self.placeable_walls() } else { Walls::EMPTY }
    }

    /// The walls that fit and leave every player a path, whatever is in hand and even after a win.
    #[inline(always)]
    pub fn placeable_walls(&self) -> Walls<FRAME> {
        let mut walls = self.barriers.room() - self.sealing_either(Player::South, Player::North);
        if self.seating != Seating::Two {
            walls -= self.sealing_either(Player::West, Player::East);
        }
        walls
    }

    #[inline(always)]
    pub fn is_legal(&self, mv: Move) -> bool {
        match mv {
            Move::Pawn(square) => self.pawn_moves().contains(square),
            Move::Wall(wall) => self.may_place_a_wall() && self.is_placeable(wall),
        }
    }

    #[inline]
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.is_legal(mv) { Ok(()) } else { Err(self.refusal(mv)) }
    }

    #[inline]
    pub fn may_place_a_wall(&self) -> bool {
        self.winner.is_none() && self.hands[self.turn] > 0
    }

    /// Whether it stays on the board, and overlaps and crosses nothing.
    #[inline(always)]
    pub fn has_room_for(&self, wall: Wall) -> bool {
        !self.barriers.room_at(wall).is_empty()
    }

    #[inline]
    pub fn is_placeable(&self, wall: Wall) -> bool {
        let centre_if_it_fits = self.barriers.room_at(wall);
        if centre_if_it_fits.meets(self.loops.closing(wall)) {
            self.seals_nobody(wall)
        } else {
            !centre_if_it_fits.is_empty()
        }
    }

    /// For a wall that fits. Few need it, so it is kept out of the caller.
    #[inline(never)]
    fn seals_nobody(&self, wall: Wall) -> bool {
        self.placeable_walls().contains(wall)
    }

    #[inline(always)]
    fn sealing_either(&self, first: Player, second: Player) -> Walls<FRAME> {
        Walls::from_fn(
            #[inline(always)]
            |orientation| {
                let sealing_first = self.loops.sealing(first, self.pawns[first], orientation);
                let sealing_second = self.loops.sealing(second, self.pawns[second], orientation);
                // Handed over as a pair, the two players are worked out in vector registers.
                let [sealing_first, sealing_second] = black_box([sealing_first, sealing_second]);
                sealing_first.only_if(self.heeds(first)) | sealing_second.only_if(self.heeds(second))
            },
        )
    }
}
