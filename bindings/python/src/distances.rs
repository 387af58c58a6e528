//! Each player's distance from every square, kept across the walls that cannot change it.

use quoridor::variant::{Position, Variant};
use quoridor::{Orientation, PathCache, Player, Square, Wall};

const CUT_OFF: u8 = u8::MAX;
const SIDE: u8 = 16;
const STANDARD_SIDE: u8 = 9;

/// By rank and file.
#[derive(Clone)]
struct Map([[u8; SIDE as usize]; SIDE as usize]);

impl Map {
    /// A constant side lets the loops be unrolled.
    fn fill<const USED: u8>(&mut self, distance: impl Fn(Square) -> Option<u8>) {
        for (row, rank) in self.0.iter_mut().zip(0..USED) {
            for (entry, file) in row.iter_mut().zip(0..USED) {
                *entry = Square::from_coords(file, rank).and_then(&distance).unwrap_or(CUT_OFF);
            }
        }
    }

    fn get(&self, square: Square) -> u8 {
        self.0[usize::from(square.rank().index())][usize::from(square.file().index())]
    }

    /// Whether the wall parts only squares that are as far as each other. No shortest path crosses it then.
    fn is_level_across(&self, wall: Wall) -> bool {
        let (file, rank) =
            (usize::from(wall.square().file().index()), usize::from(wall.square().rank().index()));
        let at = |east: usize, north: usize| self.0[rank + north][file + east];
        match wall.orientation() {
            Orientation::Horizontal => at(0, 0) == at(0, 1) && at(1, 0) == at(1, 1),
            Orientation::Vertical => at(0, 0) == at(1, 0) && at(0, 1) == at(1, 1),
        }
    }
}

/// By [`Player::index`].
#[derive(Clone)]
pub struct Distances {
    is_current: [bool; 4],
    maps: [Map; 4],
}

impl Distances {
    pub fn new() -> Self {
        Self {
            is_current: [false; 4],
            maps: std::array::from_fn(|_| Map([[CUT_OFF; SIDE as usize]; SIDE as usize])),
        }
    }

    pub fn forget(&mut self) {
        self.is_current = [false; 4];
    }

    /// Forgets those that a new wall may have changed.
    pub fn add_wall(&mut self, wall: Wall, variant: Variant) {
        // A wall can also stop a diagonal step.
        let steps_are_straight = variant == Variant::Quoridor;
        for (is_current, map) in self.is_current.iter_mut().zip(&self.maps) {
            *is_current = *is_current && steps_are_straight && map.is_level_across(wall);
        }
    }

    pub fn update(&mut self, position: &Position) {
        let (standard, mut paths) = (position.to_standard(), None);
        for player in position.players().iter() {
            if std::mem::replace(&mut self.is_current[player.index()], true) {
                continue;
            }
            let map = &mut self.maps[player.index()];
            // The standard game's search is quicker.
            if let Some(state) = &standard
                && let Some(found) = paths.get_or_insert_with(|| PathCache::new(state)).distance_map(player)
            {
                map.fill::<STANDARD_SIDE>(|square| found.get(square));
            } else if let Some(found) = position.distance_map(player) {
                map.fill::<SIDE>(|square| found.get(square));
            }
        }
    }

    /// As of the last [`update`](Self::update). One who was never in the game is cut off everywhere.
    pub fn write(&self, player: Player, squares: &[Square], plane: &mut [u8]) {
        let map = &self.maps[player.index()];
        plane.iter_mut().zip(squares).for_each(|(entry, &square)| *entry = map.get(square));
    }
}
