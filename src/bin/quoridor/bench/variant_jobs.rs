//! What is timed in games that a `GameState` cannot hold. `cargo bench` uses this file too.

use quoridor::variant::{Position, Rules};
use quoridor::{Move, Square, Wall};

use super::jobs::{Job, each, each_move};
use super::positions::{POSITIONS, Random, pick_midgames};

/// Unfinished positions, with all that is prepared outside the timing.
pub struct VariantWorkload {
    positions: Vec<Position>,
    /// For each position, every wall that its board has a place for, shuffled.
    slots: Vec<Vec<Move>>,
    legal: Vec<Vec<Move>>,
}

impl VariantWorkload {
    pub fn new(positions: Vec<Position>) -> Self {
        let mut random = Random::default();
        let slots = |position: &Position| {
            let empty = Position::new(Rules::new(position.size(), position.seating()));
            let mut slots: Vec<Move> = empty.placeable_walls().iter().map(Move::Wall).collect();
            random.shuffle(&mut slots);
            slots
        };
        Self {
            slots: positions.iter().map(slots).collect(),
            legal: positions.iter().map(|position| position.legal_moves().iter().collect()).collect(),
            positions,
        }
    }

    pub fn jobs(&self) -> Vec<Job<'_>> {
        let Self { positions, slots, legal } = self;
        vec![
            each_move("one wall check", positions, slots, |position, wall, out| {
                out.take(&position.is_legal(wall))
            }),
            each("all wall checks at once", positions, |position, out| out.take(&position.legal_walls())),
            each("all legal moves, counted", positions, |position, out| {
                out.take(&position.legal_moves().len())
            }),
            each("a distance from scratch", positions, |position, out| {
                out.take(&position.distance(position.turn()))
            }),
            each_move("play", positions, legal, |position, mv, out| {
                let mut next = *position;
                next.play_unchecked(mv);
                out.take(&next);
            }),
            each("hash", positions, |position, out| out.take(&position.position_hash())),
            each("perft 2", positions, |position, out| out.take(&position.perft(2))),
        ]
    }
}

/// From games in which each player runs for the goal or cuts another's path.
pub fn variant_midgames(rules: Rules) -> Vec<Position> {
    let walls = |position: &Position| (position.walls().len(), position.legal_walls().len());
    pick_midgames(rules, || played(rules), 20 * POSITIONS, walls)
}

/// The unfinished positions of game after game.
fn played(rules: Rules) -> impl Iterator<Item = Position> {
    let (start, mut random) = (Position::new(rules), Random::default());
    std::iter::successors(Some(start), move |position| {
        let hindrance = (!random.chance(1, 4)).then(|| wall_across_a_path(position, &mut random)).flatten();
        let distances = position.distance_map(position.turn())?;
        let step = position.pawn_moves().iter().min_by_key(|&square| distances.get(square));
        let mv = hindrance
            .map(Move::Wall)
            .or(step.map(Move::Pawn))
            .or(position.legal_moves().choose(random.bits()));
        Some(position.after(mv?).ok().filter(|next| next.winner().is_none()).unwrap_or(start))
    })
}

fn wall_across_a_path(position: &Position, random: &mut Random) -> Option<Wall> {
    let rivals = position.players().iter().filter(|&player| player != position.turn());
    let (_, rival) = rivals.map(|rival| (random.bits(), rival)).min()?;
    let path: Vec<Square> = position.pawn(rival).into_iter().chain(position.path(rival)).collect();
    let cuts =
        |wall: &Wall| wall.edges().into_iter().flatten().any(|(a, b)| path.contains(&a) && path.contains(&b));
    position.legal_walls().iter().filter(cuts).collect::<quoridor::variant::WallSet>().choose(random.bits())
}
