//! The settings of any game.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::Player;
use crate::board::variant::Rules;
use crate::position::Position;
use crate::referee::variant::Settings;
use crate::referee::{Millis, SettingsError, TimeControl};
use crate::rulebook::SetupError;
use crate::serde::format::Format;
use crate::serde::nullable::MissingField;
use crate::serde::nullable::Nullable::{self, Present};

#[derive(Serialize, Deserialize)]
#[serde(rename = "VariantSettings")]
struct Form {
    rules: Rules,
    #[serde(default)]
    position: Nullable<Position>,
    #[serde(default)]
    time_control: Nullable<TimeControl>,
    handicaps: Vec<Handicap>,
    reconnect_grace: Millis,
    #[serde(default)]
    ply_cap: Nullable<usize>,
    #[serde(default)]
    start: Nullable<Millis>,
    tags: Vec<(String, String)>,
}

#[derive(Serialize, Deserialize)]
struct Handicap {
    seat: Player,
    #[serde(default)]
    time_control: Nullable<TimeControl>,
}

#[derive(Debug, thiserror::Error)]
enum FormError {
    #[error(transparent)]
    Missing(#[from] MissingField),
    #[error(transparent)]
    Position(#[from] SetupError),
    #[error("the first player is not the one to move in the position")]
    First,
    #[error("{0} has two handicaps")]
    RepeatedHandicap(Player),
    #[error("the tag `{0:.40}`: {1}")]
    Tag(String, SettingsError),
}

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        to_form(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_form(Form::deserialize(deserializer)?, Format::with_error::<D::Error>()).map_err(Error::custom)
    }
}

fn to_form(settings: &Settings) -> Form {
    let handicap = |&(seat, control)| Handicap { seat, time_control: Present(control) };
    Form {
        rules: settings.rules(),
        position: Present(settings.unusual_position().copied()),
        time_control: Present(settings.time_control()),
        handicaps: settings.handicaps().iter().map(handicap).collect(),
        reconnect_grace: settings.reconnect_grace(),
        ply_cap: Present(settings.ply_cap()),
        start: Present(settings.start()),
        tags: settings.tags().map(|(name, value)| (name.into(), value.into())).collect(),
    }
}

fn from_form(form: Form, format: Format) -> Result<Settings, FormError> {
    let mut settings = Settings::new(form.rules)
        .with_time_control(form.time_control.get("time_control", format)?)
        .with_reconnect_grace(form.reconnect_grace)
        .with_ply_cap(form.ply_cap.get("ply_cap", format)?);
    if let Some(start) = form.start.get("start", format)? {
        settings = settings.with_start(start);
    }
    if let Some(position) = form.position.get("position", format)? {
        settings = settings.with_position(position)?;
    }
    for Handicap { seat, time_control } in form.handicaps {
        if settings.handicaps().iter().any(|&(other, _)| other == seat) {
            return Err(FormError::RepeatedHandicap(seat));
        }
        settings = settings.with_time_control_for(seat, time_control.get("time_control", format)?);
    }
    for (name, value) in form.tags {
        settings = settings.with_tag(&name, &value).map_err(|error| FormError::Tag(name, error))?;
    }
    if settings.rules() == form.rules { Ok(settings) } else { Err(FormError::First) }
}
