//! The referee's values, and its snapshot.

pub(crate) mod snapshot;
mod variant_settings;

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::nullable::{Flaw, Nullable, given};
use super::valid;
use crate::board::{Player, PlayerSet, Rules};
use crate::game::Ending;
use crate::referee::{Accepted, Departure, Millis, Outcome, Refusal, Reply, Settings, TimeControl};

stored!(Millis as u64: |millis| millis.get(), |millis| valid(Millis::new(millis)));

#[derive(Serialize, Deserialize)]
#[serde(rename = "Settings")]
struct SettingsForm {
    rules: Rules,
    #[serde(default)]
    time_control: Nullable<TimeControl>,
    reconnect_grace: Millis,
    #[serde(default)]
    ply_cap: Nullable<usize>,
    #[serde(default)]
    start: Nullable<Millis>,
}

stored!(Settings as SettingsForm: settings_form, with format settings_from);

fn settings_form(settings: &Settings) -> SettingsForm {
    SettingsForm {
        rules: settings.rules(),
        time_control: given(settings.time_control()),
        reconnect_grace: settings.reconnect_grace(),
        ply_cap: given(settings.ply_cap()),
        start: given(settings.start()),
    }
}

fn settings_from(form: SettingsForm, format: Format) -> Result<Settings, Flaw> {
    let settings = Settings::new(form.rules)
        .with_time_control(form.time_control.get("time_control", format)?)
        .with_reconnect_grace(form.reconnect_grace)
        .with_ply_cap(form.ply_cap.get("ply_cap", format)?);
    Ok(form.start.get("start", format)?.map_or(settings, |start| settings.with_start(start)))
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome")]
struct OutcomeForm {
    /// If this is lost, the ending shows it.
    winner: Option<Player>,
    ending: Ending,
    at: Millis,
}

stored!(Outcome as OutcomeForm:
    |&Outcome { winner, ending, at }| OutcomeForm { winner, ending, at },
    |OutcomeForm { winner, ending, at }| match winner.is_none() == (ending == Ending::Aborted) {
        true => Ok(Outcome { winner, ending, at }),
        false => Err("somebody wins every game but an aborted one"),
    }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Departure")]
struct DepartureForm {
    seat: Player,
    ending: Ending,
    at: Millis,
    plies: usize,
}

stored!(Departure as DepartureForm:
    |&Departure { seat, ending, at, plies }| DepartureForm { seat, ending, at, plies },
    |DepartureForm { seat, ending, at, plies }| match ending {
        Ending::Goal | Ending::Aborted => Err("a player goes out by time, walkover, disconnection or resignation"),
        _ => Ok(Departure { seat, ending, at, plies }),
    }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Reply", deny_unknown_fields)]
struct ReplyForm {
    accepted: Option<Accepted>,
    refusal: Option<Refusal>,
    ended: Option<Outcome>,
    went_out: PlayerSet,
    clocks: Clocks,
    next_deadline: Option<Millis>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Clocks {
    south: Option<Millis>,
    west: Option<Millis>,
    north: Option<Millis>,
    east: Option<Millis>,
}

stored!(Reply as ReplyForm: reply_form, reply_from);

fn reply_form(reply: &Reply) -> ReplyForm {
    let [south, west, north, east] = Player::TURN_ORDER.map(|seat| reply.clock(seat));
    ReplyForm {
        accepted: reply.verdict.ok(),
        refusal: reply.verdict.err(),
        ended: reply.ended,
        went_out: reply.went_out,
        clocks: Clocks { south, west, north, east },
        next_deadline: reply.next_deadline,
    }
}

fn reply_from(form: ReplyForm) -> Result<Reply, &'static str> {
    let ReplyForm { accepted, refusal, ended, went_out, clocks, next_deadline } = form;
    let verdict =
        accepted.map(Ok).xor(refusal.map(Err)).ok_or("a reply has `accepted` or `refusal`, and not both")?;
    let clocks =
        Player::TURN_ORDER.into_iter().zip([clocks.south, clocks.west, clocks.north, clocks.east]).collect();
    Ok(Reply { verdict, ended, went_out, clocks, next_deadline })
}
