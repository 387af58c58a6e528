//! `move`, `takeback`, `tick` and the other ops that each tell a game of one event.

use crate::board::Player;
use crate::fault::Fault;
use crate::protocol::fields::{Field, Fields};
use crate::protocol::games::Games;
use crate::protocol::reply::Reply;
use crate::protocol::request::{Moment, MoveName, Request};
use crate::referee::{Event, Refusal};

pub(super) struct Play<'a> {
    moment: Moment<'a>,
    seat: Player,
    ply: usize,
    name: MoveName<'a>,
}

impl<'a> Request<'a> for Play<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Ok(Self {
            moment: Moment::read(fields)?,
            seat: fields.needed(Field::Seat)?,
            ply: fields.needed(Field::Ply)?,
            name: fields.needed(Field::Move)?,
        })
    }

    fn run(self, games: &mut Games) -> Result<Reply, Fault> {
        let Self { moment, seat, ply, name } = self;
        let mv = name.parse(|| Some(games.get(&moment.game).ok()?.settings().rules().size()))?;
        Ok(moment.tell(games, Event::Move { seat, ply, mv })?.1)
    }
}

pub(super) struct Takeback<'a> {
    moment: Moment<'a>,
    plies: usize,
    /// The game's next ply, as the sender saw it. If the request is sent twice, the second is then refused.
    ply: Option<usize>,
}

impl<'a> Request<'a> for Takeback<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Ok(Self {
            moment: Moment::read(fields)?,
            plies: fields.optional(Field::Plies)?.unwrap_or(1),
            ply: fields.optional(Field::Ply)?,
        })
    }

    fn run(self, games: &mut Games) -> Result<Reply, Fault> {
        let next = games.get(&self.moment.game)?.next_ply();
        if self.ply.is_none_or(|ply| ply == next) {
            return Ok(self.moment.tell(games, Event::Takeback { plies: self.plies })?.1);
        }
        let (referee, reply) = self.moment.tell(games, Event::Tick)?;
        Ok(reply.refused(referee.outcome().map_or(Refusal::WrongPly(next), |_| Refusal::GameOver).into()))
    }
}

/// An op that is the event of the same name. A `ply` is harmless: these count at any ply.
macro_rules! event_op {
    ($op:ident $(by $seat:ident)?) => {
        pub(super) struct $op<'a> {
            moment: Moment<'a>,
            $($seat: Player,)?
        }

        impl<'a> Request<'a> for $op<'a> {
            fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
                fields.harmless::<usize>(Field::Ply)?;
                Ok(Self { $($seat: fields.needed(Field::Seat)?,)? moment: Moment::read_for_any_seat(fields)? })
            }

            fn run(self, games: &mut Games) -> Result<Reply, Fault> {
                Ok(self.moment.tell(games, Event::$op $((self.$seat))?)?.1)
            }
        }
    };
}

event_op!(Tick);
event_op!(Abort);
event_op!(Disconnect by seat);
event_op!(Reconnect by seat);
event_op!(Leave by seat);
event_op!(Resign by seat);
