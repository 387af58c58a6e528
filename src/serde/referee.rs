//! The referee's values, and its snapshot.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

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

// Serde reads a missing `Option` as `None`, unless it is told how to read it. A snapshot that has
// lost a field must be refused, so every one below is told.

#[derive(Serialize, Deserialize)]
#[serde(rename = "Settings")]
struct SettingsForm {
    rules: Rules,
    #[serde(deserialize_with = "Option::deserialize")]
    time_control: Option<TimeControl>,
    reconnect_grace: Millis,
    #[serde(deserialize_with = "Option::deserialize")]
    ply_cap: Option<usize>,
    #[serde(deserialize_with = "Option::deserialize")]
    start: Option<Millis>,
}

stored!(Settings as SettingsForm: settings_form, |form| valid(settings_from(form)));

fn settings_form(settings: &Settings) -> SettingsForm {
    SettingsForm {
        rules: settings.rules(),
        time_control: settings.time_control(),
        reconnect_grace: settings.reconnect_grace(),
        ply_cap: settings.ply_cap(),
        start: settings.start(),
    }
}

fn settings_from(form: SettingsForm) -> Settings {
    let settings = Settings::new(form.rules)
        .with_time_control(form.time_control)
        .with_reconnect_grace(form.reconnect_grace)
        .with_ply_cap(form.ply_cap);
    form.start.map_or(settings, |start| settings.with_start(start))
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome")]
struct OutcomeForm {
    #[serde(deserialize_with = "Option::deserialize")]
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
    #[serde(deserialize_with = "Option::deserialize")]
    clocks: Option<[Millis; 2]>,
    grace_left: [Option<Millis>; 2],
    #[serde(deserialize_with = "Option::deserialize")]
    outcome: Option<Outcome>,
}

stored!(Snapshot as SnapshotForm: snapshot_form, |form| valid(snapshot_from(form)));

fn snapshot_form(Snapshot { settings, moves, timers, outcome }: &Snapshot) -> SnapshotForm {
    let Timers { until_start, clocks, grace: grace_left } = *timers;
    SnapshotForm {
        version: Version,
        settings: *settings,
        moves: moves.clone(),
        until_start,
        clocks,
        grace_left,
        outcome: *outcome,
    }
}

fn snapshot_from(
    SnapshotForm { settings, moves, until_start, clocks, grace_left, outcome, .. }: SnapshotForm,
) -> Snapshot {
    Snapshot { settings, moves, timers: Timers { until_start, clocks, grace: grace_left }, outcome }
}
