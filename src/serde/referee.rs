//! The referee's values, and its snapshot.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::nullable::Nullable::{self, Present};
use super::nullable::{MissingField, NullablePair};
use super::valid;
use crate::board::{Move, Player, Rules};
use crate::game::Ending;
use crate::referee::{Accepted, Event, Millis, Outcome, Refusal, Settings, Snapshot, TimeControl, Timers};
use crate::state::IllegalMove;

stored!(Millis as u64: |millis| millis.get(), |millis| valid(Millis::new(millis)));

by_variant!(Accepted as "Accepted": Played, Duplicate, Noted);
by_variant!(Refusal as "Refusal": NoSuchSeat(Player), GameOver, NotStarted, WrongPly(usize), OutOfTurn(Player), Illegal(IllegalMove));
by_variant! {
    Event as "Event":
    Tick,
    Move { seat: Player, ply: usize, #[serde(rename = "move")] mv: Move },
    Disconnect(Player),
    Reconnect(Player),
    Leave(Player),
    Resign(Player),
    Abort,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "TimeControl")]
struct TimeControlForm {
    initial: Millis,
    increment: Millis,
}

stored!(TimeControl as TimeControlForm:
    |control| TimeControlForm { initial: control.initial(), increment: control.increment() },
    |form| valid(TimeControl::new(form.initial, form.increment))
);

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

stored!(Settings as SettingsForm: settings_form, by format settings_from);

fn settings_form(settings: &Settings) -> SettingsForm {
    SettingsForm {
        rules: settings.rules(),
        time_control: Present(settings.time_control()),
        reconnect_grace: settings.reconnect_grace(),
        ply_cap: Present(settings.ply_cap()),
        start: Present(settings.start()),
    }
}

fn settings_from(form: SettingsForm, format: Format) -> Result<Settings, MissingField> {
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
    |outcome| OutcomeForm { winner: outcome.winner(), ending: outcome.ending(), at: outcome.at() },
    |form| Outcome::checked(form.winner, form.ending, form.at).ok_or("South or North wins every game but an aborted one")
);

/// Refuses as soon as it is read, ahead of the fields that another version may lack.
struct Version;

impl Version {
    const NUMBER: u32 = 1;
}

stored!(Version as u32: |_| Version::NUMBER, |number| match number {
    Version::NUMBER => Ok(Version),
    _ => Err(alloc::format!("the snapshot has version {number}, and this release reads up to version {}", Version::NUMBER)),
});

#[derive(Serialize, Deserialize)]
#[serde(rename = "Snapshot")]
struct SnapshotForm {
    version: Version,
    settings: Settings,
    moves: Vec<Move>,
    until_start: Millis,
    #[serde(default)]
    clocks: Nullable<[Millis; 2]>,
    grace_left: NullablePair<Millis>,
    #[serde(default)]
    outcome: Nullable<Outcome>,
}

stored!(Snapshot as SnapshotForm: snapshot_form, by format snapshot_from);

fn snapshot_form(Snapshot { settings, moves, timers, outcome }: &Snapshot) -> SnapshotForm {
    SnapshotForm {
        version: Version,
        settings: *settings,
        moves: moves.clone(),
        until_start: timers.until_start,
        clocks: Present(timers.clocks),
        grace_left: NullablePair(timers.grace),
        outcome: Present(*outcome),
    }
}

fn snapshot_from(form: SnapshotForm, format: Format) -> Result<Snapshot, MissingField> {
    let SnapshotForm { version: Version, settings, moves, until_start, clocks, grace_left, outcome } = form;
    let timers = Timers { until_start, clocks: clocks.get("clocks", format)?, grace: grace_left.0 };
    Ok(Snapshot { settings, moves, timers, outcome: outcome.get("outcome", format)? })
}
