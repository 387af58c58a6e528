//! For a type that is a string in readable formats and something else in binary ones.

use core::fmt;
use core::marker::PhantomData;

use serde::de::value::{
    BytesDeserializer, MapAccessDeserializer, SeqAccessDeserializer, StrDeserializer, U64Deserializer,
};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::format::Format;

pub(super) enum Either<T, B> {
    Text(T),
    Binary(B),
}

impl<'de, T: Deserialize<'de>, B: Deserialize<'de>> Deserialize<'de> for Either<T, B> {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            B::deserialize(deserializer).map(Self::Binary)
        } else if Format::with_error::<D::Error>() == Format::SelfDescribing {
            deserializer.deserialize_any(ByShape(PhantomData))
        } else {
            // Not by shape: in JSON, a size of 55 must stay a mistake, and not become a square's code.
            T::deserialize(deserializer).map(Self::Text)
        }
    }
}

struct ByShape<T, B>(PhantomData<(T, B)>);

impl<'de, T: Deserialize<'de>, B: Deserialize<'de>> Visitor<'de> for ByShape<T, B> {
    type Value = Either<T, B>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string, or the binary form")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        T::deserialize(StrDeserializer::new(text)).map(Either::Text)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Self::Value, E> {
        B::deserialize(U64Deserializer::new(number)).map(Either::Binary)
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Self::Value, E> {
        B::deserialize(BytesDeserializer::new(bytes)).map(Either::Binary)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
        B::deserialize(SeqAccessDeserializer::new(items)).map(Either::Binary)
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Self::Value, A::Error> {
        B::deserialize(MapAccessDeserializer::new(entries)).map(Either::Binary)
    }
}
