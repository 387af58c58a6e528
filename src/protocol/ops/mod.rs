//! The ops. To add one, give it a type that is a [`Request`], and a line in [`carry_out`].

mod check;
mod create;
mod events;
mod list;
#[cfg(feature = "bot")]
mod suggest;
mod view;

use alloc::borrow::Cow;

use self::check::Check;
use self::create::{Create, Forget, Rematch, Restore};
use self::events::{Abort, Disconnect, Leave, Play, Reconnect, Resign, Takeback, Tick};
use self::list::{List, Version};
pub(super) use self::view::view_of;
use self::view::{State, TakeSnapshot, View};
use super::fields::{Field, Fields};
use super::games::Games;
use super::reply::Reply;
use super::request::Request;
use crate::fault::{Code, Fault};

pub(super) fn carry_out(fields: &mut Fields<'_>, games: &mut Games) -> Result<Reply, Fault> {
    let op: Cow<str> = fields.needed(Field::Op)?;
    let run = match &*op {
        "move" => run::<Play>,
        "tick" => run::<Tick>,
        "disconnect" => run::<Disconnect>,
        "reconnect" => run::<Reconnect>,
        "leave" => run::<Leave>,
        "resign" => run::<Resign>,
        "abort" => run::<Abort>,
        "takeback" => run::<Takeback>,
        "rematch" => run::<Rematch>,
        "create" => run::<Create>,
        "restore" => run::<Restore>,
        "drop" => run::<Forget>,
        "state" => run::<State>,
        "view" => run::<View>,
        "snapshot" => run::<TakeSnapshot>,
        "check" => run::<Check>,
        #[cfg(feature = "bot")]
        "suggest" => run::<suggest::Suggest>,
        "list" => run::<List>,
        "version" => run::<Version>,
        _ => return Err(Field::Op.refused(format_args!("there is no op `{op}`"))),
    };
    run(&op, fields, games)
}

fn run<'a, R: Request<'a>>(op: &str, fields: &mut Fields<'a>, games: &mut Games) -> Result<Reply, Fault> {
    let request = R::read(fields)?;
    match fields.left_over() {
        None => request.run(games),
        Some(field) => {
            Err(Fault::in_field(Code::BadRequest, field, format_args!("this `{op}` cannot honour it")))
        }
    }
}
