//! Stored forms. `docs/formats.md` specifies them, and each stays readable.
//!
//! Each type here is stored as a simpler stand-in, and comes back only through its usual checks. Plain enums and
//! structs derive their forms where they are declared. Binary formats store their parts by place, so never reorder those.

/// Stores a type as one stand-in, or as a string for readable formats and another stand-in for binary ones.
/// After `with format`, the function that checks a stand-in is also told the format.
macro_rules! stored {
    ($type:ty as text) => {
        stored!($type as $crate::serde::text::Text<$type>: |value| $crate::serde::text::Text(value.clone()), |text| $crate::serde::valid(text.0));
    };
    ($type:ty as $form:ty: $to:expr, with format $from:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let to: fn(&Self) -> $form = $to;
                to(self).serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let form = <$form>::deserialize(deserializer)?;
                ($from)(form, $crate::serde::format::Format::with_error::<D::Error>()).map_err(serde::de::Error::custom)
            }
        }
    };
    ($type:ty as $form:ty: $to:expr, $from:expr) => {
        stored!($type as $form: $to, with format |form, _| $crate::serde::checked::<$form, _, _>(form, $from));
    };
    ($type:ty as readable $text:ty: $to_text:expr, $from_text:expr; binary $form:ty: $to:expr, $from:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let (to_text, to): (fn(&Self) -> $text, fn(&Self) -> $form) = ($to_text, $to);
                if serializer.is_human_readable() { to_text(self).serialize(serializer) } else { to(self).serialize(serializer) }
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                use $crate::serde::{checked, either::Either};
                match Either::<$text, $form>::deserialize(deserializer)? {
                    Either::Text(text) => checked(text, $from_text).map_err(serde::de::Error::custom),
                    Either::Binary(form) => checked(form, $from).map_err(serde::de::Error::custom),
                }
            }
        }
    };
    ($type:ty as text; binary $form:ty: $to:expr, $from:expr) => {
        stored!($type as readable $crate::serde::text::Text<Self>: |value| $crate::serde::text::Text(value.clone()), |text| $crate::serde::valid(text.0); binary $form: $to, $from);
    };
}

#[cfg(feature = "bot")]
mod bot;
mod either;
mod encoding;
mod format;
#[cfg(feature = "alloc")]
mod game;
mod names;
#[cfg(feature = "alloc")]
pub(crate) mod nullable;
mod partial_rules;
mod position;
mod rank;
#[cfg(feature = "alloc")]
pub(crate) mod referee;
mod refusal;
mod rules;
mod sets;
mod text;

use core::convert::Infallible;

/// Calls `check`, which gives a closure in a macro its argument's type.
fn checked<Form, T, E>(form: Form, check: fn(Form) -> Result<T, E>) -> Result<T, E> {
    check(form)
}

/// For a stand-in that has nothing left to check.
fn valid<T>(value: T) -> Result<T, Infallible> {
    Ok(value)
}
