//! The keywords that choose a game, with the protocol's names and values.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use quoridor::Player;
use quoridor::variant::{PartialRules, Position, Rules, Seating};

use crate::arguments::{Any, parse, parse_as, whole, wrong_type};
use crate::fault::Code;
use crate::history::History;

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
    said.complete().map_err(|error| Code::BadSettings.because(error))
}

pub fn keywords_of(py: Python, rules: Rules) -> PyResult<Keywords> {
    let keywords = PyDict::new(py);
    keywords.set_item("size", rules.size().to_string())?;
    keywords.set_item("players", rules.seating().players().len())?;
    keywords.set_item("teams", rules.seating() == Seating::Teams)?;
    keywords.set_item("variant", rules.variant().name())?;
    keywords.set_item("walls", rules.walls())?;
    keywords.set_item("first", rules.first().name())?;
    Ok(keywords)
}

pub fn new_game(position: Option<&Any>, keywords: Option<&Keywords>) -> PyResult<History> {
    let said = partial_rules(keywords)?;
    let Some(position) = position else {
        return complete(said).map(|rules| History::new(rules, Position::new(rules)));
    };
    if said != said.with_first(None) {
        return Err(Code::BadRequest.in_field("first", "a `position` already says who is to move"));
    }
    game_from(position, said)
}

pub fn game_from(position: &Any, said: PartialRules) -> PyResult<History> {
    let start: Position = parse_as(Code::BadPosition, "position", position)?;
    let rules = complete(said.or_those_of(&start))?;
    start.check_rules(rules).map_err(|error| Code::BadPosition.in_field("position", error))?;
    Ok(History::new(rules, start))
}

pub fn seat(field: &str, value: &Any, seating: Seating) -> PyResult<Player> {
    let player = parse(field, value)?;
    if !seating.includes(player) {
        return Err(Code::BadRequest.in_field(field, format_args!("{player} has no seat in this game")));
    }
    Ok(player)
}
