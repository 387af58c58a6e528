//! Objects of options, whose faults name the field.

use std::fmt::Display;
use std::str::FromStr;

use quoridor::fault::{Code, Fault};
use quoridor::variant::{PartialRules, Position, Rules};
use serde::Deserialize;

pub fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Fault> {
    serde_json::from_str(json).map_err(|error| {
        // The user never saw the JSON, so a place in it means nothing.
        let message = error.to_string();
        Fault::new(Code::BadRequest, message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
    })
}

pub fn parse<T: FromStr<Err: Display>>(field: &str, text: &str) -> Result<T, Fault> {
    text.parse().map_err(|error| Fault::in_field(Code::BadRequest, field, error))
}

pub fn parse_optional<T: FromStr<Err: Display>>(field: &str, text: Option<&str>) -> Result<Option<T>, Fault> {
    text.map(|text| parse(field, text)).transpose()
}

pub fn parse_position(text: &str) -> Result<Position, Fault> {
    text.parse().map_err(|error| Fault::new(Code::BadPosition, error))
}

/// The rules and the start that the options for a game give.
pub fn start(rules: &str, position: Option<String>) -> Result<(Rules, Position), Fault> {
    let said: PartialRules = from_json(rules)?;
    Ok(said.start(position.as_deref().map(parse_position).transpose()?)?)
}
