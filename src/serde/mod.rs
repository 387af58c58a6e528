//! The stored form of each type. `docs/formats.md` specifies them, and none may ever change.
//!
//! Each type is stored as a simpler stand-in, and comes back only through its usual checks.

/// Stores a type as one stand-in, or as one for readable formats and another for binary ones.
macro_rules! stored {
    ($type:ty as $form:ty: $to:expr, $from:expr) => {
        stored!($type as readable $form: $to, $from; binary $form: $to, $from);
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
                if deserializer.is_human_readable() {
                    $crate::serde::checked::<$text, _, _, _>(deserializer, $from_text)
                } else {
                    $crate::serde::checked::<$form, _, _, _>(deserializer, $from)
                }
            }
        }
    };
    ($type:ty as text; binary $form:ty: $to:expr, $from:expr) => {
        stored!($type as readable $crate::serde::text::Text<Self>: |value| $crate::serde::text::Text(value.clone()), |text| $crate::serde::valid(text.0); binary $form: $to, $from);
    };
}

/// Stores an enum by variant: its name in snake case, or in binary formats its place in this list.
macro_rules! by_variant {
    ($type:ident as $name:literal: $($variants:tt)+) => {
        const _: () = {
            #[derive(serde::Serialize, serde::Deserialize)]
            #[serde(remote = $name, rename_all = "snake_case")]
            enum Form {
                $($variants)+
            }

            impl serde::Serialize for $type {
                fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    Form::serialize(self, serializer)
                }
            }

            impl<'de> serde::Deserialize<'de> for $type {
                fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    Form::deserialize(deserializer)
                }
            }
        };
    };
}

#[cfg(feature = "alloc")]
mod dialect;
mod encoding;
#[cfg(feature = "alloc")]
mod game;
mod names;
mod position;
#[cfg(feature = "alloc")]
mod referee;
mod refusal;
mod rules;
mod sets;
mod text;

use core::convert::Infallible;
use core::fmt::Display;

use serde::de::{Deserialize, Deserializer, Error};

fn checked<'de, Form: Deserialize<'de>, T, E: Display, D: Deserializer<'de>>(
    deserializer: D,
    check: fn(Form) -> Result<T, E>,
) -> Result<T, D::Error> {
    check(Form::deserialize(deserializer)?).map_err(D::Error::custom)
}

/// For a stand-in that has nothing left to check.
fn valid<T>(value: T) -> Result<T, Infallible> {
    Ok(value)
}
