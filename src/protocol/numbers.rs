//! Whole numbers however JSON spells them: many languages write 1000 as `1000.0` or `1e3`.
//!
//! The digits are read exactly. A float would take `1.0000000000000001` for a whole number.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde_json::value::RawValue;

use crate::json_members::Members;

/// No number that is read lies deeper. Each level is parsed again, so without a bound the time is not linear.
const DEPTH: usize = 8;

/// The value of a JSON number, if it is whole and fits. `None` for any other JSON.
pub(super) fn whole(json: &str) -> Option<u64> {
    json.parse().ok().or_else(|| whole_in_any_spelling(json))
}

fn whole_in_any_spelling(json: &str) -> Option<u64> {
    let unsigned = json.strip_prefix('-').unwrap_or(json);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (units, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [units, fraction].concat();
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Some(0);
    }
    let places = i64::try_from(units.len()).ok()? - i64::try_from(significant.len()).ok()?;
    let zeros = u32::try_from(exponent.parse::<i64>().ok()?.checked_add(places)?).ok()?;
    let value = significant.parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros)?)?;
    (unsigned == json).then_some(value)
}

/// Valid JSON, with each whole number in it spelt as an integer. Keys keep their order, and their repeats.
pub(super) fn with_plain_integers(json: &str) -> String {
    respelt(json, DEPTH)
}

fn respelt(json: &str, depth: usize) -> String {
    let inner = |value: &RawValue| respelt(value.get(), depth - 1);
    let changed = match json.bytes().next() {
        Some(b'[') if depth > 0 => serde_json::from_str::<Vec<&RawValue>>(json)
            .ok()
            .map(|items| format!("[{}]", Vec::from_iter(items.into_iter().map(inner)).join(","))),
        Some(b'{') if depth > 0 => serde_json::from_str(json).ok().map(|Members(members)| {
            let member = |(key, value)| format!("{}:{}", serde_json::Value::String(key), inner(value));
            format!("{{{}}}", Vec::from_iter(members.into_iter().map(member)).join(","))
        }),
        _ => whole(json).map(|number| number.to_string()),
    };
    changed.unwrap_or_else(|| json.into())
}
