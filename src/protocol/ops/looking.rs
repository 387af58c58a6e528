//! The ops that are a tick with more in the reply.

use alloc::string::ToString;

use super::Request;
use super::parts::Moment;
use crate::protocol::fault::Fault;
use crate::protocol::fields::{Field, Fields};
use crate::protocol::games::Games;
use crate::protocol::reply::{BySeat, Reply};
use crate::referee::{Event, Referee};

struct Look<'a> {
    moment: Moment<'a>,
    ply: Option<usize>,
}

impl<'a> Look<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Ok(Self { moment: Moment::read_for_any_seat(fields)?, ply: fields.optional(Field::Ply)? })
    }

    fn tick<'g>(&self, games: &'g mut Games) -> Result<(&'g Referee, Reply), Fault> {
        if let Some(ply) = self.ply
            && let next = games.get(&self.moment.game)?.next_ply()
            && ply != next
        {
            return Err(
                Field::Ply.refused(format_args!("the game can be shown only as it is, at ply {next}"))
            );
        }
        self.moment.tell(games, Event::Tick)
    }
}

pub(super) struct State<'a>(Look<'a>);

impl<'a> Request<'a> for State<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Look::read(fields).map(Self)
    }

    fn run(self, games: &mut Games) -> Result<Reply, Fault> {
        let (referee, reply) = self.0.tick(games)?;
        let position = (*referee.state()).into();
        Ok(reply
            .with_analysis(&position, referee.outcome().is_some())
            .with("started", referee.has_started())
            .with("grace_left", BySeat(&position, |seat| referee.grace_left(seat)))
            .with("outcome", referee.outcome())
            .with("moves", referee.moves())
            .with("record", referee.to_record().to_string()))
    }
}

/// `snapshot`.
pub(super) struct TakeSnapshot<'a>(Look<'a>);

impl<'a> Request<'a> for TakeSnapshot<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Look::read(fields).map(Self)
    }

    fn run(self, games: &mut Games) -> Result<Reply, Fault> {
        let (referee, reply) = self.0.tick(games)?;
        Ok(reply.with("snapshot", referee.snapshot()))
    }
}
