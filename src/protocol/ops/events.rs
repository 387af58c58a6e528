//! `move`, `takeback`, `tick` and the other ops that each tell a game of one event.

use alloc::borrow::Cow;

use super::Gate;
use crate::board::Player;
use crate::fault::Fault;
use crate::protocol::fields::{Field, Fields};
use crate::protocol::reply::Reply;
use crate::protocol::request::{Moment, parse_name};
use crate::referee::{Event, Refusal};

pub fn play(fields: &mut Fields, gate: Gate) -> Result<Reply, Fault> {
    let moment = Moment::read(fields)?;
    let (seat, ply) = (fields.needed(Field::Seat)?, fields.needed(Field::Ply)?);
    let (name, games) = (fields.needed::<Cow<str>>(Field::Move)?, gate.open(fields)?);
    let mv = parse_name(&name, || Some(games.get(&moment.game).ok()?.settings().rules().size()))?;
    Ok(moment.tell(games, Event::Move { seat, ply, mv })?.1)
}

/// `ply` is the game's next, as the sender saw it. If the request is sent twice, the second is then refused.
pub fn take_back(fields: &mut Fields, gate: Gate) -> Result<Reply, Fault> {
    let (moment, plies) = (Moment::read(fields)?, fields.optional(Field::Plies)?.unwrap_or(1));
    let (ply, games) = (fields.optional::<usize>(Field::Ply)?, gate.open(fields)?);
    let next = games.get(&moment.game)?.next_ply();
    if ply.is_none_or(|ply| ply == next) {
        return Ok(moment.tell(games, Event::Takeback { plies })?.1);
    }
    let (referee, reply) = moment.tell(games, Event::Tick)?;
    Ok(reply.refused(referee.outcome().map_or(Refusal::WrongPly(next), |_| Refusal::GameOver).into()))
}

pub fn by_seat(fields: &mut Fields, gate: Gate, event: fn(Player) -> Event) -> Result<Reply, Fault> {
    tell(fields, gate, |fields| fields.needed(Field::Seat).map(event))
}

/// An op that is the event of the same name. A `ply` is harmless: these count at any ply.
pub fn tell(
    fields: &mut Fields,
    gate: Gate,
    event: impl FnOnce(&mut Fields) -> Result<Event, Fault>,
) -> Result<Reply, Fault> {
    fields.harmless::<usize>(Field::Ply)?;
    let event = event(fields)?;
    Ok(Moment::read_for_any_seat(fields)?.tell(gate.open(fields)?, event)?.1)
}
