//! How each type is read from a field. Every fault names the field.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};

use serde::de::DeserializeOwned;

use super::fields::{Field, Value, without_place};
use super::numbers;
use crate::board::Player;
use crate::board::variant::{Seating, Size, Variant};
use crate::fault::{Code, Fault};
use crate::json_members::Members;
use crate::position::Position;
use crate::referee::{Millis, Snapshot, TimeControl};

impl<'a> Value<'a> for Cow<'a, str> {
    fn read(field: Field, json: &'a str) -> Result<Self, Fault> {
        match json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(text) if !text.contains('\\') => Ok(text.into()),
            _ => plain(field, json).map(Cow::Owned),
        }
    }
}

/// A line for each type: how it is read from `$json`, the value of `$field`.
macro_rules! values {
    (|$field:ident, $json:ident| $($($type:ty),+ => $read:expr;)+) => {$($(
        impl Value<'_> for $type {
            fn read($field: Field, $json: &str) -> Result<Self, Fault> {
                $read
            }
        }
    )+)+};
}

values! {
    |field, json|
    bool, Size => plain(field, json);
    // Asked for a name, serde_json takes anything else for bad syntax.
    Player => plain(field, json).or_else(|fault| plain::<String>(field, json).and(Err(fault)));
    u8, usize, u64 => whole(json).ok_or_else(|| {
        field.refused(format_args!("expected a whole number from 0 to {}, and not {json}", Self::MAX))
    });
    Millis => u64::read(field, json).map(Self::new);
    // A number of players. Anything else counts as 0, which is refused.
    Seating => Self::try_from(whole(json).unwrap_or(0_usize)).map_err(|error| field.refused(error));
    Variant => Cow::read(field, json)?.parse().map_err(|error| field.refused(error));
    Position => Cow::read(field, json)?.parse().map_err(|error| Fault::in_field(Code::BadPosition, field, error));
    TimeControl, Members<String> => nested(Code::BadRequest, field, json, |_| true);
    // Unknown fields at the top, such as a store's key, are ignored. Deeper ones may be rules, and are refused.
    Snapshot => nested(Code::BadSnapshot, field, json, |path| path.starts_with("settings.") || path.starts_with("v2."));
}

fn whole<T: TryFrom<u64>>(json: &str) -> Option<T> {
    numbers::whole(json)?.try_into().ok()
}

fn plain<T: DeserializeOwned>(field: Field, json: &str) -> Result<T, Fault> {
    serde_json::from_str(json).map_err(|error| field.refused(without_place(&error)))
}

/// Reads an object, and refuses an unknown field in it whose path `matters`.
pub(super) fn nested<T: DeserializeOwned>(
    code: Code,
    field: Field,
    json: &str,
    matters: fn(&str) -> bool,
) -> Result<T, Fault> {
    // Nearly every client writes integers as such, so the first try is the only one.
    as_spelt(json, matters).or_else(|_| as_spelt(&numbers::with_plain_integers(json), matters)).map_err(
        |(path, message)| Fault::in_field(code, format!("{field}.{path}").trim_end_matches('.'), message),
    )
}

/// An error is the path to the fault, and its message.
fn as_spelt<T: DeserializeOwned>(json: &str, matters: fn(&str) -> bool) -> Result<T, (String, String)> {
    let mut json = serde_json::Deserializer::from_str(json);
    let mut unknown = None;
    let mut note = |path: serde_ignored::Path<'_>| {
        // A step into an `Option` is shown as `?`.
        let path = path.to_string().replace(".?", "");
        if unknown.is_none() && matters(&path) {
            unknown = Some(path);
        }
    };
    let value = serde_path_to_error::deserialize(serde_ignored::Deserializer::new(&mut json, &mut note))
        .map_err(|error| (error.path().to_string(), without_place(error.inner())))?;
    unknown.map_or(Ok(value), |path| Err((path, "there is no such field".into())))
}
