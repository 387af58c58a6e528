//! The parts that the requests of several ops have in common.

mod handicaps;
mod moment;
mod move_name;
mod settings;
mod terms;

pub(super) use self::moment::{Moment, check_same_position, check_turn};
pub(super) use self::move_name::parse_name;
pub(super) use self::settings::{SettingsGiven, with_tags};
#[cfg(feature = "bot")]
pub(super) use self::terms::parse_seed;
pub(super) use self::terms::{RulesGiven, read_timing};
