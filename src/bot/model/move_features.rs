//! What the policy is told about a move.

use super::feature::{Family, View, delay_class};
use super::survey::Survey;
use crate::{Move, Square, Wall};

const HEADING: Family<3> = Family::new(0, [5, 4, 2]);
const WALK_BY_HANDS: Family<3> = Family::new(HEADING.end(), [2, 11, 11]);
const WALK_BY_LEAD: Family<3> = Family::new(WALK_BY_HANDS.end(), [2, 17, 3]);
const WALK_BY_THREATS: Family<3> = Family::new(WALK_BY_LEAD.end(), [2, 9, 9]);
const WALK_BY_RIVAL: Family<3> = Family::new(WALK_BY_THREATS.end(), [2, 5, 5]);
const WALK_BY_DISTANCES: Family<3> = Family::new(WALK_BY_RIVAL.end(), [2, 10, 10]);
const DELAYS: Family<3> = Family::new(WALK_BY_DISTANCES.end(), [9, 9, 2]);
const PLACE: Family<3> = Family::new(DELAYS.end(), [8, 8, 2]);
const NEAR_MOVER: Family<3> = Family::new(PLACE.end(), [10, 10, 2]);
const NEAR_OTHER: Family<4> = Family::new(NEAR_MOVER.end(), [10, 10, 2, 2]);
const CONTACT: Family<4> = Family::new(NEAR_OTHER.end(), [6, 2, 2, 2]);
const SHIELD: Family<3> = Family::new(CONTACT.end(), [9, 9, 2]);
const CUT: Family<3> = Family::new(SHIELD.end(), [9, 4, 2]);
const BESIDE_ROUTES: Family<4> = Family::new(CUT.end(), [5, 5, 2, 3]);

pub const COUNT: usize = BESIDE_ROUTES.end();

/// Gives the features of a pawn move.
#[inline(always)]
pub fn for_pawn_move(survey: &Survey, to: Square, mut visit: impl FnMut(usize)) {
    let Survey { mover, other, .. } = survey;
    let view = View::of(mover.player, survey.state().size());
    let mut after = *survey.paths;
    after.play_unchecked(Move::Pawn(to));
    let progress = i32::from(mover.distance) - after.distance(mover.player).map_or(0, i32::from);
    let nearer = i32::from(progress > 0);
    let ([file, rank], [other_file, other_rank]) = (view.square(to), view.square(other.pawn));

    visit(HEADING.at([progress + 2, view.heading(mover.pawn, to), other.hand.into()]));
    visit(WALK_BY_HANDS.at([nearer, mover.hand.into(), other.hand.into()]));
    visit(WALK_BY_LEAD.at([nearer, mover.lead_over(other) + 8, (i32::from(other.hand) + 1) / 2]));
    visit(WALK_BY_THREATS.at([nearer, delay_class(mover.worst_delay), delay_class(other.worst_delay)]));
    visit(WALK_BY_RIVAL.at([nearer, other_file - file + 2, other_rank - rank + 2]));
    visit(WALK_BY_DISTANCES.at([nearer, i32::from(mover.distance) - 1, i32::from(other.distance) - 1]));
}

/// What a wall would do in one place.
#[derive(Clone, Copy, Default)]
struct Slot {
    /// The classes of its delays to the other, and to the mover.
    gain: u8,
    loss: u8,
    /// The class of the worst delay to the mover that it leaves no room for.
    shield: u8,
    /// Which step of the other's it cuts, from 1.
    cut: u8,
}

/// A corner where four squares meet, and so the centre of two walls.
#[derive(Clone, Copy, Default)]
struct Corner {
    /// 1 if a wall touches it.
    built: u8,
    /// How many of its squares are on the mover's route, and on the other's.
    beside: [u8; 2],
}

/// Numbers the north-east corners of squares, with a margin all round.
#[inline(always)]
fn corner(square: Square) -> usize {
    usize::from(square.rank().index().min(8) + 1) * ROW + usize::from(square.file().index().min(8) + 1)
}

const ROW: usize = 11;

/// The corners at one end of a wall, at its centre, and at the other end.
#[inline(always)]
fn corners_along(wall: Wall) -> [usize; 3] {
    let (centre, stride) = (corner(wall.square()), [1, ROW][wall.orientation() as usize]);
    [centre - stride, centre, centre + stride]
}

/// What the features of all the walls of one position are read from.
pub struct WallFeatures<'a> {
    survey: &'a Survey<'a>,
    corners: [Corner; ROW * ROW],
    slots: [[Slot; 2]; ROW * ROW],
}

impl<'a> WallFeatures<'a> {
    #[inline]
    pub fn new(survey: &'a Survey<'a>) -> Self {
        let Survey { mover, other, .. } = survey;
        let mut corners = [Corner::default(); ROW * ROW];
        for wall in survey.state().walls() {
            corners_along(wall).into_iter().for_each(|each| corners[each].built = 1);
        }
        for (whose, route) in [mover, other].into_iter().enumerate() {
            for square in route.steps().iter().map(|step| step.to).chain([route.pawn]) {
                [0, 1, ROW, ROW + 1]
                    .into_iter()
                    .for_each(|back| corners[corner(square) - back].beside[whose] += 1);
            }
        }

        let mut slots = [[Slot::default(); 2]; ROW * ROW];
        survey.for_each_cut(other, |wall, delay, step| {
            let slot = &mut slots[corner(wall.square())][wall.orientation() as usize];
            (slot.gain, slot.cut) = (delay_class(delay) as u8, step + 1);
        });
        survey.for_each_cut(mover, |wall, delay, _| {
            let (loss, along) = (delay_class(delay) as u8, wall.orientation() as usize);
            let [one_end, centre, other_end] = corners_along(wall);
            slots[centre][along].loss = loss;
            if loss > 0 && other.hand > 0 {
                for (place, orientation) in [(one_end, along), (centre, 1 - along), (other_end, along)] {
                    slots[place][orientation].shield = loss.max(slots[place][orientation].shield);
                }
            }
        });
        Self { survey, corners, slots }
    }

    /// Gives the features of a legal wall.
    #[inline(always)]
    pub fn for_wall(&self, wall: Wall, mut visit: impl FnMut(usize)) {
        let Survey { mover, other, .. } = self.survey;
        let size = self.survey.state().size();
        let view = View::of(mover.player, size);
        let [file, rank, vertical] = view.wall(wall);
        let ([mover_file, mover_rank], [other_file, other_rank]) =
            (view.square(mover.pawn), view.square(other.pawn));
        let [one_end, centre, other_end] = corners_along(wall).map(|each| self.corners[each]);
        let contact = one_end.built + other_end.built + 3 * centre.built;
        let (along, room) = if vertical == 0 { (file, size.width()) } else { (rank, size.height()) };
        let meets_edge = i32::from(along == 0 || along == i32::from(room) - 2);
        let slot = self.slots[corner(wall.square())][wall.orientation() as usize];
        let gain = i32::from(slot.gain);

        visit(DELAYS.at([gain, slot.loss.into(), other.hand.into()]));
        visit(PLACE.at([file, rank, vertical]));
        visit(NEAR_MOVER.at([file - mover_file + 5, rank - mover_rank + 5, vertical]));
        visit(NEAR_OTHER.at([file - other_file + 5, rank - other_rank + 5, vertical, gain]));
        visit(CONTACT.at([contact.into(), meets_edge, vertical, gain]));
        visit(SHIELD.at([slot.shield.into(), delay_class(mover.worst_delay), gain]));
        visit(CUT.at([slot.cut.into(), gain, (gain == delay_class(other.worst_delay)).into()]));
        visit(BESIDE_ROUTES.at([
            centre.beside[0].into(),
            centre.beside[1].into(),
            vertical,
            other.hand.into(),
        ]));
    }
}
