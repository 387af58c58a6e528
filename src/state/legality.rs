//! What may be played.

use core::hint::black_box;

use super::{GameState, IllegalMove};
use crate::board::{Move, MoveSet, PawnMoves, Player, PlayerCount, Wall, WallSet};

impl GameState {
    /// Every legal move. Empty exactly when the game is won.
    #[inline(always)]
    #[must_use]
    pub fn legal_moves(&self) -> MoveSet {
        MoveSet::new(self.pawn_moves(), self.legal_walls())
    }

    /// The squares that the player to move may step or jump to.
    #[inline(always)]
    #[must_use]
    pub fn pawn_moves(&self) -> PawnMoves {
        if self.winner.is_some() {
            return PawnMoves::EMPTY;
        }
        PawnMoves::new(self.pawns[self.turn], self.hops())
    }

    /// The walls that the player to move may place.
    #[inline(always)]
    #[must_use]
    pub fn legal_walls(&self) -> WallSet {
        if self.may_place_a_wall() { self.placeable_walls() } else { WallSet::EMPTY }
    }

    /// The walls that fit and leave every player a path, whatever is in hand and even after a win.
    #[inline(always)]
    #[must_use]
    pub fn placeable_walls(&self) -> WallSet {
        let mut walls = self.barriers.room() - self.sealing_either(Player::South, Player::North);
        if self.player_count == PlayerCount::Four {
            walls = walls - self.sealing_either(Player::West, Player::East);
        }
        walls
    }

    /// Whether `mv` is legal. Quicker than [`check`](Self::check) when it is not.
    #[inline(always)]
    #[must_use]
    pub fn is_legal(&self, mv: Move) -> bool {
        match mv {
            Move::Pawn(square) => self.pawn_moves().contains(square),
            Move::Wall(wall) => self.may_place_a_wall() && self.is_placeable(wall),
        }
    }

    /// The verdict that [`play`](Self::play) would give, with nothing played.
    ///
    /// # Errors
    /// If `mv` is not legal, with the reason.
    ///
    /// ```
    /// use quoridor::{GameState, IllegalMove, Square, Wall};
    ///
    /// let state: GameState = "e3 / / e1 e9 / 9 10 / 2".parse()?;
    /// assert_eq!(
    ///     state.check("e3v".parse()?),
    ///     Err(IllegalMove::WallCrosses(Wall::horizontal(Square::E3))),
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.is_legal(mv) { Ok(()) } else { Err(self.refusal(mv)) }
    }

    #[inline]
    fn may_place_a_wall(&self) -> bool {
        self.winner.is_none() && self.hands[self.turn] > 0
    }

    #[inline]
    pub(crate) fn is_placeable(&self, wall: Wall) -> bool {
        let centre_if_it_fits = self.barriers.room_at(wall);
        if centre_if_it_fits.meets(self.loops.closing(wall)) {
            self.seals_nobody(wall)
        } else {
            !centre_if_it_fits.is_empty()
        }
    }

    #[inline(never)]
    fn seals_nobody(&self, wall: Wall) -> bool {
        self.placeable_walls().contains(wall)
    }

    #[inline(always)]
    fn sealing_either(&self, first: Player, second: Player) -> WallSet {
        WallSet::from_fn(
            #[inline(always)]
            |orientation| {
                let sealing_first = self.loops.sealing(first, self.pawns[first], orientation);
                let sealing_second = self.loops.sealing(second, self.pawns[second], orientation);
                // Handed over as a pair, the two players are worked out in one vector register.
                let [sealing_first, sealing_second] = black_box([sealing_first, sealing_second]);
                sealing_first | sealing_second
            },
        )
    }
}
