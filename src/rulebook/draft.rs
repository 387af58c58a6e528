//! Positions that come from outside, and the checks that make them legal.

use super::{IllegalMove, SetupError, State};
use crate::bits::{NARROW, Walls};
use crate::board::variant::{Rules, Seating, Size, Variant};
use crate::board::{ByPlayer, Player, PlayerSet, Square, Wall};

/// Pieces on a board, which may be anything until [`build`](Self::build) proves them legal. Both
/// public `Setup`s wrap one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Draft<const FRAME: usize> {
    size: Size,
    seating: Seating,
    variant: Variant,
    pub(super) walls: Walls<FRAME>,
    pub(super) players: PlayerSet,
    pub(super) pawns: ByPlayer<Square>,
    pub(super) hands: ByPlayer<u8>,
    pub(super) turn: Player,
    /// The first thing given that the fields above cannot hold.
    fault: Option<SetupError>,
}

impl<const FRAME: usize> Draft<FRAME> {
    /// The opening position.
    #[inline]
    pub fn new(rules: Rules) -> Self {
        let State { size, seating, variant, players, pawns, hands, turn, .. } = State::<NARROW>::new(rules);
        Self { size, seating, variant, walls: Walls::EMPTY, players, pawns, hands, turn, fault: None }
    }

    /// For a position whose board this frame holds.
    pub fn of<const ANY: usize>(state: &State<ANY>) -> Self {
        let State { size, seating, variant, players, pawns, hands, turn, .. } = *state;
        let walls = state.walls().reframed();
        Self { size, seating, variant, walls, players, pawns, hands, turn, fault: None }
    }

    pub fn fits_narrow_frame(&self) -> bool {
        self.variant.fits_narrow_frame(self.size)
    }

    /// It brings back a player who had left.
    pub fn with_pawn(mut self, player: Player, square: Square) -> Self {
        self.pawns[player] = square;
        self.players = self.players.iter().chain([player]).collect();
        self.naming(player)
    }

    pub fn with_walls_left(mut self, player: Player, walls: u8) -> Self {
        self.hands[player] = walls;
        self.naming(player)
    }

    pub fn with_turn(mut self, player: Player) -> Self {
        self.turn = player;
        self.naming(player)
    }

    pub fn without_player(mut self, player: Player) -> Self {
        self.players = self.players.without(player);
        (self.pawns[player], self.hands[player]) = (Square::NOWHERE, 0);
        self.naming(player)
    }

    pub fn with_wall(mut self, wall: Wall) -> Self {
        if !self.size.contains(wall) {
            self.fault.get_or_insert(SetupError::Wall(wall, IllegalMove::off(self.size)));
        } else if self.walls.contains(wall) {
            self.fault.get_or_insert(SetupError::Wall(wall, IllegalMove::WallOverlaps(wall)));
        }
        Self { walls: self.walls | Walls::only(wall), ..self }
    }

    pub fn without_wall(self, wall: Wall) -> Self {
        Self { walls: self.walls - Walls::only(wall), ..self }
    }

    /// Notes the fault, if `player` has no seat.
    fn naming(mut self, player: Player) -> Self {
        if !self.seating.includes(player) {
            self.fault.get_or_insert(SetupError::NoSuchPlayer(player));
        }
        self
    }

    /// The position, in any frame that holds it.
    #[inline]
    pub fn build<const ANY: usize>(&self) -> Result<State<ANY>, SetupError> {
        self.fault.map_or(Ok(()), Err)?;
        self.check_leavers()?;
        let Self { players, pawns, hands, turn, .. } = *self;
        let empty = State::new(Rules::usual(self.variant, self.size, self.seating));
        let mut state = State { players, pawns, hands, turn, ..empty };
        for &player in self.seating.players().iter().filter(|&&player| players.contains(player)) {
            let square = pawns[player];
            if !self.size.contains(square) {
                return Err(SetupError::PawnOffBoard(player, square));
            }
            if state.pawn_at(square) != Some(player) {
                return Err(SetupError::SharedSquare(square));
            }
            if self.size.is_goal(player, square)
                && let Some(other) = state.winner.replace(player)
            {
                return Err(SetupError::TwoWinners(other, player));
            }
        }
        if !state.add_all_walls(self.walls.reframed()) {
            // Some wall is illegal. Adding them one by one finds which.
            for wall in self.walls.iter() {
                if !state.is_placeable(wall) {
                    return Err(SetupError::Wall(wall, state.wall_refusal(wall)));
                }
                state.add_wall(wall);
            }
        }
        state.settle();
        Ok(state)
    }

    fn check_leavers(&self) -> Result<(), SetupError> {
        if self.players == self.seating.everyone() {
            return Ok(());
        }
        let mut leavers = self.seating.players().iter().filter(|&&player| !self.players.contains(player));
        if self.players.len() < if self.seating == Seating::Two { 2 } else { 1 } {
            return Err(SetupError::TooFewPlayers);
        }
        leavers
            .find(|&&player| self.hands[player] > 0)
            .map_or(Ok(()), |&player| Err(SetupError::NoSuchPlayer(player)))
    }
}
