//! Every move of a race, from one table. To solve the race again at each ply takes seconds in a large maze.

use alloc::vec;
use alloc::vec::Vec;

use super::race::Wins;
use super::routes::Paths;
use super::variant::PathCache;
use crate::bits::Shade;
use crate::board::{BySquare, Move, Player, Square};

/// The plies in which the winner wins, for each turn and pair of squares. 0 where that is not known.
pub(super) struct Lengths(Vec<u16>);

impl Lengths {
    fn index(is_winners_turn: bool, winner: Square, loser: Square) -> usize {
        (usize::from(is_winners_turn) * Square::COUNT + usize::from(loser.code())) * Square::COUNT
            + usize::from(winner.code())
    }

    fn get(&self, paths: &PathCache, winner: Player) -> Option<u16> {
        let position = paths.position();
        if position.winner() == Some(winner) {
            return Some(0);
        }
        let (own, other) = (position.pawn(winner)?, position.pawn(winner.opposite())?);
        Some(self.0[Self::index(position.turn() == winner, own, other)]).filter(|&plies| plies > 0)
    }
}

impl<S: Shade, const FRAME: usize> Paths<'_, S, FRAME> {
    /// Knows every win that takes up to `plies`.
    pub fn race_lengths(self, winner: Player, plies: u16) -> Lengths {
        let (mut wins, mut lengths) = (Wins::new(self, winner), vec![0; 2 * Square::COUNT * Square::COUNT]);
        for moves in 1..=plies.div_ceil(2) {
            let (before, after) = (BySquare(wins.before_moving.0), BySquare(wins.after_moving.0));
            wins.look_further();
            for loser in wins.losers_squares.iter() {
                for square in (wins.before_moving[loser] & !before[loser]).iter() {
                    lengths[Lengths::index(true, square, loser)] = 2 * moves - 1;
                }
                for square in (wins.after_moving[loser] & !after[loser]).iter() {
                    lengths[Lengths::index(false, square, loser)] = 2 * moves;
                }
            }
        }
        Lengths(lengths)
    }
}

impl PathCache {
    /// Best play to the end, if this is a race that someone wins. Of equal moves, it takes one towards the goal.
    pub(crate) fn race_line(mut self) -> Option<Vec<Move>> {
        let (winner, plies) = self.race().and_then(|race| race.winner().zip(race.plies()))?;
        let lengths = self.race_lengths(winner, plies);
        let step = |left| {
            let moves = self.best_pawn_move().into_iter().chain(self.position().pawn_moves()).map(Move::Pawn);
            let after = |mv| {
                let mut next = self;
                next.play_unchecked(mv);
                (mv, next)
            };
            let (mv, next) = moves.map(after).find(|(_, next)| lengths.get(next, winner) == Some(left))?;
            self = next;
            Some(mv)
        };
        (0..plies).rev().map(step).collect()
    }
}
