//! `view`, `state` and `snapshot`: the ops that show a game. The last two are ticks with more in the reply.

use alloc::borrow::Cow;
use alloc::string::ToString;

use serde::{Serialize, Serializer};

use super::Gate;
use crate::board::PlayerSet;
use crate::fault::Fault;
use crate::position::PartialRules;
use crate::protocol::board::board;
use crate::protocol::fields::{Field, Fields};
use crate::protocol::games::Games;
use crate::protocol::reply::{BySeat, Reply, ShownOutcome};
use crate::protocol::request::Moment;
use crate::referee::Event;
use crate::referee::variant::{Referee, Settings};

pub fn state(fields: &mut Fields, gate: Gate) -> Result<Reply, Fault> {
    let (moment, ply) = (Moment::read_for_any_seat(fields)?, fields.optional(Field::Ply)?);
    tick(gate.open(fields)?, &moment, ply).map(|(referee, reply)| with_everything(reply, referee))
}

pub fn snapshot(fields: &mut Fields, gate: Gate) -> Result<Reply, Fault> {
    let (moment, ply) = (Moment::read_for_any_seat(fields)?, fields.optional(Field::Ply)?);
    let is_for_takebacks = fields.optional(Field::ForTakebacks)? == Some(true);
    let (referee, reply) = tick(gate.open(fields)?, &moment, ply)?;
    let snapshot = if is_for_takebacks { referee.snapshot_for_takebacks() } else { referee.snapshot() };
    Ok(reply.with("snapshot", snapshot))
}

pub fn view(fields: &mut Fields, gate: Gate) -> Result<Reply, Fault> {
    Moment::pass_over(fields)?;
    let (game, ply) = (fields.needed::<Cow<str>>(Field::Game)?, fields.optional(Field::Ply)?);
    let referee = gate.open(fields)?.get(&game)?;
    check_ply(ply, referee).map(|()| view_of(referee))
}

fn tick<'g>(
    games: &'g mut Games,
    moment: &Moment,
    ply: Option<usize>,
) -> Result<(&'g Referee, Reply), Fault> {
    check_ply(ply, games.get(&moment.game)?)?;
    moment.tell(games, Event::Tick)
}

/// A client may say which ply it expects to see.
fn check_ply(ply: Option<usize>, referee: &Referee) -> Result<(), Fault> {
    let next = referee.next_ply();
    match ply.filter(|&ply| ply != next) {
        Some(_) => {
            Err(Field::Ply.refused(format_args!("the game can be shown only as it is, at ply {next}")))
        }
        None => Ok(()),
    }
}

pub fn view_of(referee: &Referee) -> Reply {
    with_everything(Reply::default().with_game(referee, None, PlayerSet::default()), referee)
}

fn with_everything(reply: Reply, referee: &Referee) -> Reply {
    let position = referee.position();
    reply
        .with_facts(&position, referee.outcome().is_some())
        .with("started", referee.has_started())
        .with("grace_left", BySeat(&position, |seat| referee.grace_left(seat)))
        .with("outcome", ShownOutcome::new(referee.outcome(), position.seating()))
        .with("moves", referee.moves())
        .with("record", referee.to_record().to_string())
        .with("as_of", referee.now())
        .with("rules", PartialRules::from(referee.settings().rules()))
        .with("tags", TagsOf(referee.settings()))
        .with("board", board(referee, &position))
}

struct TagsOf<'a>(&'a Settings);

impl Serialize for TagsOf<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.tags())
    }
}
