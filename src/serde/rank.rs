//! A rank is the one type whose two forms have the same shape: its number, and its index.
//!
//! So the index is written with a mark in every format that describes itself, since some reader of that
//! format may claim to be human-readable.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::format::{Format, is_buffer};
use crate::board::Rank;

const MARK: u8 = 128;

impl Serialize for Rank {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = match (serializer.is_human_readable(), Format::with_error::<S::Error>()) {
            (false, Format::Positional) => self.index(),
            (false, _) | (true, Format::SelfDescribing | Format::Rmpv) => self.index() | MARK,
            (true, _) => self.index() + 1,
        };
        serializer.serialize_u8(stored)
    }
}

impl<'de> Deserialize<'de> for Rank {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let is_readable = deserializer.is_human_readable();
        let stored = u8::deserialize(deserializer)?;
        let is_index = match Format::with_error::<D::Error>() {
            _ if !is_readable => true,
            Format::SelfDescribing => stored >= MARK || is_buffer::<D>(),
            Format::Rmpv => stored >= MARK,
            _ => false,
        };
        if is_index {
            Self::from_index(stored & !MARK).ok_or_else(|| Error::custom("a rank is an index from 0 to 15"))
        } else {
            Self::from_index(stored.wrapping_sub(1)).ok_or_else(|| Error::custom("a rank is from 1 to 16"))
        }
    }
}
