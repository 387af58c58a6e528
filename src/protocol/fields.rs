//! A request's fields, each kept as written until an op takes it.
//!
//! Whatever the op leaves is refused, so no field can be ignored by oversight.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::{self, Display};

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::fault::{Code, Fault};

macro_rules! fields {
    ($($field:ident: $name:literal,)+) => {
        /// Every field of any op. Others are refused even if `null`, since they may be misspelt.
        #[derive(Clone, Copy, Deserialize)]
        #[serde(field_identifier)]
        pub(super) enum Field {
            $(#[serde(rename = $name)] $field,)+
        }

        const NAMES: &[&str] = &[$($name),+];
    };
}

fields! {
    Id: "id",
    Op: "op",
    Game: "game",
    Now: "now",
    Seat: "seat",
    Ply: "ply",
    Move: "move",
    Position: "position",
    Snapshot: "snapshot",
    Size: "size",
    Players: "players",
    Teams: "teams",
    Variant: "variant",
    Walls: "walls",
    First: "first",
    Seed: "seed",
    TimeControl: "time_control",
    ReconnectGrace: "reconnect_grace",
    PlyCap: "ply_cap",
    Start: "start",
    Handicaps: "handicaps",
    Tags: "tags",
    Plies: "plies",
    ForTakebacks: "for_takebacks",
    NewGame: "new_game",
    After: "after",
    Limit: "limit",
    Level: "level",
    Nodes: "nodes",
    Lines: "lines",
}

impl Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES[*self as usize])
    }
}

impl Field {
    pub fn refused(self, message: impl Display) -> Fault {
        Fault::in_field(Code::BadRequest, self, message)
    }
}

#[derive(Default)]
pub(super) struct Fields<'a> {
    values: [Option<&'a str>; NAMES.len()],
}

impl<'a> Fields<'a> {
    /// Reads a line. After a fault the id can still be taken, if that much could be read.
    pub fn read(&mut self, line: &'a [u8]) -> Result<(), Fault> {
        #[derive(Deserialize)]
        struct OnlyId<'a> {
            #[serde(borrow)]
            id: Option<&'a RawValue>,
        }

        if !line.starts_with(b"{") {
            return Err(Fault::new(Code::BadJson, "a request is one JSON object"));
        }
        // Checking the whole line once is quicker than checking each field.
        let read = str::from_utf8(line).map_err(serde_json::Error::custom).and_then(|text| {
            let mut json = serde_json::Deserializer::from_str(text);
            json.deserialize_map(&mut *self).and_then(|()| json.end())
        });
        read.map_err(|error| {
            let (id, fault) = match serde_json::from_slice::<OnlyId>(line) {
                Ok(only) => (only.id, Fault::new(Code::BadRequest, without_place(&error))),
                Err(error) => (None, Fault::new(Code::BadJson, error)),
            };
            self.values[Field::Id as usize] = id.map(RawValue::get);
            fault
        })
    }

    /// The field's JSON, as written.
    pub fn raw(&mut self, field: Field) -> Option<&'a str> {
        self.values[field as usize].take()
    }

    /// `None` if the field is absent or `null`.
    pub fn optional<T: Value<'a>>(&mut self, field: Field) -> Result<Option<T>, Fault> {
        Ok(self.nullable(field)?.flatten())
    }

    /// For a field whose `null` is not the same as its absence.
    pub fn nullable<T: Value<'a>>(&mut self, field: Field) -> Result<Option<Option<T>>, Fault> {
        let read = |json| (json != "null").then(|| T::read(field, json)).transpose();
        self.raw(field).map(read).transpose()
    }

    pub fn needed<T: Value<'a>>(&mut self, field: Field) -> Result<T, Fault> {
        self.optional(field)?
            .ok_or_else(|| Fault::new(Code::BadRequest, format_args!("missing field `{field}`")))
    }

    /// Accepts a field that cannot change this op's answer, if it is of its usual type.
    pub fn harmless<T: Value<'a>>(&mut self, field: Field) -> Result<(), Fault> {
        self.optional::<T>(field).map(drop)
    }

    /// Refuses a field that was given a value and has not been taken.
    pub fn finish(&self, message: impl Display) -> Result<(), Fault> {
        let left = self.values.iter().position(|value| value.is_some_and(|json| json != "null"));
        left.map_or(Ok(()), |index| Err(Fault::in_field(Code::BadRequest, NAMES[index], message)))
    }
}

impl<'a> Visitor<'a> for &mut Fields<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(field) = entries.next_key::<Field>()? {
            let value: &RawValue = entries.next_value()?;
            if self.values[field as usize].replace(value.get()).is_some() {
                return Err(Error::duplicate_field(NAMES[field as usize]));
            }
        }
        Ok(())
    }
}

/// What a field can hold.
pub(super) trait Value<'a>: Sized {
    fn read(field: Field, json: &'a str) -> Result<Self, Fault>;
}

/// The field's name says where, and a column within its value would mislead.
pub(super) fn without_place(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let place = format!(" at line {} column {}", error.line(), error.column());
    message.strip_suffix(&place).unwrap_or(&message).into()
}
