//! A position of any game on these rules. The `variant` module shows it to users.

/// Evaluates `$body` on whichever frame `$framed` holds.
macro_rules! in_frame {
    ($framed:expr, |$inner:ident| $body:expr) => {
        match $framed {
            Framed::Narrow($inner) => $body,
            Framed::Wide($inner) => $body,
        }
    };
}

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
mod svg;
mod wall_set;

pub use move_set::{MoveSet, MoveSetIter};
pub use partial_rules::PartialRules;
pub use paths::{DistanceMap, ShortestPath};
pub use position::Position;
pub use setup::Setup;
pub use wall_set::{WallSet, WallSetIter};
