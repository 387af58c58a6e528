//! What there is to see in a position of two: each player's route, and where it can be cut.

use crate::{GameState, Orientation, PathCache, Player, Square, Wall, WallDistances, WallSet};

/// One step of a shortest path.
#[derive(Clone, Copy)]
pub struct Step {
    pub from: Square,
    pub to: Square,
    /// 0 if the rival can place no wall across it, and otherwise one more than the most it would add.
    pub exposure: u8,
}

/// The two walls that would part neighbouring squares. At an edge they are the same, or one is off the board.
#[inline(always)]
pub fn walls_across(from: Square, to: Square) -> [Wall; 2] {
    let (low, is_sideways) = (from.min(to), from.rank() == to.rank());
    let orientation = if is_sideways { Orientation::Vertical } else { Orientation::Horizontal };
    let file = low.file().index().saturating_sub((!is_sideways).into());
    let rank = low.rank().index().saturating_sub(is_sideways.into());
    [Wall::new(low, orientation), Wall::new(Square::from_coords(file, rank).unwrap_or(low), orientation)]
}

/// One player's way to the goal.
pub struct Route {
    pub player: Player,
    pub pawn: Square,
    pub hand: u8,
    pub distance: u8,
    /// The most that one wall of the rival's would add.
    pub worst_delay: u8,
    steps: [Step; Self::STEPS_KEPT],
}

impl Route {
    const STEPS_KEPT: usize = 32;

    /// `threats` is `None` if the rival has no wall.
    #[inline]
    fn new(paths: &PathCache, player: Player, threats: Option<&WallDistances>) -> Self {
        let pawn = paths.state().pawn(player).unwrap_or(Square::A1);
        let distance = paths.distance(player).unwrap_or(0);
        let mut steps = [Step { from: pawn, to: pawn, exposure: 0 }; Self::STEPS_KEPT];
        let (mut from, mut worst_exposure) = (pawn, 0);
        for (step, to) in steps.iter_mut().zip(paths.path(player)) {
            *step = Step { from, to, exposure: 0 };
            if let Some(threats) = threats {
                let exposure = |wall| threats.get(player, wall).map_or(0, |after| after + 1 - distance);
                let [one, other] = walls_across(from, to);
                step.exposure = exposure(one).max(exposure(other));
                worst_exposure = worst_exposure.max(step.exposure);
            }
            from = to;
        }
        let worst_delay = worst_exposure.saturating_sub(1);
        Self { player, pawn, hand: paths.state().walls_left(player), distance, worst_delay, steps }
    }

    #[inline]
    pub fn steps(&self) -> &[Step] {
        &self.steps[..usize::from(self.distance).min(Self::STEPS_KEPT)]
    }

    /// How many steps nearer the goal than `rival`.
    #[inline]
    pub fn lead_over(&self, rival: &Self) -> i32 {
        i32::from(rival.distance) - i32::from(self.distance)
    }
}

/// Both routes, and what each wall would do to them.
pub struct Survey<'a> {
    pub paths: &'a PathCache,
    pub mover: Route,
    pub other: Route,
    after_walls: WallDistances,
}

impl<'a> Survey<'a> {
    #[inline]
    pub fn new(paths: &'a PathCache) -> Self {
        let (state, after_walls) = (paths.state(), paths.wall_distances());
        let route = |player: Player| {
            Route::new(paths, player, (state.walls_left(player.opposite()) > 0).then_some(&after_walls))
        };
        Self { paths, mover: route(state.turn()), other: route(state.turn().opposite()), after_walls }
    }

    #[inline]
    pub fn state(&self) -> &GameState {
        self.paths.state()
    }

    /// Gives each wall that fits across `route`, with the steps that it adds and the step that it cuts.
    /// A wall that cuts two steps comes twice, the earlier step last.
    #[inline(always)]
    pub fn for_each_cut(&self, route: &Route, mut visit: impl FnMut(Wall, u8, u8)) {
        for (index, step) in route.steps().iter().enumerate().rev() {
            for wall in walls_across(step.from, step.to) {
                if let Some(after) = self.after_walls.get(route.player, wall) {
                    visit(wall, after - route.distance, index as u8);
                }
            }
        }
    }

    /// The mover's legal walls that lengthen the other's route.
    #[inline]
    pub fn hindrances(&self) -> WallSet {
        let legal = self.state().legal_walls();
        let mut quiet = legal;
        self.for_each_cut(&self.other, |wall, delay, _| {
            if delay > 0 {
                quiet.remove(wall);
            }
        });
        legal - quiet
    }
}
