//! The ops that add a game or take one away.

use alloc::borrow::Cow;

use super::Request;
use super::parts::Moment;
use super::terms::{RulesGiven, TimingGiven};
use crate::board::Player;
use crate::protocol::fault::{Code, Fault};
use crate::protocol::fields::{Field, Fields};
use crate::protocol::games::Games;
use crate::protocol::reply::Reply;
use crate::referee::{Event, Millis, Referee, Snapshot};

pub(super) struct Create<'a> {
    moment: Moment<'a>,
    rules: RulesGiven<'a>,
    timing: TimingGiven,
}

impl<'a> Request<'a> for Create<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Ok(Self {
            moment: Moment::read_for_any_seat(fields)?,
            rules: RulesGiven::read(fields)?,
            timing: TimingGiven::read(fields)?,
        })
    }

    fn run(self, games: &mut Games) -> Result<Reply, Fault> {
        let rules = self.rules.standard_rules()?;
        let referee = Referee::new(self.timing.settings(rules), self.moment.now);
        add(games, &self.moment, referee.map_err(|error| Fault::new(Code::BadSettings, error))?)
    }
}

pub(super) struct Restore<'a> {
    moment: Moment<'a>,
    snapshot: Snapshot,
}

impl<'a> Request<'a> for Restore<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Ok(Self { moment: Moment::read_for_any_seat(fields)?, snapshot: fields.needed(Field::Snapshot)? })
    }

    fn run(self, games: &mut Games) -> Result<Reply, Fault> {
        let referee = Referee::restore(&self.snapshot, self.moment.now);
        add(games, &self.moment, referee.map_err(|error| Fault::new(Code::BadSnapshot, error))?)
    }
}

fn add(games: &mut Games, moment: &Moment<'_>, referee: Referee) -> Result<Reply, Fault> {
    games.add(&moment.game, referee)?;
    Ok(moment.tell(games, Event::Tick)?.1)
}

/// `drop`.
pub(super) struct Forget<'a> {
    game: Cow<'a, str>,
}

impl<'a> Request<'a> for Forget<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        fields.harmless::<Millis>(Field::Now)?;
        fields.harmless::<Player>(Field::Seat)?;
        fields.harmless::<usize>(Field::Ply)?;
        Ok(Self { game: fields.needed(Field::Game)? })
    }

    fn run(self, games: &mut Games) -> Result<Reply, Fault> {
        games.remove(&self.game).map(|()| Reply::default())
    }
}
