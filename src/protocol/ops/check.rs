//! `check`: a move judged on a position or in a game, with nothing changed.

use alloc::borrow::Cow;

use super::Request;
use super::parts::MoveName;
use super::terms::{RulesGiven, TimingGiven};
use crate::board::Player;
use crate::game::Entry;
use crate::position::Position;
use crate::protocol::fault::{Code, Fault};
use crate::protocol::fields::{Field, Fields};
use crate::protocol::games::Games;
use crate::protocol::reply::Reply;
use crate::referee::{Accepted, Event, Millis, Refusal};

pub(super) struct Check<'a> {
    game: Option<Cow<'a, str>>,
    position: Option<Cow<'a, str>>,
    rules: RulesGiven<'a>,
    name: Option<MoveName<'a>>,
    seat: Option<Player>,
    /// These two count only in a game.
    now: Option<Millis>,
    ply: Option<usize>,
}

impl<'a> Request<'a> for Check<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        let game = fields.optional(Field::Game)?;
        if game.is_none() {
            // Harmless, since a bare position has no clocks and no count of plies.
            TimingGiven::read(fields)?;
        }
        Ok(Self {
            game,
            position: fields.optional(Field::Position)?,
            rules: RulesGiven::read(fields)?,
            name: fields.optional(Field::Move)?,
            seat: fields.optional(Field::Seat)?,
            now: fields.optional(Field::Now)?,
            ply: fields.optional(Field::Ply)?,
        })
    }

    fn run(self, games: &mut Games) -> Result<Reply, Fault> {
        let position = self.position.as_deref().map(str::parse).transpose();
        let position = position.map_err(|error| Fault::new(Code::BadPosition, error))?;
        match (&self.game, position) {
            (Some(game), _) => self.in_game(games, game, position),
            (None, Some(state)) => self.rules.check_position(&state).and_then(|()| self.on_board(state)),
            (None, None) => self.on_board(Position::new(self.rules.rules()?)),
        }
    }
}

impl Check<'_> {
    fn on_board(&self, mut state: Position) -> Result<Reply, Fault> {
        let entry = self.name.as_ref().map(|name| name.parse_entry(state.size())).transpose()?;
        let verdict = match (entry, self.seat) {
            (None, _) => Ok(()),
            (_, Some(seat)) if !state.seating().includes(seat) => Err(Refusal::NoSuchSeat(seat).into()),
            (Some(Entry::Leave(leaver)), Some(seat)) if seat != leaver => {
                return Err(Field::Seat.refused("it is not that of the player who leaves"));
            }
            (Some(Entry::Move(_)), Some(seat)) if seat != state.turn() && state.winner().is_none() => {
                Err(Refusal::OutOfTurn(state.turn()).into())
            }
            (Some(entry), _) => state.enter(entry).map_err(Fault::from),
        };
        let reply = verdict.map_or_else(Reply::from, |()| Reply::default());
        Ok(reply.with_board(&state).with_analysis(&state, false))
    }

    /// The verdict is the one that `move` would give.
    fn in_game(&self, games: &Games, game: &str, position: Option<Position>) -> Result<Reply, Fault> {
        let referee = games.get(game)?;
        let state = Position::from(*referee.state());
        self.rules.check_game(referee.settings().rules().into())?;
        if position.is_some_and(|position| position != state) {
            return Err(
                Field::Position.refused("the `game` is in another position: give only one of the two")
            );
        }
        let (seat, ply) = (self.seat.unwrap_or(state.turn()), self.ply.unwrap_or(referee.next_ply()));
        let mv = self.name.as_ref().map(|name| name.parse(|| Some(state.size()))).transpose()?;
        let event = mv.map_or(Event::Tick, |mv| Event::Move { seat, ply, mv });
        // Zero counts as the latest time that the game has seen.
        let (after, (handled, limit)) = games.rehearse(game, self.now.unwrap_or(Millis::ZERO), event)?;
        let reply = match limit.map_or(handled.verdict().map_err(Fault::from), Err) {
            Ok(Accepted::Duplicate) => Reply::default().with("accepted", Accepted::Duplicate),
            Ok(_) => Reply::default(),
            Err(fault) => fault.into(),
        };
        let state = Position::from(*after.state());
        Ok(reply.with_board(&state).with_analysis(&state, after.outcome().is_some()))
    }
}
