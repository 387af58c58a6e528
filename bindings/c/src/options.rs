//! Options and limits. They cross as JSON, so that a later release can add one and change no struct.

use std::fmt::Display;

use quoridor::fault::{Code, Fault};
use quoridor::protocol::Limits;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::failure::{Failure, Status};

pub(crate) fn read<T: DeserializeOwned>(argument: &str, json: &str) -> Result<T, Failure> {
    // serde would take a list for the fields in order.
    if !json.trim_start().starts_with('{') {
        return Err(refused(argument, "expected a JSON object"));
    }
    let mut reader = serde_json::Deserializer::from_str(json);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| refused(argument, error))?;
    reader.end().map(|()| value).map_err(|error| refused(argument, error))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LimitsGiven {
    games: Option<usize>,
    plies: Option<usize>,
    bytes: Option<usize>,
    nodes: Option<u64>,
}

pub(crate) fn limits(json: &str) -> Result<Limits, Failure> {
    let LimitsGiven { games, plies, bytes, nodes } = read("limits", json)?;
    let (usual, most) = (Limits::default(), Limits::MAX_PLIES);
    if plies.is_some_and(|plies| !(1..=most).contains(&plies)) {
        return Err(refused("limits", format_args!("plies: expected a whole number from 1 to {most}")));
    }
    Ok(usual
        .with_games(games.unwrap_or(usual.games()))
        .with_plies(plies.unwrap_or(usual.plies()))
        .with_bytes(bytes.unwrap_or(usual.bytes()))
        .with_nodes(nodes.unwrap_or(usual.nodes())))
}

fn refused(argument: &str, message: impl Display) -> Failure {
    Failure::Refused(Status::QuoridorBadRequest, Fault::in_field(Code::BadRequest, argument, message))
}
