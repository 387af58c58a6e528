//! `view`, `state` and `snapshot`: the ops that show a game. The last two are ticks with more in the reply.

use alloc::borrow::Cow;
use alloc::string::ToString;

use serde::{Serialize, Serializer};

use crate::board::{Player, PlayerSet};
use crate::fault::Fault;
use crate::position::PartialRules;
use crate::protocol::board::board;
use crate::protocol::fields::{Field, Fields};
use crate::protocol::games::Games;
use crate::protocol::reply::{BySeat, Reply, ShownOutcome};
use crate::protocol::request::{Moment, Request};
use crate::referee::variant::{Referee, Settings};
use crate::referee::{Event, Millis};

/// A tick, from a client that may say which ply it expects to see.
struct Look<'a> {
    moment: Moment<'a>,
    ply: Option<usize>,
}

impl<'a> Look<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Ok(Self { moment: Moment::read_for_any_seat(fields)?, ply: fields.optional(Field::Ply)? })
    }

    fn tick<'g>(&self, games: &'g mut Games) -> Result<(&'g Referee, Reply), Fault> {
        check_ply(self.ply, games.get(&self.moment.game)?)?;
        self.moment.tell(games, Event::Tick)
    }
}

fn check_ply(ply: Option<usize>, referee: &Referee) -> Result<(), Fault> {
    let next = referee.next_ply();
    match ply.filter(|&ply| ply != next) {
        Some(_) => {
            Err(Field::Ply.refused(format_args!("the game can be shown only as it is, at ply {next}")))
        }
        None => Ok(()),
    }
}

pub(super) struct State<'a>(Look<'a>);

impl<'a> Request<'a> for State<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Look::read(fields).map(Self)
    }

    fn run(self, games: &mut Games) -> Result<Reply, Fault> {
        let (referee, reply) = self.0.tick(games)?;
        Ok(with_everything(reply, referee))
    }
}

pub(super) struct View<'a> {
    game: Cow<'a, str>,
    ply: Option<usize>,
}

impl<'a> Request<'a> for View<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        fields.harmless::<Millis>(Field::Now)?;
        fields.harmless::<Player>(Field::Seat)?;
        Ok(Self { game: fields.needed(Field::Game)?, ply: fields.optional(Field::Ply)? })
    }

    fn run(self, games: &mut Games) -> Result<Reply, Fault> {
        let referee = games.get(&self.game)?;
        check_ply(self.ply, referee)?;
        Ok(view_of(referee))
    }
}

pub(in crate::protocol) fn view_of(referee: &Referee) -> Reply {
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

/// `snapshot`.
pub(super) struct TakeSnapshot<'a> {
    look: Look<'a>,
    is_for_takebacks: bool,
}

impl<'a> Request<'a> for TakeSnapshot<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Ok(Self {
            look: Look::read(fields)?,
            is_for_takebacks: fields.optional(Field::ForTakebacks)? == Some(true),
        })
    }

    fn run(self, games: &mut Games) -> Result<Reply, Fault> {
        let (referee, reply) = self.look.tick(games)?;
        let snapshot =
            if self.is_for_takebacks { referee.snapshot_for_takebacks() } else { referee.snapshot() };
        Ok(reply.with("snapshot", snapshot))
    }
}
