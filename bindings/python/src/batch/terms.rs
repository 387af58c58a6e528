//! What all the games of a batch have in common.

use pyo3::prelude::*;
use pyo3::types::PyString;
use quoridor::Player;
use quoridor::bot::Level;
use quoridor::notation::limits::GAME_PLIES;
use quoridor::variant::{Game, Position, Rules};

use crate::arguments::{Any, text, whole, whole_u64};
use crate::bot::level_of;
use crate::fault::{Code, Refuse};
use crate::{actions, options};

const DEFAULT_PLIES_PER_SQUARE: usize = 4;
/// The one level with no limit of its own.
const MASTER_NODES: u64 = 10_000;

#[derive(Clone, Copy)]
pub enum Opponent {
    Random,
    /// With no `nodes`, it looks as far as its level allows.
    Bot {
        level: Level,
        nodes: Option<u64>,
    },
}

impl Opponent {
    pub fn read(name: Option<&Any>, nodes: Option<&Any>) -> PyResult<Option<Self>> {
        let nodes = whole_u64("nodes", nodes)?;
        let level = match name {
            Some(name) if name.is_instance_of::<PyString>() => level_or_random(text("opponent", name)?)?,
            _ => name.map(|number| level_of("opponent", number)).transpose()?,
        };
        match level {
            Some(level @ Level::Master) => Ok(Some(Self::Bot { level, nodes: nodes.or(Some(MASTER_NODES)) })),
            Some(level) => Ok(Some(Self::Bot { level, nodes })),
            None if nodes.is_some() => {
                Err(Code::BadRequest.in_field("nodes", "it needs a bot as the `opponent`"))
            }
            None => Ok(name.map(|_| Self::Random)),
        }
    }
}

/// `None` for "random".
fn level_or_random(name: &str) -> PyResult<Option<Level>> {
    if name.trim().eq_ignore_ascii_case("random") {
        return Ok(None);
    }
    name.parse().map(Some).map_err(|error| {
        Code::BadRequest.in_field("opponent", format_args!("it is random or a level: {error}"))
    })
}

pub struct Terms {
    pub rules: Rules,
    pub start: Position,
    pub ply_cap: usize,
    pub opening_plies: usize,
    /// `None` if the caller plays every seat.
    pub opponent: Option<Opponent>,
    /// The caller's against an opponent. `None` if it is drawn for each game.
    pub seat: Option<Player>,
    pub observation_len: usize,
    pub action_count: usize,
}

impl Terms {
    pub fn new(
        game: &Game,
        ply_cap: Option<&Any>,
        opening_plies: &Any,
        opponent: Option<Opponent>,
        seat: Option<&Any>,
    ) -> PyResult<Self> {
        let start = game.start();
        if let Some(winner) = start.winner() {
            return Err(Code::BadPosition.in_field("position", format_args!("{winner} has already won")));
        }
        let seat = seat.map(|seat| options::seat("seat", seat, start.seating())).transpose()?;
        match seat {
            Some(_) if opponent.is_none() => {
                return Err(Code::BadRequest.in_field("seat", "it needs an `opponent`"));
            }
            Some(seat) if !start.players().contains(seat) => {
                return Err(Code::BadRequest.in_field("seat", format_args!("{seat} has left the game")));
            }
            _ => {}
        }
        let ply_cap = match ply_cap {
            Some(cap) => whole("ply_cap", cap, 1..=GAME_PLIES)?,
            None => DEFAULT_PLIES_PER_SQUARE * start.size().squares().len(),
        };
        Ok(Self {
            rules: game.rules(),
            start,
            ply_cap,
            opening_plies: whole("opening_plies", opening_plies, 0..=ply_cap - 1)?,
            opponent,
            seat,
            observation_len: start.planes_shape().iter().product(),
            action_count: actions::count(&start),
        })
    }
}
