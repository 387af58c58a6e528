//! What all the games of a batch have in common.

use pyo3::prelude::*;
use pyo3::types::PyString;
use quoridor::Player;
use quoridor::bot::Level;
use quoridor::notation::limits::GAME_PLIES;
use quoridor::variant::{ActionSpace, Game, Position, Rules};

use crate::arguments::{Any, text, whole, whole_u64};
use crate::bot::level_of;
use crate::fault::{Code, Refuse};
use crate::options;

const DEFAULT_PLIES_PER_SQUARE: usize = 4;
const DEFAULT_NODES: u64 = 1_000;

#[derive(Clone, Copy)]
pub enum Opponent {
    Random,
    Bot { level: Level, nodes: u64 },
}

impl Opponent {
    pub fn read(name: Option<&Any>, nodes: Option<&Any>) -> PyResult<Option<Self>> {
        let nodes = whole_u64("nodes", nodes)?;
        let level = match name {
            Some(name) if name.is_instance_of::<PyString>() => level_or_random(text("opponent", name)?)?,
            _ => name.map(|number| level_of("opponent", number)).transpose()?,
        };
        match level {
            Some(level) => Ok(Some(Self::Bot { level, nodes: nodes.unwrap_or(DEFAULT_NODES) })),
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
    /// `None` if the caller plays every seat.
    pub opponent: Option<Opponent>,
    /// The caller's against an opponent. `None` if it is drawn for each game.
    pub seat: Option<Player>,
    pub observation_len: usize,
    pub action_count: usize,
    seat_numbers: [u8; 4],
}

impl Terms {
    pub fn new(
        game: &Game,
        ply_cap: Option<&Any>,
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
        let players = start.seating().players();
        let mut seat_numbers = [0; 4];
        players.iter().zip(0..).for_each(|(player, number)| seat_numbers[player.index()] = number);
        let (observation_len, action_count) =
            (start.planes_shape().iter().product(), ActionSpace::new(start.size()).count());
        Ok(Self {
            rules: game.rules(),
            start,
            ply_cap,
            opponent,
            seat,
            observation_len,
            action_count,
            seat_numbers,
        })
    }

    /// In turn order, from 0 for South.
    pub fn seat_number(&self, player: Player) -> u8 {
        self.seat_numbers[player.index()]
    }
}
