//! What an op is, and the parts that the requests of several ops have in common.

mod handicaps;
mod moment;
mod move_name;
mod settings;
mod tags;
mod terms;

pub(super) use self::moment::{Moment, check_same_position, check_turn};
pub(super) use self::move_name::MoveName;
pub(super) use self::settings::SettingsGiven;
pub(super) use self::tags::Tags;
#[cfg(feature = "bot")]
pub(super) use self::terms::parse_seed;
pub(super) use self::terms::{RulesGiven, TimingGiven};
use crate::fault::Fault;
use crate::protocol::fields::Fields;
use crate::protocol::games::Games;
use crate::protocol::reply::Reply;

/// What one op was asked. All of it is read before any is carried out.
pub(super) trait Request<'a>: Sized {
    /// Takes each field that the op honours, and each that cannot change its answer.
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault>;

    fn run(self, games: &mut Games) -> Result<Reply, Fault>;
}
