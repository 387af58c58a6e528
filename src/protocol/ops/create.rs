//! `create`, `rematch`, `restore` and `drop`: the ops that add a game or take one away.

use alloc::borrow::Cow;

use crate::board::Player;
use crate::fault::{Code, Fault};
use crate::protocol::fields::{Field, Fields};
use crate::protocol::games::Games;
use crate::protocol::limits::MAX_NAME_BYTES;
use crate::protocol::reply::Reply;
use crate::protocol::request::{Moment, Request, SettingsGiven, Tags};
use crate::referee::variant::{Referee, Settings};
use crate::referee::{Event, Millis, Snapshot};

pub(super) struct Create<'a> {
    moment: Moment<'a>,
    settings: SettingsGiven<'a>,
}

impl<'a> Request<'a> for Create<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Ok(Self { moment: Moment::read_for_any_seat(fields)?, settings: SettingsGiven::read(fields)? })
    }

    fn run(self, games: &mut Games) -> Result<Reply, Fault> {
        add(games, Field::Game, &self.moment, started(self.settings.complete()?, self.moment.now)?)
    }
}

pub(super) struct Rematch<'a> {
    game: Cow<'a, str>,
    new: Moment<'a>,
    start: Option<Millis>,
    tags: Option<Tags>,
}

impl<'a> Request<'a> for Rematch<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        let Moment { game, now } = Moment::read_for_any_seat(fields)?;
        Ok(Self {
            game,
            new: Moment { game: fields.needed(Field::NewGame)?, now },
            start: fields.optional(Field::Start)?,
            tags: fields.optional(Field::Tags)?,
        })
    }

    fn run(self, games: &mut Games) -> Result<Reply, Fault> {
        let mut settings = games.get(&self.game)?.settings().rematch();
        if let Some(start) = self.start {
            settings = settings.with_start(start);
        }
        if let Some(tags) = self.tags {
            settings = tags.add_to(settings.without_tags())?;
        }
        add(games, Field::NewGame, &self.new, started(settings, self.new.now)?)
    }
}

fn started(settings: Settings, now: Millis) -> Result<Referee, Fault> {
    Referee::new(settings, now).map_err(|error| Fault::new(Code::BadSettings, error))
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
        add(games, Field::Game, &self.moment, referee.map_err(|error| Fault::new(Code::BadSnapshot, error))?)
    }
}

fn add(games: &mut Games, named_by: Field, moment: &Moment<'_>, referee: Referee) -> Result<Reply, Fault> {
    if moment.game.len() > MAX_NAME_BYTES {
        return Err(named_by.refused(format_args!("a name is at most {MAX_NAME_BYTES} bytes long")));
    }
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
