//! The ops. Each is a function that takes its fields, opens the [`Gate`], and only then acts.
//! To add one, write such a function and a line in [`carry_out`].

mod check;
mod create;
mod events;
mod list;
#[cfg(feature = "bot")]
mod suggest;
mod view;

use alloc::borrow::Cow;

pub(super) use self::view::view_of;
use super::fields::{Field, Fields};
use super::games::Games;
use super::reply::Reply;
use crate::fault::Fault;
use crate::referee::Event;

/// The op's name, and its only way to the games.
struct Gate<'a>(&'a str, &'a mut Games);

impl<'a> Gate<'a> {
    /// Refuses any field that the op has not taken, either to honour it or as harmless.
    fn open(self, fields: &Fields) -> Result<&'a mut Games, Fault> {
        fields.finish(format_args!("this `{}` cannot honour it", self.0)).map(|()| self.1)
    }
}

pub(super) fn carry_out(fields: &mut Fields, games: &mut Games) -> Result<Reply, Fault> {
    let op: Cow<str> = fields.needed(Field::Op)?;
    let gate = Gate(&op, games);
    match &*op {
        "move" => events::play(fields, gate),
        "tick" => events::tell(fields, gate, |_| Ok(Event::Tick)),
        "abort" => events::tell(fields, gate, |_| Ok(Event::Abort)),
        "disconnect" => events::by_seat(fields, gate, Event::Disconnect),
        "reconnect" => events::by_seat(fields, gate, Event::Reconnect),
        "leave" => events::by_seat(fields, gate, Event::Leave),
        "resign" => events::by_seat(fields, gate, Event::Resign),
        "takeback" => events::take_back(fields, gate),
        "create" => create::create(fields, gate),
        "rematch" => create::rematch(fields, gate),
        "restore" => create::restore(fields, gate),
        "drop" => create::forget(fields, gate),
        "state" => view::state(fields, gate),
        "view" => view::view(fields, gate),
        "snapshot" => view::snapshot(fields, gate),
        "check" => check::check(fields, gate),
        #[cfg(feature = "bot")]
        "suggest" => suggest::suggest(fields, gate),
        "list" => list::list(fields, gate),
        "version" => list::version(fields, gate),
        _ => Err(Field::Op.refused(format_args!("there is no op `{op}`"))),
    }
}
