//! `suggest`: the bot's move in a game or a position, with nothing changed.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use crate::board::Player;
use crate::bot::{Bot, Budget, Level};
use crate::fault::{Code, Fault};
use crate::position::Position;
use crate::protocol::fields::{Field, Fields, Value};
use crate::protocol::games::Games;
use crate::protocol::numbers;
use crate::protocol::reply::Reply;
use crate::protocol::request::{Request, check_same_position, check_turn, parse_seed};
use crate::referee::{Event, Millis, Refusal};

pub(super) struct Suggest<'a> {
    game: Option<Cow<'a, str>>,
    position: Option<Position>,
    level: Level,
    nodes: Option<u64>,
    lines: Option<usize>,
    seed: u64,
    seat: Option<Player>,
    /// These two count only in a game.
    now: Option<Millis>,
    ply: Option<usize>,
}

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

impl<'a> Request<'a> for Suggest<'a> {
    fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        let seed = fields.optional::<Cow<str>>(Field::Seed)?.map_or(Ok(0), |seed| parse_seed(&seed));
        let lines = fields.optional(Field::Lines)?;
        if lines == Some(0) {
            return Err(Field::Lines.refused("there is at least 1 line"));
        }
        Ok(Self {
            game: fields.optional(Field::Game)?,
            position: fields.optional(Field::Position)?,
            level: fields.optional(Field::Level)?.unwrap_or_default(),
            nodes: fields.optional(Field::Nodes)?,
            lines,
            seed: seed.map_err(|message| Field::Seed.refused(message))?,
            seat: fields.optional(Field::Seat)?,
            now: fields.optional(Field::Now)?,
            ply: fields.optional(Field::Ply)?,
        })
    }

    fn run(self, games: &mut Games) -> Result<Reply, Fault> {
        let (earlier, position, ply) = match (&self.game, self.position) {
            (Some(game), _) => self.in_game(games, game)?,
            (None, Some(position)) => (Vec::new(), position, None),
            (None, None) => return Err(Fault::new(Code::BadRequest, "missing field `game` or `position`")),
        };
        check_turn(self.seat, &position)?;
        let nodes = self.nodes.unwrap_or(u64::MAX).min(games.limits().nodes());
        // A new bot each time, so that no answer depends on what was asked before.
        let bot = Bot::new(self.level).with_seed(self.seed).with_table_for(nodes);
        let mut bot = bot.with_lines(self.lines.unwrap_or(1));
        let analysis = bot.analyse_last(earlier.into_iter().chain([position]), Budget::nodes(nodes));
        let analysis = analysis.ok_or(Refusal::GameOver)?;
        let reply = Reply::default().with("move", analysis.best_move()).with("turn", position.turn());
        let reply = if let Some(ply) = ply { reply.with("ply", ply) } else { reply }
            .with("score", analysis.score())
            .with("line", analysis.line())
            .with("depth", analysis.depth())
            .with("nodes", analysis.nodes());
        Ok(if self.lines.is_some() { reply.with("lines", analysis.lines()) } else { reply })
    }
}

impl Suggest<'_> {
    /// The latest of the game's earlier positions, the one at `now`, and the ply that a move must carry.
    fn in_game(&self, games: &Games, game: &str) -> Result<(Vec<Position>, Position, Option<usize>), Fault> {
        check_same_position(self.position, games.get(game)?)?;
        // Zero counts as the latest time that the game has seen.
        let (referee, _) = games.rehearse(game, self.now.unwrap_or(Millis::ZERO), Event::Tick)?;
        let next = referee.next_ply();
        if referee.outcome().is_some() {
            return Err(Refusal::GameOver.into());
        } else if self.ply.is_some_and(|ply| ply != next) {
            return Err(Refusal::WrongPly(next).into());
        }
        let forgotten = referee.moves().len().saturating_sub(Bot::EARLIER_POSITIONS);
        let earlier = referee.replay(|position, _| position.position()).skip(forgotten).collect();
        Ok((earlier, referee.position(), Some(next)))
    }
}
