//! The search for one distance and one shortest path by straight steps: outwards from a pawn until it
//! meets the goal.

use crate::bits::{Passages, Shade, Squares};
use crate::board::Direction::{self, East, North, South, West};

/// The distance alone, or `None` if the pawn is sealed in.
///
/// It takes only the light fronts. They grow from the pawn and from the goal, side by side, until they meet.
#[inline(always)]
pub(super) fn distance<S: Shade>(passages: Passages<S>, pawn: Squares<S>, goal: Squares<S>) -> Option<u8> {
    if pawn.meets(goal) {
        return Some(0);
    }
    let round = |light| passages.light_next_to(passages.dark_next_to(light));
    let (mut from_pawn, mut steps) =
        (pawn.light | passages.light_next_to(pawn.dark), u8::from(pawn.light == S::EMPTY));
    let (mut from_goal, mut a_step_further) = (goal.light, goal.light | passages.light_next_to(goal.dark));
    while from_pawn & a_step_further == S::EMPTY {
        from_pawn = round(from_pawn);
        if from_pawn & a_step_further != S::EMPTY {
            steps += 2;
            break;
        }
        (from_goal, a_step_further, steps) = (round(from_goal), round(a_step_further), steps.checked_add(4)?);
    }
    Some(steps + u8::from(from_pawn & from_goal == S::EMPTY))
}

/// A finished search.
///
/// It runs in rounds of two steps, one onto dark squares and one onto light. The front is all that
/// a walk of exactly so many steps can end on, so it keeps what it had and needs no visited set.
pub(super) struct Search<S> {
    passages: Passages<S>,
    pawn: Squares<S>,
    /// The goal squares reached in the last round.
    arrivals: Squares<S>,
    /// The squares that have been in the front for an odd number of rounds.
    phase: Squares<S>,
    /// Not counting the first.
    later_rounds: u8,
}

impl<S: Shade> Search<S> {
    /// No path needs as many, since it has only one square on the goal.
    pub const MAX_ROUNDS: u8 = (S::SIDE as u16 * (S::SIDE as u16 - 1) / 2) as u8 + 1;

    #[inline(always)]
    pub fn new(passages: Passages<S>, pawn: Squares<S>, goal: Squares<S>) -> Self {
        let round = |dark| Squares { dark, light: passages.light_next_to(dark) };
        let mut front =
            if pawn.meets(goal) { pawn } else { round(pawn.dark | passages.dark_next_to(pawn.light)) };
        let mut phase = front;
        let mut later_rounds = 0;
        while !front.meets(goal) && later_rounds < Self::MAX_ROUNDS {
            front = round(passages.dark_next_to(front.light));
            phase ^= front;
            later_rounds += 1;
        }
        Self { passages, pawn, arrivals: front & goal, phase, later_rounds }
    }

    #[inline(always)]
    pub fn distance(&self) -> u8 {
        if self.arrivals.meets(self.pawn) {
            return 0;
        }
        u8::from(self.pawn.dark == S::EMPTY)
            + 2 * self.later_rounds
            + u8::from(self.arrivals.dark == S::EMPTY)
    }

    /// The squares of one shortest path, the pawn's among them.
    ///
    /// It is traced back from the goal, in a fixed order of preference. So it depends on the position
    /// alone, and is still the choice after a step along it or a wall that misses it.
    #[inline(always)]
    pub fn path(&self) -> Squares<S> {
        self.trace(S::lowest, [South, West, East, North])
    }

    /// A shortest path that keeps away from [`path`](Self::path), by making the opposite choices.
    #[inline(always)]
    pub fn other_path(&self) -> Squares<S> {
        self.trace(S::highest, [North, East, West, South])
    }

    /// Each square is first left with one way back, so that the walk has nothing to choose.
    #[inline(always)]
    fn trace(&self, choose: impl Fn(S) -> S, preference: [Direction; 4]) -> Squares<S> {
        if self.arrivals.meets(self.pawn) {
            return self.pawn;
        }
        // A square's neighbours are one step nearer the pawn or one further, and the phase tells which.
        let [within_a_round, between_rounds] = self.passages.split_by(self.phase);
        let back_from_light = within_a_round.one_from_each_light(preference);
        let back_from_dark = between_rounds.one_from_each_dark(preference);

        let mut light = if self.arrivals.dark == S::EMPTY { choose(self.arrivals.light) } else { S::EMPTY };
        let mut dark = choose(self.arrivals.dark) | back_from_light.dark_next_to(light);
        let mut path = self.pawn | Squares { dark, light };
        for _ in 0..self.later_rounds {
            light = back_from_dark.light_next_to(dark);
            dark = back_from_light.dark_next_to(light);
            path |= Squares { dark, light };
        }
        path
    }
}
