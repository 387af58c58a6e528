//! What there is to see in a position: each player's route, and where it can be cut.

use super::feature::delay_class;
use crate::variant::{PathCache, Position, Seating, WallDistances, WallSet};
use crate::{Orientation, Player, Square, Wall};

/// Those who are in the game, from the one to move.
#[inline]
pub fn turn_order(position: &Position) -> impl ExactSizeIterator<Item = Player> + use<> {
    let (turn, players) = (position.turn(), position.players());
    let mut order = [turn, turn.opposite(), turn, turn];
    if position.seating() != Seating::Two {
        order.iter_mut().zip(players).for_each(|(place, player)| *place = player);
        let earlier = players.iter().position(|player| player == turn);
        order[..players.len()].rotate_left(earlier.unwrap_or(0));
    }
    order.into_iter().take(players.len())
}

/// One step of a shortest path.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub from: Square,
    pub to: Square,
    /// 0 if no rival can place a wall across it, and otherwise one more than the most it would add.
    pub exposure: u8,
    /// For each wall that could block it: 0 if that does not fit, and otherwise one more than it would add.
    cuts: [u8; 6],
}

impl Step {
    /// From 0 to 9.
    #[inline(always)]
    pub fn exposure_class(self) -> i32 {
        i32::from(self.exposure > 0) + delay_class(self.exposure.saturating_sub(1))
    }

    /// Gives the walls that could block it, numbered from 0. Some may come twice, or be off the board.
    #[inline(always)]
    fn for_each_wall(self, mut visit: impl FnMut(usize, Wall)) {
        let Self { from, to, .. } = self;
        let (file, rank) = (from.file().min(to.file()), from.rank().min(to.rank()));
        let wall = |files: i8, ranks: i8, orientation| {
            let (file, rank) =
                (file.index().wrapping_add_signed(files), rank.index().wrapping_add_signed(ranks));
            Wall::new(Square::from_coords(file & 15, rank & 15).unwrap_or(from), orientation)
        };
        if from.file() == to.file() || from.rank() == to.rank() {
            let is_sideways = from.rank() == to.rank();
            let orientation = if is_sideways { Orientation::Vertical } else { Orientation::Horizontal };
            visit(0, wall(0, 0, orientation));
            visit(1, wall(-i8::from(!is_sideways), -i8::from(is_sideways), orientation));
        } else {
            for (number, shift) in [(0, -1), (2, 0), (4, 1)] {
                visit(number, wall(shift, 0, Orientation::Horizontal));
                visit(number + 1, wall(0, shift, Orientation::Vertical));
            }
        }
    }
}

/// One player's way to the goal.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    pub player: Player,
    pub pawn: Square,
    pub hand: u8,
    /// The walls that the other sides hold between them.
    pub rivals_hand: u8,
    pub distance: u8,
    /// The most that one wall of a rival's would add.
    pub worst_delay: u8,
    steps: [Step; Self::STEPS_KEPT],
}

impl Route {
    pub const STEPS_KEPT: usize = 32;
    const NONE: Self = Self {
        player: Player::South,
        pawn: Square::A1,
        hand: 0,
        rivals_hand: 0,
        distance: 0,
        worst_delay: 0,
        steps: [Step { from: Square::A1, to: Square::A1, exposure: 0, cuts: [0; 6] }; Self::STEPS_KEPT],
    };

    #[inline]
    fn trace(&mut self, paths: &PathCache, player: Player, after_walls: &WallDistances) {
        let position = paths.position();
        let side = position.seating().side_of(player);
        let rivals = position.players().iter().filter(|&each| !side.contains(each));
        self.rivals_hand = rivals.fold(0, |walls, rival| position.walls_left(rival).saturating_add(walls));
        (self.player, self.hand) = (player, position.walls_left(player));
        self.pawn = position.pawn(player).unwrap_or(Square::A1);
        self.distance = paths.distance(player).unwrap_or(0);

        let (mut from, mut worst_exposure) = (self.pawn, 0);
        for (step, to) in self.steps.iter_mut().zip(&mut paths.path(player)) {
            (step.from, step.to) = (from, to);
            let mut worst_cut = 0;
            step.for_each_wall(
                #[inline(always)]
                |number, wall| {
                    let cut = after_walls.get(player, wall).map_or(0, |after| after - self.distance + 1);
                    (step.cuts[number], worst_cut) = (cut, worst_cut.max(cut));
                },
            );
            step.exposure = if self.rivals_hand > 0 { worst_cut } else { 0 };
            worst_exposure = worst_exposure.max(step.exposure);
            from = to;
        }
        self.worst_delay = worst_exposure.saturating_sub(1);
    }

    /// The first steps of it.
    #[inline]
    pub fn steps(&self) -> &[Step] {
        &self.steps[..usize::from(self.distance).min(Self::STEPS_KEPT)]
    }

    /// Gives each wall that fits across it, with the steps that it adds and the step that it cuts.
    /// A wall that cuts two steps comes twice, the earlier step last.
    #[inline(always)]
    pub fn for_each_cut(&self, mut visit: impl FnMut(Wall, u8, u8)) {
        for (index, step) in self.steps().iter().enumerate().rev() {
            step.for_each_wall(
                #[inline(always)]
                |number, wall| {
                    if let Some(delay) = step.cuts[number].checked_sub(1) {
                        visit(wall, delay, index as u8);
                    }
                },
            );
        }
    }

    /// How many steps nearer the goal than `rival`.
    #[inline]
    pub fn lead_over(&self, rival: &Self) -> i32 {
        i32::from(rival.distance) - i32::from(self.distance)
    }
}

/// Every route, and what each wall would do to them.
#[derive(Debug)]
pub struct Survey<'a> {
    pub(super) paths: &'a PathCache,
    routes: [Route; 4],
    count: usize,
}

impl<'a> Survey<'a> {
    /// Of a game that is not over.
    #[inline]
    pub fn new(paths: &'a PathCache) -> Self {
        let mut survey = Self::blank(paths);
        survey.fill();
        survey
    }

    /// The survey in `slot`, which is made there if there is none. To move one is slow.
    #[inline]
    pub fn kept_in<'s>(slot: &'s mut Option<Self>, paths: &'a PathCache) -> &'s Self {
        match slot {
            Some(survey) => survey,
            None => {
                let survey = slot.insert(Self::blank(paths));
                survey.fill();
                survey
            }
        }
    }

    #[inline(always)]
    fn blank(paths: &'a PathCache) -> Self {
        Self { paths, routes: [Route::NONE; 4], count: paths.position().players().len() }
    }

    fn fill(&mut self) {
        let after_walls = self.paths.wall_distances();
        for (route, player) in self.routes.iter_mut().zip(turn_order(self.paths.position())) {
            route.trace(self.paths, player, &after_walls);
        }
    }

    #[inline]
    pub(super) fn position(&self) -> &Position {
        self.paths.position()
    }

    /// In turn order, from the mover's.
    #[inline]
    pub(super) fn routes(&self) -> &[Route] {
        &self.routes[..self.count]
    }

    /// Which route is that of the rival of `own`'s who would arrive first.
    #[inline]
    pub(super) fn chief_rival(&self, own: usize) -> usize {
        if self.count == 2 {
            return 1 - own;
        }
        let side = self.position().seating().side_of(self.routes[own].player);
        let rivals = (0..self.count).filter(|&index| !side.contains(self.routes[index].player));
        rivals.min_by_key(|&index| self.routes[index].distance).unwrap_or(own)
    }

    /// Those of `walls` that lengthen the route of one of the mover's rivals.
    pub fn lengthening(&self, walls: WallSet) -> WallSet {
        let (mut quiet, side) = (walls, self.position().seating().side_of(self.routes[0].player));
        for route in self.routes().iter().filter(|route| !side.contains(route.player)) {
            route.for_each_cut(|wall, delay, _| {
                if delay > 0 {
                    quiet.remove(wall);
                }
            });
        }
        walls - quiet
    }
}
