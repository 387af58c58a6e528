//! Objects of options, whose faults name the field.

use std::fmt::Display;
use std::str::FromStr;

use quoridor::variant::{PartialRules, Position, Rules, Seating};
use serde::Deserialize;

use crate::fault::{Code, Fault};

pub fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Fault> {
    serde_json::from_str(json).map_err(|error| {
        // The user never saw the JSON, so a place in it means nothing.
        let message = error.to_string();
        Code::BadRequest.because(message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
    })
}

pub fn parse<T: FromStr<Err: Display>>(field: &str, text: &str) -> Result<T, Fault> {
    text.parse().map_err(|error| Code::BadRequest.in_field(field, error))
}

pub fn parse_optional<T: FromStr<Err: Display>>(field: &str, text: Option<&str>) -> Result<Option<T>, Fault> {
    text.map(|text| parse(field, text)).transpose()
}

pub fn parse_position(text: &str) -> Result<Position, Fault> {
    text.parse().map_err(|error| Code::BadPosition.because(error))
}

/// The options that choose a game.
#[derive(Deserialize)]
pub struct GameOptions {
    size: Option<String>,
    players: Option<usize>,
    teams: Option<bool>,
    variant: Option<String>,
    walls: Option<u8>,
    first: Option<String>,
    position: Option<String>,
}

impl GameOptions {
    pub fn partial_rules(&self) -> Result<PartialRules, Fault> {
        let seating = self.players.map(Seating::try_from).transpose();
        let said = PartialRules::NONE
            .with_size(parse_optional("size", self.size.as_deref())?)
            .with_seating(seating.map_err(|error| Code::BadRequest.in_field("players", error))?)
            .with_teams(self.teams)
            .with_variant(parse_optional("variant", self.variant.as_deref())?)
            .with_walls(self.walls)
            .with_first(parse_optional("first", self.first.as_deref())?);
        Ok(said)
    }

    /// The rules, and the position to start from.
    pub fn start(&self) -> Result<(Rules, Position), Fault> {
        let said = self.partial_rules()?;
        let Some(text) = &self.position else {
            return complete(said).map(|rules| (rules, Position::new(rules)));
        };
        if self.first.is_some() {
            return Err(Code::BadRequest.in_field("first", "a `position` already says who is to move"));
        }
        let position = parse_position(text)?;
        let rules = complete(said.or_those_of(&position))?;
        position.check_rules(rules).map_err(|error| Code::BadPosition.because(error))?;
        Ok((rules, position))
    }
}

pub fn complete(said: PartialRules) -> Result<Rules, Fault> {
    said.complete().map_err(|error| Code::BadSettings.because(error))
}
