use crate::protocol::fault::Fault;
use crate::protocol::fields::Fields;
use crate::protocol::games::Games;
use crate::protocol::reply::Reply;

/// What one op was asked. All of it is read before any is carried out.
pub(super) trait Request<'a>: Sized {
    /// Takes each field that the op honours, and each that cannot change its answer.
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault>;

    fn run(self, games: &mut Games) -> Result<Reply, Fault>;
}
