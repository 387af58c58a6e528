//! What the policy is told about a move. Each move also has a *prior*: a rough logit, which the policy corrects.

use super::feature::{Family, delay_class, hand_class};
use super::survey::Survey;
use super::view::{Place, View};
use crate::variant::Variant;
use crate::{Move, Square, Wall};

const GAME: Family<3> = Family::new(0, [2, 3, 3]);
const HAND: Family<2> = Family::new(GAME.end(), [4, 14]);
const DISTANCE: Family<2> = Family::new(HAND.end(), [4, 16]);
const THREAT: Family<2> = Family::new(DISTANCE.end(), [4, 9]);
const LEAD: Family<2> = Family::new(THREAT.end(), [17, 3]);
const PAWN: Family<3> = Family::new(LEAD.end(), [2, 9, 9]);

const HEADING: Family<3> = Family::new(PAWN.end(), [5, 4, 2]);
const WALK_BY_RIVAL: Family<3> = Family::new(HEADING.end(), [2, 7, 7]);
const WALK_BY_EXPOSURE: Family<3> = Family::new(WALK_BY_RIVAL.end(), [3, 10, 2]);
const WALK_BY_THREAT: Family<2> = Family::new(WALK_BY_EXPOSURE.end(), [3, 9]);

const DELAYS: Family<2> = Family::new(WALK_BY_THREAT.end(), [9, 9]);
const OTHER_DELAY: Family<2> = Family::new(DELAYS.end(), [3, 9]);
const PLACE: Family<3> = Family::new(OTHER_DELAY.end(), [8, 8, 2]);
const NEAR_MOVER: Family<3> = Family::new(PLACE.end(), [10, 10, 2]);
const NEAR_RIVAL: Family<3> = Family::new(NEAR_MOVER.end(), [10, 10, 2]);
const CONTACT: Family<4> = Family::new(NEAR_RIVAL.end(), [4, 4, 2, 2]);
const SHIELD: Family<3> = Family::new(CONTACT.end(), [9, 2, 2]);
const CUT: Family<3> = Family::new(SHIELD.end(), [9, 3, 2]);
const BESIDE_ROUTES: Family<3> = Family::new(CUT.end(), [5, 5, 2]);

/// How many features there are.
pub const COUNT: usize = BESIDE_ROUTES.end();

/// Gives the features that all the moves of a position share.
#[inline(always)]
pub fn for_position(survey: &Survey, mut visit: impl FnMut(usize)) {
    let (position, routes, rival_index) = (survey.position(), survey.routes(), survey.chief_rival(0));
    let (mover, rival) = (&routes[0], &routes[rival_index]);
    let is_diagonal = position.variant() == Variant::PinkoPallino;
    visit(GAME.at([is_diagonal.into(), routes.len() as i32 - 2, rival_index as i32 - 1]));
    visit(LEAD.at([mover.lead_over(rival) + 8, (i32::from(mover.rivals_hand) + 1) / 2]));
    for (route, index) in routes.iter().zip(0..) {
        visit(HAND.at([index, hand_class(route.hand)]));
        visit(DISTANCE.at([index, i32::from(route.distance) - 1]));
        visit(THREAT.at([index, delay_class(route.worst_delay)]));
    }
    let view = View::of(mover.player, position.size());
    for (route, whose) in [(mover, 0), (rival, 1)] {
        let [file, rank] = view.square_zone(view.square(route.pawn));
        visit(PAWN.at([whose, file, rank]));
    }
}

/// Gives the features of a legal pawn move, and returns its prior.
#[inline(always)]
pub fn for_pawn_move(survey: &Survey, to: Square, mut visit: impl FnMut(usize)) -> i32 {
    let (mover, rival) = (&survey.routes()[0], &survey.routes()[survey.chief_rival(0)]);
    let view = View::of(mover.player, survey.position().size());
    let after = survey.paths.distances_after(Move::Pawn(to)).get(mover.player);
    let progress = i32::from(mover.distance) - after.map_or(0, i32::from);
    let next_step = mover.steps().first();
    let course = i32::from(progress > 0) + i32::from(next_step.is_some_and(|step| step.to == to));
    let (to, rivals_pawn) = (view.square(to), view.square(rival.pawn));
    let (across, ahead) = (rivals_pawn.file - to.file, rivals_pawn.rank - to.rank);
    let worst_step = mover.steps().iter().position(|step| step.exposure > mover.worst_delay.max(1));

    visit(HEADING.at([progress + 2, view.square(mover.pawn).heading(to), mover.rivals_hand.into()]));
    visit(WALK_BY_RIVAL.at([course, across + 3, ahead + 3]));
    visit(WALK_BY_EXPOSURE.at([
        course,
        next_step.map_or(0, |step| step.exposure_class()),
        (across + ahead) & 1,
    ]));
    visit(WALK_BY_THREAT.at([course, worst_step.map_or(0, |index| index as i32 + 1)]));
    3 + progress
}

/// What a wall would do in one place.
#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    /// The class of its delay to each player, in turn order.
    delays: [u8; 4],
    /// The class of the worst delay to the mover that it leaves no room for.
    shield: u8,
    /// Which step of the chief rival's it cuts, from 1.
    cut: u8,
}

/// A corner where four squares meet, and so the centre of two walls.
#[derive(Clone, Copy, Debug, Default)]
struct Corner {
    /// 1 if a horizontal wall touches it, 2 if a vertical one does, and 3 at an edge or for both.
    built: u8,
    /// How many of its squares are on the mover's route, and on the chief rival's.
    beside: [u8; 2],
    slots: [Slot; 2],
}

const ROW: usize = 17;

/// Numbers the north-east corners of squares, with a margin to the south and west.
#[inline(always)]
fn corner(square: Square) -> usize {
    usize::from(square.rank().index() + 1) * ROW + usize::from(square.file().index() + 1)
}

/// The corners at one end of a wall, at its centre, and at the other end.
#[inline(always)]
fn corners_along(wall: Wall) -> [usize; 3] {
    let (centre, stride) = (corner(wall.square()), [1, ROW][wall.orientation() as usize]);
    [centre - stride, centre, centre + stride]
}

/// What the features of all the walls of one position are read from.
#[derive(Debug)]
pub struct WallFeatures {
    corners: [Corner; ROW * ROW],
    /// The features for where a wall lies are sums of a part for its file and a part for its rank.
    by_file: [[u16; 3]; 16],
    by_rank: [[u16; 3]; 16],
    view: View,
    players: usize,
    rival_index: usize,
    /// The mover's and the chief rival's.
    threats: [i32; 2],
}

impl WallFeatures {
    /// Lends those for the player to move. They are too large to be returned cheaply.
    #[inline]
    pub fn with<T>(survey: &Survey, read: impl FnOnce(&Self) -> T) -> T {
        let (routes, rival_index, size) = (survey.routes(), survey.chief_rival(0), survey.position().size());
        let (pair, view) = ([&routes[0], &routes[rival_index]], View::of(routes[0].player, size));
        let mut features = Self {
            corners: [Corner::default(); ROW * ROW],
            by_file: [[0; 3]; 16],
            by_rank: [[0; 3]; 16],
            view,
            players: routes.len(),
            rival_index,
            threats: pair.map(|route| delay_class(route.worst_delay)),
        };
        features.place(pair.map(|route| view.square(route.pawn)), size.width().max(size.height()) - 1);
        let (corners, width, height) =
            (&mut features.corners, size.width().into(), usize::from(size.height()));
        for along in 0..usize::max(width, height) {
            for edge in [along, height * ROW + along, along * ROW, along * ROW + width] {
                corners[edge].built = 3;
            }
        }
        for wall in survey.position().walls() {
            corners_along(wall)
                .into_iter()
                .for_each(|each| corners[each].built |= 1 << wall.orientation() as u8);
        }
        for (whose, route) in pair.into_iter().enumerate() {
            for square in route.steps().iter().map(|step| step.to).chain([route.pawn]) {
                [0, 1, ROW, ROW + 1]
                    .into_iter()
                    .for_each(|back| corners[corner(square) - back].beside[whose] += 1);
            }
        }
        for (index, route) in routes.iter().enumerate() {
            route.for_each_cut(|wall, delay, step| {
                let (class, along) = (delay_class(delay) as u8, wall.orientation() as usize);
                let [one_end, centre, other_end] = corners_along(wall);
                corners[centre].slots[along].delays[index] = class;
                if index == rival_index {
                    corners[centre].slots[along].cut = step + 1;
                } else if index == 0 && class > 0 && route.rivals_hand > 0 {
                    for (place, orientation) in [(one_end, along), (centre, 1 - along), (other_end, along)] {
                        let shield = &mut corners[place].slots[orientation].shield;
                        *shield = class.max(*shield);
                    }
                }
            });
        }
        read(&features)
    }

    /// Fills in the parts for the first `lines` files and ranks.
    #[inline(always)]
    fn place(&mut self, [mover, rival]: [Place; 2], lines: u8) {
        let (mut across, mut ahead) = (&mut self.by_file, &mut self.by_rank);
        if self.view.is_transposed() {
            (across, ahead) = (ahead, across);
        }
        for (line, (across, ahead)) in (0..lines).zip(across.iter_mut().zip(ahead)) {
            let place = self.view.wall_on_diagonal(line);
            let [file, rank] = self.view.wall_zone(place);
            *across = [
                PLACE.at([file, 0, 0]) as u16,
                NEAR_MOVER.at([place.file - mover.file + 5, 0, 0]) as u16,
                NEAR_RIVAL.at([place.file - rival.file + 5, 0, 0]) as u16,
            ];
            *ahead = [
                PLACE.offset([0, rank, 0]) as u16,
                NEAR_MOVER.offset([0, place.rank - mover.rank + 5, 0]) as u16,
                NEAR_RIVAL.offset([0, place.rank - rival.rank + 5, 0]) as u16,
            ];
        }
    }

    /// Gives the features of a legal wall, and returns its prior.
    #[inline(always)]
    pub fn for_wall(&self, wall: Wall, mut visit: impl FnMut(usize)) -> i32 {
        let (lengthwise, along) = (self.view.wall(wall).1, wall.orientation() as usize);
        let by_file = self.by_file[usize::from(wall.square().file().index())];
        let by_rank = self.by_rank[usize::from(wall.square().rank().index())];
        let [one_end, centre, other_end] = corners_along(wall).map(|each| &self.corners[each]);
        // An end meets nothing, a wall in line with it, a wall across it, or both.
        let ends =
            [one_end, other_end].map(|end| [[0, 1, 2, 3], [0, 2, 1, 3]][along][usize::from(end.built & 3)]);
        let slot = &centre.slots[along];
        let (gain, loss) = (i32::from(slot.delays[self.rival_index]), i32::from(slot.delays[0]));
        let shield = i32::from(slot.shield);

        visit(DELAYS.at([gain, loss]));
        for (file, rank) in by_file.into_iter().zip(by_rank) {
            visit(usize::from(file) + usize::from(rank) + lengthwise as usize);
        }
        visit(CONTACT.at([ends[0].min(ends[1]), ends[0].max(ends[1]), centre.built.into(), lengthwise]));
        visit(SHIELD.at([shield, (shield == self.threats[0]).into(), lengthwise]));
        visit(CUT.at([slot.cut.into(), gain, (gain == self.threats[1]).into()]));
        visit(BESIDE_ROUTES.at([centre.beside[0].into(), centre.beside[1].into(), lengthwise]));
        if self.players > 2 {
            for index in (1..self.players).filter(|&index| index != self.rival_index) {
                visit(OTHER_DELAY.at([index as i32 - 1, slot.delays[index].into()]));
            }
        }
        (gain - loss).clamp(-2, 4)
    }
}
