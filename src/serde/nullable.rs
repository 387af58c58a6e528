//! Values that may be `None`, in formats with a null and without one.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::format::Format;

/// A field that must be there, even as a null: data that has lost its clocks is not an untimed game.
///
/// Mark it `#[serde(default)]`, and read it with [`get`](Self::get).
#[derive(Default)]
pub(super) enum Nullable<T> {
    #[default]
    Missing,
    Present(Option<T>),
}

#[derive(Debug, thiserror::Error)]
#[error("missing field `{0}`")]
pub(super) struct MissingField(&'static str);

impl<T> Nullable<T> {
    pub fn get(self, name: &'static str, format: Format) -> Result<Option<T>, MissingField> {
        match self {
            Self::Present(value) => Ok(value),
            Self::Missing if format == Format::Toml => Ok(None),
            Self::Missing => Err(MissingField(name)),
        }
    }
}

impl<T: Serialize> Serialize for Nullable<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Present(value) => value.serialize(serializer),
            Self::Missing => serializer.serialize_none(),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Nullable<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Option::deserialize(deserializer).map(Self::Present)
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
