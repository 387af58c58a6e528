//! The settings of any game.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::board::Player;
use crate::board::variant::Rules;
use crate::position::Position;
use crate::referee::variant::Settings;
use crate::referee::{Millis, Terms, TimeControl};
use crate::serde::format::Format;
use crate::serde::nullable::{Flaw, Nullable, given};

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

stored!(Settings as Form: to_form, with format from_form);

fn to_form(settings: &Settings) -> Form {
    let handicap = |&(seat, control)| Handicap { seat, time_control: given(control) };
    Form {
        rules: settings.rules(),
        position: given(settings.unusual_position().copied()),
        time_control: given(settings.time_control()),
        handicaps: settings.handicaps().iter().map(handicap).collect(),
        reconnect_grace: settings.reconnect_grace(),
        ply_cap: given(settings.ply_cap()),
        start: given(settings.start()),
        tags: settings.tags().map(|(name, value)| (name.into(), value.into())).collect(),
    }
}

fn from_form(form: Form, format: Format) -> Result<Settings, Flaw> {
    let mut settings = Settings::of(Terms {
        rules: form.rules,
        time_control: form.time_control.get("time_control", format)?,
        reconnect_grace: form.reconnect_grace,
        ply_cap: form.ply_cap.get("ply_cap", format)?,
        start: form.start.get("start", format)?,
    });
    if let Some(position) = form.position.get("position", format)? {
        settings = settings.with_position(position)?;
    }
    for Handicap { seat, time_control } in form.handicaps {
        if settings.handicaps().iter().any(|&(other, _)| other == seat) {
            return Err(format!("{seat} has two handicaps").into());
        }
        settings = settings.with_time_control_for(seat, time_control.get("time_control", format)?);
    }
    for (name, value) in form.tags {
        settings =
            settings.with_tag(&name, &value).map_err(|error| format!("the tag `{name:.40}`: {error}"))?;
    }
    if settings.rules() != form.rules {
        return Err("the first player is not the one to move in the position".into());
    }
    Ok(settings)
}
