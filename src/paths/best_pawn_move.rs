//! The pawn move that gains most.

use super::PathCache;
use crate::board::{Player, Square, Squares};

impl PathCache {
    /// The legal pawn move that leaves the player to move nearest their goal, jumps included. Of
    /// several that do, the first in order. `None` if their pawn cannot move.
    ///
    /// ```
    /// use quoridor::{PathCache, Square};
    ///
    /// let paths = PathCache::new(&" / / e4 e5 / 10 10 / 1".parse()?);
    /// assert_eq!(paths.best_pawn_move(), Some(Square::E6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn best_pawn_move(&self) -> Option<Square> {
        let player = self.state.turn();
        let steps = self.passages.next_to(Squares::only(self.state.pawn_unchecked(player)));
        let mut pawns = Squares::EMPTY;
        self.state
            .player_count()
            .for_each(|each| pawns = pawns | Squares::only(self.state.pawn_unchecked(each)));
        if steps.meets(pawns) || self.state.winner().is_some() {
            return self.best_step_or_jump(player);
        }
        self.nearer_among(steps, player).first()
    }

    /// Those of the pawn's `steps` that begin a shortest path.
    ///
    /// Such paths have one length and so end on one shade: a flood back from there is a single word.
    #[inline]
    fn nearer_among(&self, steps: Squares, player: Player) -> Squares {
        let goal = Squares::along(self.state.size(), player.goal());
        let ends_on_light = goal.light & self.paths[player].light != 0;
        let mut dark = if ends_on_light { self.passages.dark_next_to(goal.light) } else { goal.dark };
        let Some(steps_left) = self.distances[player].checked_sub(1 + u8::from(ends_on_light)) else {
            return steps & goal;
        };
        for _ in 0..steps_left / 2 {
            dark = self.passages.dark_next_to(self.passages.light_next_to(dark));
        }
        steps & Squares { dark, light: self.passages.light_next_to(dark) }
    }

    /// Floods from the goal as far as the nearest pawn move.
    fn best_step_or_jump(&self, player: Player) -> Option<Square> {
        let moves = self.state.pawn_moves();
        let landings = moves.iter().fold(Squares::EMPTY, |landings, to| landings | Squares::only(to));
        let mut reached = Squares::along(self.state.size(), player.goal());
        // A move ends at most two steps further off than it began.
        for _ in 0..self.distances[player].saturating_add(2) {
            if reached.meets(landings) {
                break;
            }
            reached = self.passages.next_to(reached);
        }
        moves.iter().find(|&to| reached.contains(to))
    }
}
