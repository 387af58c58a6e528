//! Distances and shortest paths, kept up move by move.

mod cache;
mod distance_map;
mod shortest_path;

pub use cache::PathCache;
pub use distance_map::DistanceMap;
pub use shortest_path::ShortestPath;
