//! The search for one distance and one shortest path in a standard game: outwards from a pawn until
//! it meets the goal. Dark and light are the shades of [`Squares`].

use super::GameState;
use crate::board::Direction::{self, East, North, South, West};
use crate::board::{Passages, Player, Shade, Size, Squares};

impl GameState {
    /// The steps from a player's pawn to their goal, ignoring other pawns. `None` for West and East
    /// in a game of two.
    ///
    /// Each call is a search. [`PathCache`](crate::PathCache) keeps the answers from move to move.
    ///
    /// ```
    /// use quoridor::{GameState, Player};
    ///
    /// let state = GameState::default().after("e5h".parse()?)?;
    /// assert_eq!((state.distance(Player::South), state.distance(Player::West)), (Some(9), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn distance(&self, player: Player) -> Option<u8> {
        let passages = Passages::new(self.size(), self.walls());
        self.player_count().includes(player).then(|| Search::new(self, passages, player).distance())
    }
}

/// A finished search.
///
/// It runs in rounds of two steps, one onto dark squares and one onto light. The front is all that
/// a walk of exactly so many steps can end on, so it keeps what it had and needs no visited set.
pub(crate) struct Search {
    passages: Passages,
    pawn: Squares,
    /// The goal squares reached in the last round.
    arrivals: Squares,
    /// The squares that have been in the front for an odd number of rounds.
    phase: Squares,
    /// Not counting the first.
    later_rounds: u8,
}

impl Search {
    /// No legal position needs as many. The bound is for those that `play_unchecked` has spoilt.
    pub const MAX_ROUNDS: u8 = Size::MAX_SIDE * Size::MAX_SIDE / 2;

    #[inline(always)]
    pub fn new(state: &GameState, passages: Passages, player: Player) -> Self {
        let pawn = Squares::only(state.pawn_unchecked(player));
        let goal = Squares::along(state.size(), player.goal());
        let round = |dark| Squares { dark, light: passages.light_next_to(dark) };

        let mut front =
            if pawn.meets(goal) { pawn } else { round(pawn.dark | passages.dark_next_to(pawn.light)) };
        let mut phase = front;
        let mut later_rounds = 0;
        while !front.meets(goal) && later_rounds < Self::MAX_ROUNDS {
            front = round(passages.dark_next_to(front.light));
            phase = phase ^ front;
            later_rounds += 1;
        }
        Self { passages, pawn, arrivals: front & goal, phase, later_rounds }
    }

    #[inline(always)]
    pub fn distance(&self) -> u8 {
        if self.arrivals.meets(self.pawn) {
            return 0;
        }
        u8::from(self.pawn.dark == 0) + 2 * self.later_rounds + u8::from(self.arrivals.dark == 0)
    }

    /// The squares of one shortest path, the pawn's among them.
    ///
    /// It is traced back from the goal, taking the lowest square at each choice. So it depends on
    /// the position alone, and is still the choice after a step along it or a wall that misses it.
    #[inline(always)]
    pub fn path(&self) -> Squares {
        self.trace(|squares| squares & squares.wrapping_neg(), [South, West, East, North])
    }

    /// A shortest path that keeps away from [`path`](Self::path), by making the opposite choices.
    #[inline(always)]
    pub fn other_path(&self) -> Squares {
        self.trace(|squares| squares & 1 << (squares | 1).ilog2(), [North, East, West, South])
    }

    /// Each square is first left with one way back, so that the walk has nothing to choose.
    #[inline(always)]
    fn trace(&self, choose: impl Fn(Shade) -> Shade, preference: [Direction; 4]) -> Squares {
        if self.arrivals.meets(self.pawn) {
            return self.pawn;
        }
        // A square's neighbours are one step nearer the pawn or one further, and the phase tells which.
        let [within_a_round, between_rounds] = self.passages.split_by(self.phase);
        let back_from_light = within_a_round.one_from_each_light(preference);
        let back_from_dark = between_rounds.one_from_each_dark(preference);

        let mut light = if self.arrivals.dark == 0 { choose(self.arrivals.light) } else { 0 };
        let mut dark = choose(self.arrivals.dark) | back_from_light.dark_next_to(light);
        let mut path = self.pawn | Squares { dark, light };
        for _ in 0..self.later_rounds {
            light = back_from_dark.light_next_to(dark);
            dark = back_from_light.dark_next_to(light);
            path = path | Squares { dark, light };
        }
        path
    }
}
