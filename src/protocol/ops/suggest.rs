//! `suggest`: the bot's move in a game or a position, with nothing changed.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::Gate;
use crate::bot::{Bot, Budget, Level};
use crate::fault::{Code, Fault};
use crate::position::Position;
use crate::protocol::fields::{Field, Fields, Value};
use crate::protocol::numbers;
use crate::protocol::reply::Reply;
use crate::protocol::request::{check_same_position, check_turn, parse_seed};
use crate::referee::variant::Referee;
use crate::referee::{Event, Millis, Refusal};

/// By its name, or by its number.
impl Value<'_> for Level {
    fn read(field: Field, json: &str) -> Result<Self, Fault> {
        let text = match numbers::whole(json) {
            Some(number) => alloc::format!("{number}").into(),
            None => Cow::read(field, json)?,
        };
        text.parse().map_err(|error| field.refused(error))
    }
}

/// `now` and `ply` count only in a game.
pub fn suggest(fields: &mut Fields, gate: Gate) -> Result<Reply, Fault> {
    let seed = fields.optional::<Cow<str>>(Field::Seed)?.map_or(Ok(0), |seed| parse_seed(&seed));
    let lines = fields.optional(Field::Lines)?;
    if lines == Some(0) {
        return Err(Field::Lines.refused("there is at least 1 line"));
    }
    let (game, position) = (fields.optional::<Cow<str>>(Field::Game)?, fields.optional(Field::Position)?);
    let (level, nodes) = (fields.optional(Field::Level)?.unwrap_or_default(), fields.optional(Field::Nodes)?);
    let (seed, seat) = (seed.map_err(|message| Field::Seed.refused(message))?, fields.optional(Field::Seat)?);
    let (now, ply) = (fields.optional(Field::Now)?, fields.optional(Field::Ply)?);
    let games = gate.open(fields)?;

    let (earlier, position, ply) = match (game, position) {
        (Some(game), _) => {
            check_same_position(position, games.get(&game)?)?;
            // Zero counts as the latest time that the game has seen.
            in_game(&games.rehearse(&game, now.unwrap_or(Millis::ZERO), Event::Tick)?.0, ply)?
        }
        (None, Some(position)) => (Vec::new(), position, None),
        (None, None) => return Err(Fault::new(Code::BadRequest, "missing field `game` or `position`")),
    };
    check_turn(seat, &position)?;
    let nodes = games.limits().nodes().min(nodes.unwrap_or(u64::MAX));
    // A new bot each time, so that no answer depends on what was asked before.
    let mut bot = Bot::new(level).with_seed(seed).with_table_for(nodes).with_lines(lines.unwrap_or(1));
    let analysis = bot.analyse_last(earlier.into_iter().chain([position]), Budget::nodes(nodes));
    let analysis = analysis.ok_or(Refusal::GameOver)?;
    let reply = Reply::default().with("move", analysis.best_move()).with("turn", position.turn());
    let reply = if let Some(ply) = ply { reply.with("ply", ply) } else { reply }
        .with("score", analysis.score())
        .with("line", analysis.line())
        .with("depth", analysis.depth())
        .with("nodes", analysis.nodes());
    Ok(if lines.is_some() { reply.with("lines", analysis.lines()) } else { reply })
}

/// The latest of the game's earlier positions, the one now, and the ply that a move must carry.
fn in_game(referee: &Referee, ply: Option<usize>) -> Result<(Vec<Position>, Position, Option<usize>), Fault> {
    let next = referee.next_ply();
    if referee.outcome().is_some() {
        return Err(Refusal::GameOver.into());
    } else if ply.is_some_and(|ply| ply != next) {
        return Err(Refusal::WrongPly(next).into());
    }
    let forgotten = referee.moves().len().saturating_sub(Bot::EARLIER_POSITIONS);
    let earlier = referee.replay(|position, _| position.position()).skip(forgotten).collect();
    Ok((earlier, referee.position(), Some(next)))
}
