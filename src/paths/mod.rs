//! Distances and shortest paths. All is written once, over the [shade](crate::bits::Shade) that holds the board.

// Each uses only those above it.

mod diagonal;
mod search;

mod distance_map;
mod shortest_path;

mod routes;

mod best_pawn_move;
mod detours;
mod distances_after;
mod race;

mod wall_distances;

mod cache;
mod variant_cache;

#[cfg(feature = "bot")]
mod race_line;
mod uncached;

pub use cache::PathCache;
pub use distance_map::DistanceMap;
pub(crate) use distance_map::{CUT_OFF, for_each_distance};
pub use distances_after::DistancesAfter;
pub use race::Race;
pub use shortest_path::ShortestPath;
pub use wall_distances::WallDistances;

pub(crate) mod variant {
    pub use super::distance_map::variant::DistanceMap;
    pub use super::shortest_path::variant::ShortestPath;
    pub use super::variant_cache::PathCache;
    pub use super::wall_distances::variant::WallDistances;
}
