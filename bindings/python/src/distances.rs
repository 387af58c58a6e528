//! Each player's distance from every square, kept across the walls that cannot change it.

use quoridor::variant::{self, Position, Variant};
use quoridor::{Orientation, PathCache, Player, Square, Wall};

const CUT_OFF: u8 = u8::MAX;

#[derive(Clone)]
enum Map {
    /// Several times quicker to find.
    Standard(quoridor::DistanceMap),
    Other(Box<variant::DistanceMap>),
}

impl Map {
    fn get(&self, square: Square) -> Option<u8> {
        match self {
            Self::Standard(map) => map.get(square),
            Self::Other(map) => map.get(square),
        }
    }

    /// Whether the wall parts only squares that are as far as each other. No shortest path crosses it then.
    fn is_level_across(&self, wall: Wall) -> bool {
        let (file, rank) = (wall.square().file().index(), wall.square().rank().index());
        let at = |east, north| self.get(Square::from_coords(file + east, rank + north)?);
        match wall.orientation() {
            Orientation::Horizontal => at(0, 0) == at(0, 1) && at(1, 0) == at(1, 1),
            Orientation::Vertical => at(0, 0) == at(1, 0) && at(0, 1) == at(1, 1),
        }
    }
}

/// By [`Player::index`]. `None` until it is found, and for one who is not in the game.
#[derive(Clone, Default)]
pub struct Distances([Option<Map>; 4]);

impl Distances {
    /// Forgets those that a new wall may have changed.
    pub fn add_wall(&mut self, wall: Wall, variant: Variant) {
        // A wall can also stop a diagonal step.
        let steps_are_straight = variant == Variant::Quoridor;
        for map in &mut self.0 {
            map.take_if(|map| !(steps_are_straight && map.is_level_across(wall)));
        }
    }

    pub fn update(&mut self, position: &Position) {
        let (standard, mut paths) = (position.to_standard(), None);
        for player in position.players().iter() {
            let map = &mut self.0[player.index()];
            *map = map.take().or_else(|| match &standard {
                Some(state) => {
                    paths.get_or_insert_with(|| PathCache::new(state)).distance_map(player).map(Map::Standard)
                }
                None => position.distance_map(player).map(Box::new).map(Map::Other),
            });
        }
    }

    /// As of the last [`update`](Self::update).
    pub fn write(&self, player: Player, squares: &[Square], plane: &mut [u8]) {
        let Some(map) = &self.0[player.index()] else { return plane.fill(CUT_OFF) };
        for (entry, &square) in plane.iter_mut().zip(squares) {
            *entry = map.get(square).unwrap_or(CUT_OFF);
        }
    }
}
