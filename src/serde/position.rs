//! A position: its string, or for a standard one in a binary format 22 bytes for two players and 26 for four.

use core::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::valid;
use crate::encoding::FromBytesError;
use crate::paths::{PathCache, variant};
use crate::position::{GameState, Position};

stored!(GameState as text; binary Packed: Packed::new, |packed| packed.unpack());
stored!(PathCache as GameState: |cache| *cache.state(), |state| valid(PathCache::new(&state)));
stored!(Position as text);
stored!(variant::PathCache as Position: |cache| *cache.position(), |position| valid(variant::PathCache::new(&position)));

const LONGEST: usize = GameState::BYTES;
/// What `to_bytes` ends with in a game of two, and is left off here.
const PADDING: [u8; 4] = [u8::MAX; 4];

#[derive(Default)]
struct Packed {
    bytes: [u8; LONGEST],
    length: usize,
}

#[derive(Debug, thiserror::Error)]
enum UnpackError {
    #[error("a packed position is 22 or 26 bytes long")]
    Length,
    #[error(transparent)]
    Position(#[from] FromBytesError),
}

impl Packed {
    fn new(state: &GameState) -> Self {
        let bytes = state.to_bytes();
        Self { bytes, length: bytes.strip_suffix(&PADDING).map_or(LONGEST, <[u8]>::len) }
    }

    /// Bytes past the longest form are counted, and not kept.
    fn push(&mut self, byte: u8) {
        if let Some(slot) = self.bytes.get_mut(self.length) {
            *slot = byte;
        }
        self.length += 1;
    }

    fn unpack(&self) -> Result<GameState, UnpackError> {
        let mut bytes = self.bytes;
        if self.length + PADDING.len() == LONGEST {
            bytes[self.length..].copy_from_slice(&PADDING);
        } else if self.length != LONGEST || bytes.ends_with(&PADDING) {
            return Err(UnpackError::Length);
        }
        Ok(GameState::from_bytes(bytes)?)
    }
}

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.bytes[..self.length])
    }
}

impl<'de> Deserialize<'de> for Packed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(Self::default())
    }
}

impl<'de> Visitor<'de> for Packed {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the bytes of a position")
    }

    fn visit_bytes<E: Error>(mut self, bytes: &[u8]) -> Result<Self, E> {
        bytes.iter().take(LONGEST + 1).for_each(|&byte| self.push(byte));
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut bytes: A) -> Result<Self, A::Error> {
        while self.length <= LONGEST
            && let Some(byte) = bytes.next_element()?
        {
            self.push(byte);
        }
        Ok(self)
    }
}
