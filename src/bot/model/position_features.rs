//! What the network is told about a position on the 9x9 board.

use super::feature::{Family, View, delay_class};
use super::survey::{Route, Survey};

const PAWN: Family<2> = Family::new(0, [9, 9]);
const DISTANCE: Family<1> = Family::new(PAWN.end(), [32]);
const HANDS: Family<2> = Family::new(DISTANCE.end(), [11, 11]);
const LEAD: Family<3> = Family::new(HANDS.end(), [25, 2, 3]);
const RIVAL_NEARBY: Family<3> = Family::new(LEAD.end(), [7, 7, 2]);
const WORST_DELAY: Family<3> = Family::new(RIVAL_NEARBY.end(), [16, 2, 4]);
const WALL: Family<3> = Family::new(WORST_DELAY.end(), [8, 8, 2]);
const WALL_NEARBY: Family<3> = Family::new(WALL.end(), [8, 8, 2]);
const STEP: Family<3> = Family::new(WALL_NEARBY.end(), [9, 9, 4]);
const STEP_DELAY: Family<2> = Family::new(STEP.end(), [10, 10]);

pub const COUNT: usize = STEP_DELAY.end();

/// Gives the features of one player's half of the position. Some may come more than once.
#[inline(always)]
pub fn for_each(survey: &Survey, own: &Route, rival: &Route, mut visit: impl FnMut(usize)) {
    let state = survey.state();
    let view = View::of(own.player, state.size());
    let ([file, rank], [rival_file, rival_rank]) = (view.square(own.pawn), view.square(rival.pawn));
    let (to_move, rival_hand) = (i32::from(state.turn() == own.player), i32::from(rival.hand));

    visit(PAWN.at([file, rank]));
    visit(DISTANCE.at([own.distance.into()]));
    visit(HANDS.at([own.hand.into(), rival_hand]));
    visit(LEAD.at([own.lead_over(rival) + 12, to_move, (rival_hand + 1) / 2]));
    visit(RIVAL_NEARBY.at([rival_file - file + 3, rival_rank - rank + 3, to_move]));
    visit(WORST_DELAY.at([own.worst_delay.into(), to_move, rival_hand]));
    for wall in state.walls() {
        let [wall_file, wall_rank, vertical] = view.wall(wall);
        visit(WALL.at([wall_file, wall_rank, vertical]));
        let (across, ahead) = (wall_file - file + 4, wall_rank - rank + 4);
        if (0..8).contains(&across) && (0..8).contains(&ahead) {
            visit(WALL_NEARBY.at([across, ahead, vertical]));
        }
    }
    for (step, index) in own.steps().iter().zip(0..) {
        let [file, rank] = view.square(step.from);
        visit(STEP.at([file, rank, view.heading(step.from, step.to)]));
        visit(STEP_DELAY.at([index, step.exposure.checked_sub(1).map_or(0, |delay| 1 + delay_class(delay))]));
    }
}
