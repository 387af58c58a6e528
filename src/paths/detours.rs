//! Several searches for one player in lock step. Each is a *lane*, and has a wall of its own.

use core::array;
use core::hint::select_unpredictable;

use super::routes::Paths;
use super::search::Search;
use crate::bits::{NARROW, PassageLanes, Shade, Squares, Walls};
use crate::board::{Player, Square, Wall, table};

/// Four lanes fill two vectors of plain x86-64, and their edges just fit in its registers.
const LANES: usize = 4;

/// The walls, a lane each. One is repeated to fill the last batch.
#[inline(always)]
pub(super) fn for_each_batch<const FRAME: usize>(walls: Walls<FRAME>, mut visit: impl FnMut([Wall; LANES])) {
    let mut batch = [Wall::horizontal(Square::A1); LANES];
    if FRAME == NARROW {
        static WALLS: [Wall; 128] = table!(for bit in 0..128 => Walls::wall_of_bit(bit));
        let (mut left, mut bit) = (walls.reframed().to_bits(), 0);
        while left != 0 {
            for wall in &mut batch {
                bit = select_unpredictable(left == 0, bit, left.trailing_zeros() as usize);
                left &= left.wrapping_sub(1);
                *wall = WALLS[bit % WALLS.len()];
            }
            visit(batch);
        }
    } else {
        let mut walls = walls.iter();
        while let Some(first) = walls.next() {
            batch = array::from_fn(|lane| if lane == 0 { first } else { walls.next().unwrap_or(first) });
            visit(batch);
        }
    }
}

/// The searches, each on the last dark squares that it reaches within the present distance.
pub(super) struct Detours<S> {
    passages: PassageLanes<S, LANES>,
    dark: [S; LANES],
    goal: Squares<S>,
    steps: u8,
    /// Whether the shortest paths end one step further, on a light square.
    ends_on_light: bool,
}

impl<S: Shade> Detours<S> {
    /// No wall shortens a path, so no lane looks for the goal on the way here.
    #[inline(always)]
    pub fn new<const FRAME: usize>(paths: Paths<'_, S, FRAME>, player: Player, walls: [Wall; LANES]) -> Self {
        let passages = PassageLanes::from_fn(|lane| paths.routes.passages.with_wall(walls[lane]));
        let (pawn, distance) = (paths.pawn(player), paths.routes.distances[player]);
        let from_dark = distance.saturating_sub(u8::from(pawn.dark == S::EMPTY));
        let ends_on_light = from_dark % 2 == 1;
        let mut detours = Self {
            dark: array::from_fn(|lane| pawn.dark | passages.get(lane).dark_next_to(pawn.light)),
            passages,
            goal: paths.goal(player),
            steps: distance - u8::from(ends_on_light),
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
        let light_goal = if self.ends_on_light { self.goal.light } else { S::EMPTY };
        array::from_fn(|lane| {
            let dark = self.dark[lane];
            dark & self.goal.dark | self.passages.get(lane).light_next_to(dark) & light_goal == S::EMPTY
        })
    }

    /// Steps every lane until the last has arrived, and gives each one's distance.
    #[inline(always)]
    pub fn distances(&mut self) -> [u8; LANES] {
        let mut steps = [u64::from(self.steps); LANES];
        let mut arrivals = [S::EMPTY; LANES];
        for _ in 0..=Search::<S>::MAX_ROUNDS {
            let mut under_way = 0;
            for lane in 0..LANES {
                let passages = self.passages.get(lane);
                let light = passages.light_next_to(self.dark[lane]);
                let on_dark = arrivals[lane] | self.dark[lane] & self.goal.dark;
                arrivals[lane] = on_dark | light & self.goal.light;
                steps[lane] += on_dark.one_if_empty() + arrivals[lane].one_if_empty();
                self.dark[lane] = passages.dark_next_to(light);
                under_way |= arrivals[lane].one_if_empty();
            }
            if under_way == 0 {
                break;
            }
        }
        steps.map(|steps| steps as u8)
    }
}
