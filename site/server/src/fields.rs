//! A JSON object from a client. Each field is taken by name, and any that is left is refused.

use std::collections::BTreeMap;
use std::fmt;

use quoridor::fault::{Code, Fault};
use serde::de::{self, DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::error::{Error, bad_field};

#[derive(Default)]
pub struct Fields(BTreeMap<String, Box<RawValue>>);

impl Fields {
    pub const MAX_BYTES: usize = 4096;

    pub fn read(json: &[u8]) -> Result<Self, Error> {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json).trim_ascii_end();
        if json.is_empty() {
            return Ok(Self::default());
        }
        serde_json::from_slice(json).map_err(|error| {
            let is_repeated_field = error.is_data() && json.trim_ascii_start().starts_with(b"{");
            Fault::new(if is_repeated_field { Code::BadRequest } else { Code::BadJson }, error).into()
        })
    }

    /// The field as it was written.
    pub fn raw(&mut self, name: &str) -> Option<Box<RawValue>> {
        self.0.remove(name)
    }

    /// `None` if the field is absent or `null`.
    pub fn optional<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, Error> {
        let Some(json) = self.raw(name) else { return Ok(None) };
        serde_json::from_str(json.get()).map_err(|error| {
            // A column within the value would mislead.
            let place = format!(" at line {} column {}", error.line(), error.column());
            bad_field(name, error.to_string().trim_end_matches(&place))
        })
    }

    pub fn needed<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, Error> {
        self.optional(name)?.ok_or_else(|| bad_field(name, "it is missing"))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(|json| json.get() != "null")
    }

    /// Those of these fields that are there, as a JSON object.
    pub fn take_all(&mut self, names: &[&str]) -> String {
        let taken: BTreeMap<_, _> = names.iter().filter_map(|name| self.0.remove_entry(*name)).collect();
        serde_json::to_string(&taken).expect("every key is a string")
    }

    pub fn finish(self) -> Result<(), Error> {
        self.0.keys().next().map_or(Ok(()), |name| Err(bad_field(name, "there is no such field here")))
    }
}

/// A map would keep the last of two fields of one name, and say nothing.
impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((name, json)) = entries.next_entry::<String, _>()? {
            if self.0.insert(name.clone(), json).is_some() {
                return Err(de::Error::custom(format_args!("`{name}` is given twice")));
            }
        }
        Ok(self)
    }
}
