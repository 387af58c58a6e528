//! Every game on these rules: boards up to 16x16, three players, teams, leavers and Pinko Pallino.
//!
//! [`Position`] is to these what [`GameState`](crate::GameState) is to the standard games, and takes
//! those too, at nearly the same speed. So a server or an interface needs only this module, beside
//! the words that the two share: [`Square`](crate::Square), [`Wall`](crate::Wall),
//! [`Move`](crate::Move), [`Player`](crate::Player) and the errors. A position needs no allocator.
//!
//! ```
//! use quoridor::Player;
//! use quoridor::variant::{Position, Rules, Seating};
//!
//! let mut position = Position::new(Rules::new("13x13".parse()?, Seating::Teams));
//! position.play("l12h".parse()?)?;
//! position.leave(Player::West)?;
//! assert_eq!(position.turn(), Player::North);
//!
//! position.leave(Player::East)?;
//! let winners = position.winner().map(|winner| position.seating().side_of(winner));
//! assert_eq!(winners.unwrap().to_string(), "South and North");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use crate::board::variant::{Rules, Seating, Size, Variant};
pub use crate::encoding::View;
pub use crate::encoding::variant_action::ActionSpace;
#[cfg(feature = "alloc")]
pub use crate::game::{Entry, Game, IllegalEntry, ParseEntryError};
#[cfg(feature = "alloc")]
pub use crate::notation::record::Record;
pub use crate::paths::variant::{DistanceMap, PathCache, ShortestPath, WallDistances};
pub use crate::position::variant_setup::Setup;
pub use crate::position::{PartialRules, Position, StartError};
#[cfg(feature = "alloc")]
pub use crate::referee::variant::{Referee, Settings};
pub use crate::rulebook::LeaveError;
pub use crate::sets::variant::{MoveList, MoveListIter, MoveSet, MoveSetIter, WallSet, WallSetIter};
