//! Several searches in lock step, each with a wall of its own.

use crate::board::{PassageLanes, Passages, Shade, Squares};
use crate::state::Search;

/// A batch of searches. A lane that holds none has arrived already.
pub(super) struct Detours {
    passages: PassageLanes<{ Self::LANES }>,
    dark: [Shade; Self::LANES],
    dark_goal: [Shade; Self::LANES],
    light_goal: [Shade; Self::LANES],
    /// The goal squares reached so far.
    arrivals: [Shade; Self::LANES],
    steps: [u64; Self::LANES],
}

impl Detours {
    pub const LANES: usize = 4;

    pub const NONE: Self = Self {
        passages: PassageLanes::CLOSED,
        dark: [0; Self::LANES],
        dark_goal: [0; Self::LANES],
        light_goal: [0; Self::LANES],
        arrivals: [1; Self::LANES],
        steps: [0; Self::LANES],
    };

    /// Puts a search in `lane`, for a pawn that is not yet on its goal.
    #[inline(always)]
    pub fn set(&mut self, lane: usize, passages: Passages, pawn: Squares, goal: Squares) {
        self.passages.set(lane, passages);
        self.dark[lane] = pawn.dark | passages.dark_next_to(pawn.light);
        self.dark_goal[lane] = goal.dark;
        self.light_goal[lane] = goal.light;
        self.arrivals[lane] = 0;
        self.steps[lane] = u64::from(pawn.dark == 0);
    }

    /// Steps every lane until the last has arrived, and gives each one's distance.
    #[inline(never)]
    pub fn distances(&mut self) -> [u8; Self::LANES] {
        // No square is the top bit, and plain x86-64 cannot compare words in a vector.
        let one_if_empty = |squares: Shade| squares.wrapping_sub(1) >> (Shade::BITS - 1);
        for _ in 0..=Search::MAX_ROUNDS {
            let mut under_way = 0;
            for lane in 0..Self::LANES {
                let passages = self.passages.get(lane);
                let light = passages.light_next_to(self.dark[lane]);
                let on_dark = self.arrivals[lane] | self.dark[lane] & self.dark_goal[lane];
                let on_either = on_dark | light & self.light_goal[lane];
                self.steps[lane] += one_if_empty(on_dark) + one_if_empty(on_either);
                self.arrivals[lane] = on_either;
                self.dark[lane] = passages.dark_next_to(light);
                under_way |= one_if_empty(on_either);
            }
            if under_way == 0 {
                break;
            }
        }
        self.steps.map(|steps| steps as u8)
    }
}
