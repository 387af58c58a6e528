//! Values that may be missing or `None`, in formats with a null and without one.

use alloc::boxed::Box;
use alloc::format;
use core::error::Error;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::format::Format;

/// A field that may be missing. It is stored as the bare value, where an `Option` may be marked.
///
/// Mark it `#[serde(default)]`.
pub(crate) struct Given<T>(pub Option<T>);

/// A field that must be there, even as a null: data that has lost its clocks is not an untimed game. Read it with `get`.
pub(crate) type Nullable<T> = Given<Option<T>>;

pub(super) fn given<T>(value: T) -> Given<T> {
    Given(Some(value))
}

/// Why a form is refused.
pub(super) type Flaw = Box<dyn Error>;

impl<T> Given<T> {
    pub fn is_missing(&self) -> bool {
        self.0.is_none()
    }

    pub fn needed(self, name: &str) -> Result<T, Flaw> {
        self.0.ok_or_else(|| format!("missing field `{name}`").into())
    }
}

impl<T> Nullable<T> {
    pub(super) fn get(self, name: &str, format: Format) -> Result<Option<T>, Flaw> {
        if format == Format::Toml { Ok(self.0.flatten()) } else { self.needed(name) }
    }
}

impl<T> Default for Given<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Serialize> Serialize for Given<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Some(value) => value.serialize(serializer),
            None => serializer.serialize_none(),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Given<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(given)
    }
}

/// South's and North's. A list in TOML can have no gap, so there it is a table.
pub(super) struct NullablePair<T>(pub [Option<T>; 2]);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Table<T> {
    south: Option<T>,
    north: Option<T>,
}

impl<T: Serialize> Serialize for NullablePair<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [south, north] = self.0.each_ref().map(Option::as_ref);
        if Format::with_error::<S::Error>() == Format::Toml && (south.is_none() || north.is_none()) {
            Table { south, north }.serialize(serializer)
        } else {
            self.0.serialize(serializer)
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for NullablePair<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if Format::with_error::<D::Error>() == Format::Toml {
            // A struct is read from a list too.
            Table::deserialize(deserializer).map(|Table { south, north }| Self([south, north]))
        } else {
            Deserialize::deserialize(deserializer).map(Self)
        }
    }
}
