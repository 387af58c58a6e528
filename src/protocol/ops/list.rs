//! `list` and `version`: what the host holds, and what it is.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use serde::Serialize;

use super::Gate;
use crate::fault::Fault;
use crate::protocol::fields::{Field, Fields};
use crate::protocol::limits::{MAX_LINE_BYTES, MAX_NAME_BYTES, MAX_PAGE};
use crate::protocol::reply::{Reply, ShownOutcome};
use crate::protocol::request::Moment;
use crate::referee::Millis;
use crate::referee::variant::{Referee, Settings};
use crate::serde::referee::snapshot::Version;

#[derive(Serialize)]
struct Listed<'a> {
    game: &'a str,
    players: usize,
    ply: usize,
    as_of: Millis,
    next_deadline: Option<Millis>,
    outcome: Option<ShownOutcome>,
}

pub fn list(fields: &mut Fields, gate: Gate) -> Result<Reply, Fault> {
    const USUAL_PAGE: usize = 100;
    Moment::pass_over(fields)?;
    let limit = fields.optional(Field::Limit)?.unwrap_or(USUAL_PAGE);
    if !(1..=MAX_PAGE).contains(&limit) {
        return Err(Field::Limit.refused(format_args!("a page has from 1 to {MAX_PAGE} games")));
    }
    let (after, games) = (fields.optional::<Cow<str>>(Field::After)?, gate.open(fields)?);
    let mut rest = games.after(after.as_deref());
    let page: Vec<_> = rest.by_ref().take(limit).map(listed).collect();
    let next = rest.next().and(page.last()).map(|last| last.game);
    Ok(Reply::default().with("games", &page).with("next", next).with("total", games.len()))
}

fn listed<'a>((game, referee): (&'a str, &Referee)) -> Listed<'a> {
    let seating = referee.settings().rules().seating();
    Listed {
        game,
        players: seating.players().len(),
        ply: referee.next_ply(),
        as_of: referee.now(),
        next_deadline: referee.next_deadline(),
        outcome: ShownOutcome::new(referee.outcome(), seating),
    }
}

#[derive(Serialize)]
struct InForce {
    games: usize,
    plies: usize,
    bytes: usize,
    /// `None` where there is no `suggest`.
    nodes: Option<u64>,
    line_bytes: usize,
    name_bytes: usize,
    tags: usize,
    tag_bytes: usize,
    page: usize,
}

pub fn version(fields: &mut Fields, gate: Gate) -> Result<Reply, Fault> {
    Moment::pass_over(fields)?;
    let limits = gate.open(fields)?.limits();
    let in_force = InForce {
        games: limits.games(),
        plies: limits.plies(),
        bytes: limits.bytes(),
        nodes: cfg!(feature = "bot").then_some(limits.nodes()),
        line_bytes: MAX_LINE_BYTES,
        name_bytes: MAX_NAME_BYTES,
        tags: Settings::MAX_TAGS,
        tag_bytes: Settings::MAX_TAG_BYTES,
        page: MAX_PAGE,
    };
    Ok(Reply::default()
        .with("version", env!("CARGO_PKG_VERSION"))
        .with("snapshot_version", Version::Two)
        .with("limits", in_force))
}
