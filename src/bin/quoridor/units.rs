//! Amounts of memory and time, as flags give them.

use std::time::Duration;

pub fn bytes(text: &str) -> Result<usize, &'static str> {
    let (digits, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let unit = match unit.trim().to_ascii_uppercase().as_str() {
        "" | "B" => Some(1),
        "K" | "KB" => Some(1_000),
        "M" | "MB" => Some(1_000_000),
        "G" | "GB" => Some(1_000_000_000),
        _ => None,
    };
    let bytes = digits.parse().ok().zip(unit).map(|(count, unit)| usize::saturating_mul(count, unit));
    bytes.ok_or("expected a whole number of bytes, or one with K, M or G after it")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 10 or 0.5")
}
