//! Whole numbers however JSON spells them: many languages write 1000 as `1000.0` or `1e3`.
//!
//! The digits are read exactly. A float would take `1.0000000000000001` for a whole number.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};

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

/// Valid JSON, with each whole number in it spelt as an integer.
pub(super) fn with_plain_integers(json: &str) -> Cow<'_, str> {
    let bytes = json.as_bytes();
    let (mut respelt, mut copied) = (String::new(), 0);
    let (mut at, mut in_string) = (0, false);
    while let Some(&byte) = bytes.get(at) {
        let start = at;
        at += 1;
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => at += 1,
            b'-' | b'0'..=b'9' if !in_string => {
                at += bytes[at..].iter().take_while(|byte| b"0123456789.eE+-".contains(byte)).count();
                let number = &json[start..at];
                if number.parse::<u64>().is_err()
                    && let Some(value) = whole(number)
                {
                    respelt.extend([&json[copied..start], &value.to_string()]);
                    copied = at;
                }
            }
            _ => {}
        }
    }
    if copied == 0 { json.into() } else { (respelt + &json[copied..]).into() }
}
