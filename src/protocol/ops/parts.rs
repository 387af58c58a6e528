//! What the requests of several ops have in common.

use alloc::borrow::Cow;

use crate::board::variant::Size;
use crate::board::{Move, Player, Square};
use crate::game::Entry;
use crate::position::Position;
use crate::protocol::fault::{Code, Fault};
use crate::protocol::fields::{Field, Fields, Value};
use crate::protocol::games::Games;
use crate::protocol::reply::Reply;
use crate::referee::variant::Referee;
use crate::referee::{Event, Millis, Refusal};

/// Which game, and when.
pub(super) struct Moment<'a> {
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

    /// Tells the game of an event. Gives the game after it, and the reply so far.
    pub fn tell<'g>(&self, games: &'g mut Games, event: Event) -> Result<(&'g Referee, Reply), Fault> {
        let (referee, (handled, limit)) = games.handle(&self.game, self.now, event)?;
        let reply = Reply::of_game(referee, &handled);
        Ok((referee, if let Some(fault) = limit { reply.refused(fault) } else { reply }))
    }
}

/// Refuses a `position` given beside a game that is in another.
pub(super) fn check_same_position(given: Option<Position>, referee: &Referee) -> Result<(), Fault> {
    match given.filter(|&given| given != referee.position()) {
        Some(_) => {
            Err(Field::Position.refused("the `game` is in another position: give only one of the two"))
        }
        None => Ok(()),
    }
}

/// Refuses a `seat` that has no move to make, as the referee would. A won position is the caller's to refuse.
pub(super) fn check_turn(seat: Option<Player>, position: &Position) -> Result<(), Fault> {
    match seat {
        Some(seat) if !position.seating().includes(seat) => Err(Refusal::NoSuchSeat(seat).into()),
        _ if position.winner().is_some() => Ok(()),
        Some(seat) if !position.players().contains(seat) => Err(Refusal::NotPlaying(seat).into()),
        Some(seat) if seat != position.turn() => Err(Refusal::OutOfTurn(position.turn()).into()),
        _ => Ok(()),
    }
}

/// A seed is sent as text, because JavaScript rounds 64-bit numbers.
pub(super) fn parse_seed(text: &str) -> Result<u64, &'static str> {
    text.parse().or(Err("a seed is a 64-bit decimal number, in a string"))
}

/// What was sent as a move. It is read once the board is known, so that a fault can describe that board.
pub(super) struct MoveName<'a>(Cow<'a, str>);

impl<'a> Value<'a> for MoveName<'a> {
    fn read(field: Field, json: &'a str) -> Result<Self, Fault> {
        Value::read(field, json).map(Self)
    }
}

impl MoveName<'_> {
    pub fn parse(&self, board: impl FnOnce() -> Option<Size>) -> Result<Move, Fault> {
        self.0.parse().map_err(|_| self.not_a_move(board()))
    }

    /// A move, or a player leaving.
    pub fn parse_entry(&self, board: Size) -> Result<Entry, Fault> {
        self.0.parse().map_err(|_| self.not_a_move(Some(board)))
    }

    fn not_a_move(&self, board: Option<Size>) -> Fault {
        let name = &self.0;
        let Some(size) = board else {
            return Fault::new(Code::NotAMove, format_args!("`{name:.20}` is not a move, such as e2 or e3h"));
        };
        let (square, wall) = (size.far_corner(), Square::at(size.width() - 2, size.height() - 2));
        Fault::new(
            Code::NotAMove,
            format_args!(
                "`{name:.20}` is not a move: on this {size} board, squares are a1 to {square}, \
                 and walls are a1 to {wall} followed by h or v"
            ),
        )
    }
}
