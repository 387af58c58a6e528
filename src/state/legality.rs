//! What may be played.

use super::{GameState, IllegalMove};
use crate::board::{Move, MoveSet, Orientation, PawnMoves, Player, PlayerCount, Points, Wall, WallSet};

impl GameState {
    /// Every legal move. Empty exactly when the game is won.
    #[inline]
    #[must_use]
    pub fn legal_moves(&self) -> MoveSet {
        MoveSet::new(self.pawn_moves(), self.legal_walls())
    }

    /// The squares that the player to move may step or jump to.
    #[inline]
    #[must_use]
    pub fn pawn_moves(&self) -> PawnMoves {
        if self.winner.is_some() {
            return PawnMoves::EMPTY;
        }
        PawnMoves::new(self.pawns[self.turn], self.hops())
    }

    /// The walls that the player to move may place.
    #[inline]
    #[must_use]
    pub fn legal_walls(&self) -> WallSet {
        if self.may_place_a_wall() { self.placeable_walls() } else { WallSet::EMPTY }
    }

    /// The walls that fit and leave every player a path, whatever is in hand and even after a win.
    #[inline]
    #[must_use]
    pub fn placeable_walls(&self) -> WallSet {
        WallSet::from_fn(|orientation| self.placeable(orientation))
    }

    /// Whether `mv` is legal. Quicker than [`check`](Self::check) when it is not.
    #[inline]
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
        match wall.orientation() {
            Orientation::Horizontal => self.placeable(Orientation::Horizontal),
            Orientation::Vertical => self.placeable(Orientation::Vertical),
        }
        .meets(wall.centre())
    }

    #[inline(always)]
    fn placeable(&self, orientation: Orientation) -> Points {
        let sealing = |player| self.loops.sealing(player, self.pawns[player], orientation);
        let mut sealing_anyone = sealing(Player::South) | sealing(Player::North);
        if self.player_count == PlayerCount::Four {
            sealing_anyone |= sealing(Player::West) | sealing(Player::East);
        }
        self.barriers.room_for(orientation) & !sealing_anyone
    }
}
