//! The distances after a move that is not played.

use core::fmt;

use super::distance_map::CUT_OFF;
use super::routes::{Paths, distance_from};
use crate::bits::Shade;
use crate::board::{ByPlayer, Move, Player};

/// Every player's distance after one move. See [`PathCache::distances_after`](crate::PathCache::distances_after).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DistancesAfter(ByPlayer<u8>);

impl DistancesAfter {
    const ILLEGAL: Self = Self(ByPlayer([CUT_OFF; 4]));

    /// The player's distance. `None` for one who is not in the game, and for all if the move is not legal.
    #[inline]
    #[must_use]
    pub fn get(&self, player: Player) -> Option<u8> {
        Some(self.0[player]).filter(|&distance| distance != CUT_OFF)
    }
}

impl fmt::Debug for DistancesAfter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(Player::TURN_ORDER.map(|player| (player, self.get(player)))).finish()
    }
}

impl<S: Shade, const FRAME: usize> Paths<'_, S, FRAME> {
    #[inline(always)]
    pub fn distances_after(self, mv: Move) -> DistancesAfter {
        let Self { state, routes } = self;
        let mut distances = routes.distances;
        match mv {
            Move::Wall(wall) if state.may_place_a_wall() && state.has_room_for(wall) => {
                // A wall can seal a player in only by cutting their path, so these searches also tell if it is legal.
                let mut seals = false;
                state.seating().for_each_unrolled(
                    #[inline(always)]
                    |player| {
                        if self.is_cut(player, wall) {
                            distances[player] = self.detour(player, wall);
                            seals |= distances[player] == CUT_OFF;
                        }
                    },
                );
                if seals {
                    return DistancesAfter::ILLEGAL;
                }
            }
            Move::Pawn(to) if state.pawn_moves().contains(to) => {
                let mover = state.turn();
                distances[mover] = match self.is_next_step(mover, to) {
                    true => distances[mover].wrapping_sub(1),
                    false => distance_from(state, routes.passages, mover, to),
                };
            }
            _ => return DistancesAfter::ILLEGAL,
        }
        DistancesAfter(distances)
    }
}
