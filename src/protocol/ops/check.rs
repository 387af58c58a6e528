//! `check`: a move judged on a position or in a game, with nothing changed.

use alloc::borrow::Cow;

use super::Gate;
use crate::board::Player;
use crate::board::variant::Size;
use crate::fault::Fault;
use crate::game::Entry;
use crate::position::Position;
use crate::protocol::fields::{Field, Fields};
use crate::protocol::games::Games;
use crate::protocol::reply::Reply;
use crate::protocol::request::{RulesGiven, check_same_position, check_turn, parse_name, read_timing};
use crate::referee::{Accepted, Event, Millis, Refusal};

struct Check<'a> {
    rules: RulesGiven<'a>,
    name: Option<Cow<'a, str>>,
    seat: Option<Player>,
    /// These two count only in a game.
    now: Option<Millis>,
    ply: Option<usize>,
}

pub fn check(fields: &mut Fields, gate: Gate) -> Result<Reply, Fault> {
    let game: Option<Cow<str>> = fields.optional(Field::Game)?;
    if game.is_none() {
        // Harmless, since a bare position has no clocks and no count of plies.
        read_timing(fields)?;
    }
    let (position, rules) = (fields.optional(Field::Position)?, RulesGiven::read(fields)?);
    let (name, seat) = (fields.optional(Field::Move)?, fields.optional(Field::Seat)?);
    let (now, ply) = (fields.optional(Field::Now)?, fields.optional(Field::Ply)?);
    let (check, games) = (Check { rules, name, seat, now, ply }, gate.open(fields)?);
    match (game, position) {
        (Some(game), _) => check.in_game(games, &game, position),
        (None, Some(position)) => {
            check.rules.check_position(position).and_then(|()| check.on_board(position))
        }
        (None, None) => check.on_board(check.rules.start(None)?.1),
    }
}

impl Check<'_> {
    fn entry(&self, board: Size) -> Result<Option<Entry>, Fault> {
        self.name.as_ref().map(|name| parse_name(name, || Some(board))).transpose()
    }

    fn on_board(&self, mut position: Position) -> Result<Reply, Fault> {
        let entry = self.entry(position.size())?;
        let verdict = match (entry, self.seat) {
            (None, _) => Ok(()),
            (Some(entry @ Entry::Move(_)), seat) => {
                check_turn(seat, &position).and_then(|()| Ok(position.enter(entry)?))
            }
            (_, Some(seat)) if !position.seating().includes(seat) => Err(Refusal::NoSuchSeat(seat).into()),
            (Some(entry @ Entry::Leave(leaver)), _) => {
                self.check_leaver(leaver)?;
                position.enter(entry).map_err(Fault::from)
            }
        };
        let reply = verdict.map_or_else(Reply::from, |()| Reply::default());
        Ok(reply.with_position(&position).with_facts(&position, false))
    }

    fn check_leaver(&self, leaver: Player) -> Result<(), Fault> {
        match self.seat.filter(|&seat| seat != leaver) {
            Some(_) => Err(Field::Seat.refused("it is not that of the player who leaves")),
            None => Ok(()),
        }
    }

    /// The verdict is the one that `move` or `leave` would give.
    fn in_game(&self, games: &Games, game: &str, position: Option<Position>) -> Result<Reply, Fault> {
        let referee = games.get(game)?;
        self.rules.check_game(referee.settings().rules())?;
        check_same_position(position, referee)?;
        // Zero counts as the latest time that the game has seen.
        let now = self.now.unwrap_or(Millis::ZERO);
        let event = match self.entry(referee.settings().rules().size())? {
            None => Event::Tick,
            Some(Entry::Leave(leaver)) => self.check_leaver(leaver).map(|()| Event::Leave(leaver))?,
            Some(Entry::Move(mv)) => {
                // By then a player may have gone out, and the turn passed on.
                let mover = games.rehearse(game, now, Event::Tick)?.0.position().turn();
                Event::Move {
                    seat: self.seat.unwrap_or(mover),
                    ply: self.ply.unwrap_or(referee.next_ply()),
                    mv,
                }
            }
        };
        let (after, (handled, limit)) = games.rehearse(game, now, event)?;
        let reply = match limit.map_or(handled.verdict().map_err(Fault::from), Err) {
            Ok(Accepted::Duplicate) => Reply::default().with("accepted", Accepted::Duplicate),
            Ok(_) => Reply::default(),
            Err(fault) => fault.into(),
        };
        let position = after.position();
        Ok(reply.with_position(&position).with_facts(&position, after.outcome().is_some()))
    }
}
