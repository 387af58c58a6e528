//! Who is ahead in any game, and which walls could change that.

use crate::bot::model::walls_across;
use crate::bot::value::{STEP, Value};
use crate::variant::{Position, WallSet};
use crate::{Player, PlayerSet, Square, Wall};

const WALL: Value = STEP * 3 / 2;
/// No more count than this, so that no estimate can pass for a proven result.
const MOST_STEPS: Value = 100;
const MOST_WALLS: Value = 40;
/// Only so many steps of a path are looked at, however long it is.
const STEPS_WATCHED: usize = 12;

/// How far each player is from the goal, from which any side's lead follows.
pub struct Outlook<'a> {
    position: &'a Position,
    /// Steps to go, and a part of one for each turn that comes before the player's.
    to_go: [Value; 4],
}

impl<'a> Outlook<'a> {
    pub fn new(position: &'a Position) -> Self {
        let (mut to_go, players) = ([0; 4], position.players());
        let seats = position.seating().players().iter().copied().filter(|&player| players.contains(player));
        let in_turn = seats.cycle().skip_while(|&player| player != position.turn());
        for (player, waits) in in_turn.zip(0..players.len() as Value) {
            let distance = position.distance(player).map_or(0, Value::from).min(MOST_STEPS);
            to_go[player.index()] = STEP * distance + STEP * waits / players.len() as Value;
        }
        Self { position, to_go }
    }

    /// How far `side` is ahead of the others.
    pub fn lead(&self, side: PlayerSet) -> Value {
        self.prospects(|player| side.contains(player)) - self.prospects(|player| !side.contains(player))
    }

    /// Whether the player to move is a step from the goal, and not of `side`.
    pub fn is_about_to_beat(&self, side: PlayerSet) -> bool {
        let mover = self.position.turn();
        !side.contains(mover) && self.to_go[mover.index()] == STEP
    }

    /// The pawn that is nearest its goal counts for most, but the others may yet overtake it.
    fn prospects(&self, belongs: impl Fn(Player) -> bool) -> Value {
        let (mut nearest, mut total, mut count) = (STEP * MOST_STEPS, 0, 0);
        for player in self.position.players().iter().filter(|&player| belongs(player)) {
            let to_go = self.to_go[player.index()];
            nearest = nearest.min(to_go);
            total += WALL * Value::from(self.position.walls_left(player)).min(MOST_WALLS) - to_go / 4;
            count += 1;
        }
        total / count.max(1) - nearest * 3 / 4
    }

    /// The legal walls across the path of the mover's rival who would arrive first.
    pub fn walls_across_a_rival(&self) -> WallSet {
        let position = self.position;
        let (legal, side) = (position.legal_walls(), position.seating().side_of(position.turn()));
        let rivals = position.players().iter().filter(|&player| !side.contains(player) && !legal.is_empty());
        let mut others = legal;
        if let Some(rival) = rivals.min_by_key(|&rival| self.to_go[rival.index()])
            && let Some(mut from) = position.pawn(rival)
        {
            for to in position.path(rival).take(STEPS_WATCHED) {
                walls_in_the_way(from, to).for_each(|wall| others.remove(wall));
                from = to;
            }
        }
        legal - others
    }
}

/// For a diagonal step, the walls across either way round the corner.
fn walls_in_the_way(from: Square, to: Square) -> impl Iterator<Item = Wall> {
    let elbows = [Square::new(from.file(), to.rank()), Square::new(to.file(), from.rank())];
    let legs = elbows.into_iter().flat_map(move |elbow| [(from, elbow), (elbow, to)]);
    legs.filter(|(from, to)| from != to).flat_map(|(from, to)| walls_across(from, to))
}
