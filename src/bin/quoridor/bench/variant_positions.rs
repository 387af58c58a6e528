//! The positions to time in games that a `GameState` cannot hold. `cargo bench` uses this file too.

use std::iter::successors;

use quoridor::variant::{Position, Rules, Variant, WallSet};
use quoridor::{Move, Player, Square, Wall};

use super::positions::{POSITIONS, Random, pick_midgames};

/// From games in which each player runs for the goal or cuts another's path.
pub fn variant_midgames(rules: Rules) -> Vec<Position> {
    let walls = |position: &Position| (position.walls().len(), position.legal_walls().len());
    pick_midgames(rules, || played(rules), 20 * POSITIONS, walls)
}

/// The unfinished positions of game after game.
fn played(rules: Rules) -> impl Iterator<Item = Position> {
    let (start, mut random) = (Position::new(rules), Random::default());
    successors(Some(start), move |position| {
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
    let path: Vec<Square> = path(position, rival)?;
    let cuts =
        |wall: &Wall| wall.edges().into_iter().flatten().any(|(a, b)| path.contains(&a) && path.contains(&b));
    position.legal_walls().iter().filter(cuts).collect::<WallSet>().choose(random.bits())
}

/// With the pawn's square. It is chosen here, so that no checksum depends on the library's choice of path.
fn path(position: &Position, player: Player) -> Option<Vec<Square>> {
    let (pawn, has_diagonals) = (position.pawn(player), position.variant() != Variant::Quoridor);
    let distances = position.distance_map(player)?;
    let closed: Vec<_> = position.walls().iter().filter_map(Wall::edges).flatten().collect();
    let is_open = |a: Square, b: Square| !closed.contains(&(a.min(b), a.max(b)));
    let downhill = |&here: &Square| {
        let nearer = distances.get(here)?.checked_sub(1)?;
        let steps = [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
        steps[..if has_diagonals { 8 } else { 4 }].iter().find_map(|&(east, north)| {
            let shifted = |east, north| {
                let (file, rank) = (here.file().index(), here.rank().index());
                Square::from_coords(file.checked_add_signed(east)?, rank.checked_add_signed(north)?)
            };
            let next = shifted(east, north).filter(|&next| distances.get(next) == Some(nearer))?;
            let by_way_of = [shifted(east, 0)?, shifted(0, north)?];
            by_way_of.iter().any(|&corner| is_open(here, corner) && is_open(corner, next)).then_some(next)
        })
    };
    Some(successors(pawn, downhill).collect())
}
