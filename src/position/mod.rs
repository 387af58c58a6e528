//! A position of any game on these rules. The `variant` module shows it to users.

mod distance_map;
mod framed;
mod hash;
mod learning;
mod move_set;
mod moves;
mod partial_rules;
mod paths;
#[expect(clippy::module_inception, reason = "the layer is named for its main type")]
mod position;
mod setup;
mod shortest_path;
mod svg;
mod wall_set;

pub use distance_map::DistanceMap;
pub use move_set::{MoveSet, MoveSetIter};
pub use partial_rules::PartialRules;
pub use position::Position;
pub use setup::Setup;
pub use shortest_path::ShortestPath;
pub use wall_set::{WallSet, WallSetIter};
