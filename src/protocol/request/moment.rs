//! Which game a request is about, when, and whose turn it takes it to be.

use alloc::borrow::Cow;

use crate::board::Player;
use crate::fault::Fault;
use crate::position::Position;
use crate::protocol::fields::{Field, Fields};
use crate::protocol::games::Games;
use crate::protocol::reply::Reply;
use crate::referee::variant::Referee;
use crate::referee::{Event, Millis, Refusal};

/// Which game, and when.
pub struct Moment<'a> {
    pub game: Cow<'a, str>,
    pub now: Millis,
}

impl<'a> Moment<'a> {
    pub fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Ok(Self { game: fields.needed(Field::Game)?, now: fields.needed(Field::Now)? })
    }

    /// For an op that is the host's own, and is the same whichever seat asked for it.
    pub fn read_for_any_seat(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        fields.harmless::<Player>(Field::Seat)?;
        Self::read(fields)
    }

    /// Takes `now` and `seat` as harmless, for an op that depends on neither. A client may add them to every request.
    pub fn pass_over(fields: &mut Fields) -> Result<(), Fault> {
        fields.harmless::<Millis>(Field::Now).and(fields.harmless::<Player>(Field::Seat))
    }

    /// Tells the game of an event. Gives the game after it, and the reply so far.
    pub fn tell<'g>(&self, games: &'g mut Games, event: Event) -> Result<(&'g Referee, Reply), Fault> {
        let (referee, (handled, limit)) = games.handle(&self.game, self.now, event)?;
        let reply = Reply::of_game(referee, &handled);
        Ok((referee, if let Some(fault) = limit { reply.refused(fault) } else { reply }))
    }
}

/// Refuses a `position` given beside a game that is in another.
pub fn check_same_position(given: Option<Position>, referee: &Referee) -> Result<(), Fault> {
    match given.filter(|&given| given != referee.position()) {
        Some(_) => {
            Err(Field::Position.refused("the `game` is in another position: give only one of the two"))
        }
        None => Ok(()),
    }
}

/// Refuses a `seat` that has no move to make, as the referee would. A won position is the caller's to refuse.
pub fn check_turn(seat: Option<Player>, position: &Position) -> Result<(), Fault> {
    match seat {
        Some(seat) if !position.seating().includes(seat) => Err(Refusal::NoSuchSeat(seat).into()),
        _ if position.winner().is_some() => Ok(()),
        Some(seat) if !position.players().contains(seat) => Err(Refusal::NotPlaying(seat).into()),
        Some(seat) if seat != position.turn() => Err(Refusal::OutOfTurn(position.turn()).into()),
        _ => Ok(()),
    }
}
