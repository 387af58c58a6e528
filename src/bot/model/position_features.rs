//! What the value network is told about each pawn. The features mean the same on every board.

use super::feature::{Family, hand_class};
use super::layout::Net;
use super::survey::{Route, Survey};
use super::view::View;
use crate::Player;
use crate::variant::Variant;

const GAME: Family<3> = Family::new(0, [2, 3, 4]);
const BOARD: Family<1> = Family::new(GAME.end(), [14]);
const PAWN: Family<2> = Family::new(BOARD.end(), [9, 9]);
const DISTANCE: Family<2> = Family::new(PAWN.end(), [2, 32]);
const HANDS: Family<2> = Family::new(DISTANCE.end(), [14, 14]);
const HAND: Family<2> = Family::new(HANDS.end(), [4, 14]);
const HAND_LEAD: Family<1> = Family::new(HAND.end(), [17]);
const LEAD: Family<3> = Family::new(HAND_LEAD.end(), [25, 2, 3]);
const LEAD_IF_WALLED: Family<2> = Family::new(LEAD.end(), [17, 2]);
const WORST_DELAY: Family<3> = Family::new(LEAD_IF_WALLED.end(), [12, 2, 4]);
const EXPOSED: Family<2> = Family::new(WORST_DELAY.end(), [12, 6]);
const PARITY: Family<3> = Family::new(EXPOSED.end(), [2, 2, 3]);
const PAWN_NEARBY: Family<3> = Family::new(PARITY.end(), [7, 7, 2]);
const WALL: Family<3> = Family::new(PAWN_NEARBY.end(), [8, 8, 2]);
const WALL_NEARBY: Family<3> = Family::new(WALL.end(), [8, 8, 2]);
const STEP: Family<3> = Family::new(WALL_NEARBY.end(), [9, 9, 4]);
const STEP_DELAY: Family<2> = Family::new(STEP.end(), [10, 10]);

// Of three or four, the one who moves just before a pawn is the last who can stop it.
const GUARDS: Family<3> = Family::new(STEP_DELAY.end(), [8, 4, 4]);
const GUARDING: Family<3> = Family::new(GUARDS.end(), [6, 4, 2]);
const STANDING: Family<3> = Family::new(GUARDING.end(), [4, 4, 8]);

/// How many features a net has.
pub const fn count(net: Net) -> usize {
    if matches!(net, Net::Multiplayer) { STANDING.end() } else { STEP_DELAY.end() }
}

/// For each pawn, its place in the turn order and its accumulator. `player` has the first accumulator, the
/// one who moves before them the last, and of three the third is left empty.
#[inline]
pub fn seats(survey: &Survey, player: Player) -> impl Iterator<Item = (usize, usize)> + use<> {
    let count = survey.routes().len();
    let first = survey.routes().iter().position(|route| route.player == player).unwrap_or(0);
    (0..count).map(move |later| {
        let index = if first + later < count { first + later } else { first + later - count };
        (index, if count == 3 && later == 2 { 3 } else { later })
    })
}

/// The features of one pawn. Some may come more than once.
#[derive(Debug)]
pub struct Features {
    list: [u16; 256],
    len: u8,
}

impl Default for Features {
    fn default() -> Self {
        Self { list: [0; 256], len: 0 }
    }
}

impl Features {
    /// So many fit in the list beside the rest, and no sum of their weights overflows.
    const WALLS_SEEN: usize = (255 - 19 - 2 * Route::STEPS_KEPT) / 2;

    /// Makes it those of the pawn that is `index` turns from moving.
    pub fn fill(&mut self, net: Net, survey: &Survey, index: usize) {
        let (position, routes, rival_index) = (survey.position(), survey.routes(), survey.chief_rival(index));
        let (own, rival, size) = (&routes[index], &routes[rival_index], position.size());
        let view = View::of(own.player, size);
        let (pawn, rivals_pawn) = (view.square(own.pawn), view.square(rival.pawn));
        let (is_sooner, rivals_hand) = (i32::from(index < rival_index), i32::from(own.rivals_hand));
        let (lead, worst_delay) = (own.lead_over(rival), i32::from(own.worst_delay));
        let exposed =
            own.steps().iter().rposition(|step| step.exposure > 1).map_or(0, |last| last as i32 + 1);
        let (across, ahead) = (rivals_pawn.file - pawn.file, rivals_pawn.rank - pawn.rank);
        let side = i32::from(size.width() + size.height()) / 2;
        let is_diagonal = position.variant() == Variant::PinkoPallino;

        let mut len = 0_u8;
        let mut push_if = |is_present: bool, feature: usize| {
            self.list[usize::from(len)] = feature as u16;
            len += u8::from(is_present);
        };
        for feature in [
            GAME.at([is_diagonal.into(), routes.len() as i32 - 2, index as i32]),
            BOARD.at([side - 3]),
            PAWN.at(view.square_zone(pawn)),
            DISTANCE.at([(index == 0).into(), own.distance.into()]),
            HANDS.at([hand_class(own.hand), hand_class(own.rivals_hand)]),
            HAND.at([side / 2 - 3, hand_class(own.hand)]),
            HAND_LEAD.at([i32::from(own.hand) - i32::from(rival.hand) + 8]),
            LEAD.at([lead + 12, is_sooner, (rivals_hand + 1) / 2]),
            LEAD_IF_WALLED.at([lead - worst_delay + 10, is_sooner]),
            WORST_DELAY.at([worst_delay, is_sooner, rivals_hand]),
            EXPOSED.at([exposed, (rivals_hand - 1).min(rivals_hand / 2 + 1)]),
            PARITY.at([(across + ahead) & 1, is_sooner, ahead.signum() + 1]),
        ] {
            push_if(true, feature);
        }
        if net == Net::Multiplayer {
            let later = |turns: usize| &routes[(index + turns) % routes.len()];
            let (next, [guard, earlier]) =
                (later(1), [1, 2].map(|turns| later(routes.len() - turns).hand.into()));
            let nearer =
                routes.iter().enumerate().filter(|&(at, other)| (other.distance, at) < (own.distance, index));
            let (hand, is_chasing) = (own.hand.into(), next.distance < own.distance);
            push_if(true, GUARDS.at([i32::from(own.distance) - 1, guard, earlier]));
            push_if(true, GUARDING.at([i32::from(next.distance) - 1, hand, is_chasing.into()]));
            push_if(true, STANDING.at([nearer.count() as i32, hand, rivals_hand.min(rivals_hand / 2 + 2)]));
        }
        for (other_index, other) in routes.iter().enumerate() {
            let other = view.square(other.pawn);
            let (across, ahead) = (other.file - pawn.file, other.rank - pawn.rank);
            let is_nearby = other_index != index && across.abs().max(ahead.abs()) <= 3;
            push_if(is_nearby, PAWN_NEARBY.at([across + 3, ahead + 3, (index < other_index).into()]));
        }
        for wall in position.walls().iter().take(Self::WALLS_SEEN) {
            let (place, lengthwise) = view.wall(wall);
            let [file, rank] = view.wall_zone(place);
            push_if(true, WALL.at([file, rank, lengthwise]));
            let (across, ahead) = (place.file - pawn.file + 4, place.rank - pawn.rank + 4);
            push_if((0..8).contains(&(across | ahead)), WALL_NEARBY.at([across, ahead, lengthwise]));
        }
        let mut from = pawn;
        for (step, number) in own.steps().iter().zip(0..) {
            let (to, [file, rank]) = (view.square(step.to), view.square_zone(from));
            push_if(true, STEP.at([file, rank, from.heading(to)]));
            push_if(true, STEP_DELAY.at([number, step.exposure_class()]));
            from = to;
        }
        self.len = len;
    }

    /// Each is below the net's [`count`].
    #[inline]
    pub fn as_slice(&self) -> &[u16] {
        &self.list[..self.len.into()]
    }
}
