//! The keywords that choose a game, with the protocol's names and values.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use quoridor::Player;
use quoridor::variant::{Game, PartialRules, Position, Rules, Seating};

use crate::arguments::{Any, parse, parse_as, whole, wrong_type};
use crate::fault::{Code, Refuse, refused};

pub type Keywords<'py> = Bound<'py, PyDict>;

/// A keyword that is `None` is unsaid.
pub fn partial_rules(keywords: Option<&Keywords>) -> PyResult<PartialRules> {
    let mut said = PartialRules::NONE;
    // A copy, since reading a value can run Python code that changes the dictionary.
    for (name, value) in keywords.map(Keywords::copy).transpose()?.into_iter().flatten() {
        let field = &*name.to_string();
        said = match field {
            "size" | "players" | "teams" | "variant" | "walls" | "first" if value.is_none() => said,
            "size" => said.with_size(Some(parse(field, &value)?)),
            "players" => said.with_seating(Seating::try_from(whole::<usize>(field, &value, 2..=4)?).ok()),
            "teams" => {
                said.with_teams(value.extract::<bool>().map_err(|_| wrong_type(field, "a bool", &value))?)
            }
            "variant" => said.with_variant(Some(parse(field, &value)?)),
            "walls" => said.with_walls(whole(field, &value, 0..=u8::MAX)?),
            "first" => said.with_first(Some(parse(field, &value)?)),
            _ => {
                return Err(PyTypeError::new_err(format!(
                    "unexpected keyword {field:?}: the rules are size, players, teams, variant, walls and first"
                )));
            }
        };
    }
    Ok(said)
}

pub fn complete(said: PartialRules) -> PyResult<Rules> {
    Ok(said.start(None).map_err(refused)?.0)
}

pub fn new_game(position: Option<&Any>, keywords: Option<&Keywords>) -> PyResult<Game> {
    let said = partial_rules(keywords)?;
    let position = position.map(|text| parse_as(Code::BadPosition, "position", text)).transpose()?;
    let (rules, start) = said.start(position).map_err(refused)?;
    game_from(rules, start)
}

pub fn game_from(rules: Rules, start: Position) -> PyResult<Game> {
    Game::from_position(rules, start).map_err(|error| Code::BadPosition.in_field("position", error))
}

pub fn seat(field: &str, value: &Any, seating: Seating) -> PyResult<Player> {
    let player = parse(field, value)?;
    if !seating.includes(player) {
        return Err(Code::BadRequest.in_field(field, format_args!("{player} has no seat in this game")));
    }
    Ok(player)
}
