//! Several searches for one player in lock step. Each is a *lane*, and has a wall of its own.

use core::array;
use core::hint::select_unpredictable;

use super::PathCache;
use crate::board::{PassageLanes, Passages, Player, Shade, Squares, Wall, WallSet, table};
use crate::state::Search;

/// Two vectors of plain x86-64, whose edges just fit in its registers.
const LANES: usize = 4;

/// The walls, a lane each. The last is repeated to fill its batch.
#[inline(always)]
pub(super) fn for_each_batch(walls: WallSet, mut visit: impl FnMut([Wall; LANES])) {
    static WALLS: [Wall; 128] = table!(for bit in 0..128 => WallSet::wall_of_bit(bit));
    let mut left = walls.to_bits();
    while left != 0 {
        let (mut batch, mut bit) = ([WALLS[0]; LANES], 0);
        for wall in &mut batch {
            bit = select_unpredictable(left == 0, bit, left.trailing_zeros() as usize);
            left &= left.wrapping_sub(1);
            *wall = WALLS[bit % WALLS.len()];
        }
        visit(batch);
    }
}

/// The searches, each on the last dark squares that it reaches within the present distance.
pub(super) struct Detours {
    passages: PassageLanes<LANES>,
    dark: [Shade; LANES],
    goal: Squares,
    steps: u8,
    /// Whether the shortest paths end one step further, on a light square.
    ends_on_light: bool,
}

impl Detours {
    /// No wall shortens a path, so no lane looks for the goal on the way here.
    #[inline(always)]
    pub fn new(paths: &PathCache, player: Player, walls: [Wall; LANES]) -> Self {
        let passages = PassageLanes::from_fn(|lane| paths.passages.without(Passages::closed_by(walls[lane])));
        let pawn = Squares::only(paths.state.pawn_unchecked(player));
        let from_dark = paths.distances[player].saturating_sub(u8::from(pawn.dark == 0));
        let ends_on_light = from_dark % 2 == 1;
        let mut detours = Self {
            dark: array::from_fn(|lane| pawn.dark | passages.get(lane).dark_next_to(pawn.light)),
            passages,
            goal: Squares::along(paths.state.size(), player.goal()),
            steps: paths.distances[player] - u8::from(ends_on_light),
            ends_on_light,
        };
        detours.advance(from_dark / 2);
        detours
    }

    #[inline(always)]
    fn advance(&mut self, rounds: u8) {
        for _ in 0..rounds {
            for lane in 0..LANES {
                let passages = self.passages.get(lane);
                self.dark[lane] = passages.dark_next_to(passages.light_next_to(self.dark[lane]));
            }
        }
    }

    /// Whether each lane's wall lengthens the path.
    #[inline(always)]
    pub fn are_longer(&self) -> [bool; LANES] {
        let light_goal = if self.ends_on_light { self.goal.light } else { 0 };
        array::from_fn(|lane| {
            let dark = self.dark[lane];
            dark & self.goal.dark | self.passages.get(lane).light_next_to(dark) & light_goal == 0
        })
    }

    /// Steps every lane until the last has arrived, and gives each one's distance.
    #[inline(always)]
    pub fn distances(&mut self) -> [u8; LANES] {
        // No square is the top bit, and plain x86-64 cannot compare words in a vector.
        let one_if_empty = |squares: Shade| squares.wrapping_sub(1) >> (Shade::BITS - 1);
        let mut steps = [u64::from(self.steps); LANES];
        let mut arrivals = [0; LANES];
        for _ in 0..=Search::MAX_ROUNDS {
            let mut under_way = 0;
            for lane in 0..LANES {
                let passages = self.passages.get(lane);
                let light = passages.light_next_to(self.dark[lane]);
                let on_dark = arrivals[lane] | self.dark[lane] & self.goal.dark;
                arrivals[lane] = on_dark | light & self.goal.light;
                steps[lane] += one_if_empty(on_dark) + one_if_empty(arrivals[lane]);
                self.dark[lane] = passages.dark_next_to(light);
                under_way |= one_if_empty(arrivals[lane]);
            }
            if under_way == 0 {
                break;
            }
        }
        steps.map(|steps| steps as u8)
    }
}
