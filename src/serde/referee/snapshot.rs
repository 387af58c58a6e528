//! Both versions of the snapshot.
//!
//! They are read in one pass, though `version` may come last in a map and cannot be skipped to in a
//! list. So version 2 shares no other field with version 1, and adds only one, which a store's own
//! fields beside an old snapshot are unlikely to clash with.

use alloc::format;
use alloc::vec::Vec;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Move, Player, PlayerCount};
use crate::referee::{Departure, Millis, Outcome, Settings, SinceV1, Snapshot, Takeback, Timers, variant};
use crate::serde::format::Format;
use crate::serde::nullable::{Flaw, Given, Nullable, NullablePair, given};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Version {
    One = 1,
    Two = 2,
}

// This refuses as soon as it is read, ahead of the fields that another version may lack.
stored!(Version as u32: |&version| version as u32, |number| match number {
    1 => Ok(Version::One),
    2 => Ok(Version::Two),
    _ => Err(format!("the snapshot has version {number}, and this release reads up to version 2")),
});

/// The fields of either version. Those of the other are not written.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Snapshot", default)]
struct Form {
    version: Given<Version>,
    #[serde(skip_serializing_if = "Given::is_missing")]
    settings: Given<Settings>,
    #[serde(skip_serializing_if = "Given::is_missing")]
    moves: Given<Vec<Move>>,
    #[serde(skip_serializing_if = "Given::is_missing")]
    until_start: Given<Millis>,
    #[serde(skip_serializing_if = "Given::is_missing")]
    clocks: Nullable<[Millis; 2]>,
    #[serde(skip_serializing_if = "Given::is_missing")]
    grace_left: Given<NullablePair<Millis>>,
    #[serde(skip_serializing_if = "Given::is_missing")]
    outcome: Nullable<Outcome>,
    #[serde(skip_serializing_if = "Given::is_missing")]
    v2: Given<V2>,
}

const FIELDS: &[&str] =
    &["version", "settings", "moves", "until_start", "clocks", "grace_left", "outcome", "v2"];

#[derive(Serialize, Deserialize)]
#[serde(rename = "SnapshotV2")]
struct V2 {
    settings: variant::Settings,
    moves: Vec<Move>,
    departures: Vec<Departure>,
    takebacks: Vec<Takeback>,
    until_start: Millis,
    seats: Vec<Seat>,
    move_times: Vec<Millis>,
    thinking: Millis,
    #[serde(default)]
    outcome: Nullable<Outcome>,
}

#[derive(Serialize, Deserialize)]
struct Seat {
    seat: Player,
    #[serde(default)]
    clock: Nullable<Millis>,
    #[serde(default)]
    grace_left: Nullable<Millis>,
}

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { settings, moves, timers, outcome, since_v1 } = self.clone();
        let (Timers { until_start, clocks, grace }, outcome) = (timers, given(outcome));
        if let (Some(settings), None) = (settings.to_standard(), &since_v1) {
            let form = Form {
                version: given(Version::One),
                settings: given(settings),
                moves: given(moves),
                until_start: given(until_start),
                clocks: given(clocks.get(Player::South).zip(clocks.get(Player::North)).map(Into::into)),
                grace_left: given(NullablePair([Player::South, Player::North].map(|seat| grace.get(seat)))),
                outcome,
                v2: Given(None),
            };
            return form.serialize(serializer);
        }
        let SinceV1 { departures, takebacks, move_times, thinking } = since_v1.unwrap_or_default();
        let seat = |&seat| Seat { seat, clock: given(clocks.get(seat)), grace_left: given(grace.get(seat)) };
        let seats = settings.rules().seating().players().iter().map(seat).collect();
        let v2 =
            V2 { settings, moves, departures, takebacks, until_start, seats, move_times, thinking, outcome };
        Form { version: given(Version::Two), v2: given(v2), ..Form::default() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = deserializer.deserialize_struct("Snapshot", FIELDS, EitherVersion)?;
        form.into_snapshot(Format::with_error::<D::Error>()).map_err(Error::custom)
    }
}

struct EitherVersion;

impl<'de> Visitor<'de> for EitherVersion {
    type Value = Form;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a snapshot")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Form, A::Error> {
        Form::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Form, A::Error> {
        let version = Given(fields.next_element()?);
        if version.0 != Some(Version::One) {
            return Ok(Form { version, v2: Given(fields.next_element()?), ..Form::default() });
        }
        Ok(Form {
            version,
            settings: Given(fields.next_element()?),
            moves: Given(fields.next_element()?),
            until_start: Given(fields.next_element()?),
            clocks: Given(fields.next_element()?),
            grace_left: Given(fields.next_element()?),
            outcome: Given(fields.next_element()?),
            v2: Given(None),
        })
    }
}

impl Form {
    fn into_snapshot(self, format: Format) -> Result<Snapshot, Flaw> {
        match self.version.needed("version")? {
            Version::One if !self.v2.is_missing() => Err("a snapshot of version 1 has no `v2`".into()),
            Version::One => {
                let pair = |times: [_; 2]| PlayerCount::Two.players().iter().copied().zip(times).collect();
                let (settings, moves) =
                    (self.settings.needed("settings")?.into(), self.moves.needed("moves")?);
                let timers = Timers {
                    until_start: self.until_start.needed("until_start")?,
                    clocks: pair(self.clocks.get("clocks", format)?.map_or([None; 2], |both| both.map(Some))),
                    grace: pair(self.grace_left.needed("grace_left")?.0),
                };
                let outcome = self.outcome.get("outcome", format)?;
                Ok(Snapshot { settings, moves, timers, outcome, since_v1: None })
            }
            Version::Two => self.v2.needed("v2")?.into_snapshot(format),
        }
    }
}

impl V2 {
    fn into_snapshot(self, format: Format) -> Result<Snapshot, Flaw> {
        let Self { settings, moves, departures, takebacks, seats, move_times, thinking, .. } = self;
        if !seats.iter().map(|seat| &seat.seat).eq(settings.rules().seating().players()) {
            return Err("`seats` must have each of the game's seats, in turn order from South".into());
        }
        let mut timers = Timers { until_start: self.until_start, ..Timers::default() };
        for Seat { seat, clock, grace_left } in seats {
            timers.clocks.set(seat, clock.get("clock", format)?);
            timers.grace.set(seat, grace_left.get("grace_left", format)?);
        }
        let since_v1 = Some(SinceV1 { departures, takebacks, move_times, thinking });
        Ok(Snapshot { settings, moves, timers, outcome: self.outcome.get("outcome", format)?, since_v1 })
    }
}
