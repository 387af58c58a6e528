//! The formats, and the ways in which a user's type may hold one of ours.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Json,
    Toml,
    MessagePack,
    Cbor,
    Postcard,
}

fn said(error: impl ToString) -> String {
    error.to_string()
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Json, Self::Toml, Self::MessagePack, Self::Cbor, Self::Postcard];

    pub fn write(self, value: &impl Serialize) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        match self {
            Self::Json => serde_json::to_vec(value).map_err(said),
            Self::Toml => toml::to_string(value).map(String::into_bytes).map_err(said),
            Self::MessagePack => rmp_serde::to_vec(value).map_err(said),
            Self::Cbor => ciborium::into_writer(value, &mut bytes).map(|()| bytes).map_err(said),
            Self::Postcard => postcard::to_allocvec(value).map_err(said),
        }
    }

    pub fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, String> {
        match self {
            Self::Json => serde_json::from_slice(bytes).map_err(said),
            Self::Toml => toml::from_slice(bytes).map_err(said),
            Self::MessagePack => rmp_serde::from_slice(bytes).map_err(said),
            Self::Cbor => ciborium::from_reader(bytes).map_err(said),
            Self::Postcard => postcard::from_bytes(bytes).map_err(said),
        }
    }
}

/// As bare as a value can be in TOML, whose top is a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plain<T> {
    pub value: T,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
pub enum Tagged<T> {
    Held { value: T },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Untagged<T> {
    Held(Plain<T>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flattened<T> {
    pub key: u8,
    #[serde(flatten)]
    pub rest: T,
}
