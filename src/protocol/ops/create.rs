//! `create`, `rematch`, `restore` and `drop`: the ops that add a game or take one away.

use alloc::borrow::Cow;

use super::Gate;
use crate::fault::{Code, Fault};
use crate::protocol::fields::{Field, Fields};
use crate::protocol::games::Games;
use crate::protocol::limits::MAX_NAME_BYTES;
use crate::protocol::reply::Reply;
use crate::protocol::request::{Moment, SettingsGiven, with_tags};
use crate::referee::variant::{Referee, Settings};
use crate::referee::{Event, Millis};

pub fn create(fields: &mut Fields, gate: Gate) -> Result<Reply, Fault> {
    let (moment, settings) = (Moment::read_for_any_seat(fields)?, SettingsGiven::read(fields)?);
    add(gate.open(fields)?, Field::Game, &moment, started(settings.complete()?, moment.now)?)
}

pub fn rematch(fields: &mut Fields, gate: Gate) -> Result<Reply, Fault> {
    let Moment { game, now } = Moment::read_for_any_seat(fields)?;
    let new = Moment { game: fields.needed(Field::NewGame)?, now };
    let (start, tags) = (fields.optional(Field::Start)?, fields.optional(Field::Tags)?);
    let games = gate.open(fields)?;
    let mut settings = games.get(&game)?.settings().rematch();
    if let Some(start) = start {
        settings = settings.with_start(start);
    }
    if tags.is_some() {
        settings = with_tags(settings.without_tags(), tags)?;
    }
    add(games, Field::NewGame, &new, started(settings, now)?)
}

fn started(settings: Settings, now: Millis) -> Result<Referee, Fault> {
    Referee::new(settings, now).map_err(|error| Fault::new(Code::BadSettings, error))
}

pub fn restore(fields: &mut Fields, gate: Gate) -> Result<Reply, Fault> {
    let (moment, snapshot) = (Moment::read_for_any_seat(fields)?, fields.needed(Field::Snapshot)?);
    let (games, referee) = (gate.open(fields)?, Referee::restore(&snapshot, moment.now));
    add(games, Field::Game, &moment, referee.map_err(|error| Fault::new(Code::BadSnapshot, error))?)
}

fn add(games: &mut Games, named_by: Field, moment: &Moment, referee: Referee) -> Result<Reply, Fault> {
    if moment.game.len() > MAX_NAME_BYTES {
        return Err(named_by.refused(format_args!("a name is at most {MAX_NAME_BYTES} bytes long")));
    }
    games.add(&moment.game, referee)?;
    Ok(moment.tell(games, Event::Tick)?.1)
}

/// `drop`.
pub fn forget(fields: &mut Fields, gate: Gate) -> Result<Reply, Fault> {
    Moment::pass_over(fields)?;
    fields.harmless::<usize>(Field::Ply)?;
    let game: Cow<str> = fields.needed(Field::Game)?;
    gate.open(fields)?.remove(&game).map(|()| Reply::default())
}
