//! Distances and shortest paths, kept up move by move.

mod best_pawn_move;
mod cache;
mod detours;
mod distance_map;
mod grid;
mod race;
mod shortest_path;
mod wall_distances;

pub use cache::PathCache;
pub use distance_map::DistanceMap;
pub use race::Race;
pub use shortest_path::ShortestPath;
pub use wall_distances::WallDistances;
