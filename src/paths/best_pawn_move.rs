//! The pawn move that gains most.

use super::routes::Paths;
use crate::bits::{Shade, Squares};
use crate::board::variant::Variant;
use crate::board::{Player, Square};

impl<S: Shade, const FRAME: usize> Paths<'_, S, FRAME> {
    #[inline]
    pub fn best_pawn_move(self) -> Option<Square> {
        let player = self.state.turn();
        let steps = self.routes.passages.next_to(self.pawn(player));
        let mut pawns = Squares::EMPTY;
        self.state.seating().for_each_unrolled(|each| pawns |= self.pawn(each));
        if steps.meets(pawns) || self.state.winner().is_some() || self.state.variant() != Variant::Quoridor {
            return self.best_of_any_moves(player);
        }
        S::first(self.nearer_among(steps, player))
    }

    /// Those of the pawn's straight `steps` that begin a shortest path.
    ///
    /// Such paths have one length and so end on one shade: a flood back from there has only one.
    #[inline(always)]
    fn nearer_among(self, steps: Squares<S>, player: Player) -> Squares<S> {
        let (passages, goal) = (self.routes.passages, self.goal(player));
        let ends_on_light = goal.light & self.routes.paths[player].light != S::EMPTY;
        let mut dark = if ends_on_light { passages.dark_next_to(goal.light) } else { goal.dark };
        let Some(steps_left) = self.routes.distances[player].checked_sub(1 + u8::from(ends_on_light)) else {
            return steps & goal;
        };
        for _ in 0..steps_left / 2 {
            dark = passages.dark_next_to(passages.light_next_to(dark));
        }
        steps & Squares { dark, light: passages.light_next_to(dark) }
    }

    /// Floods from the goal as far as the nearest pawn move.
    fn best_of_any_moves(self, player: Player) -> Option<Square> {
        let moves = self.state.pawn_moves();
        let landings = moves.iter().fold(Squares::EMPTY, |landings, to| landings | S::only(to));
        let mut reached = self.goal(player);
        // A move ends at most two steps further off than it began.
        for _ in 0..self.routes.distances[player].saturating_add(2) {
            if reached.meets(landings) {
                break;
            }
            reached = self.neighbours(reached);
        }
        moves.iter().find(|&to| reached.contains(to))
    }
}
