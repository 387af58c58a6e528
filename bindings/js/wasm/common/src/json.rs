//! Anything more than a number or a name crosses to and from JavaScript as JSON.

use serde::Serialize;

pub fn to_json(value: &impl Serialize) -> String {
    // Only a map with keys that are not strings can fail, and none is sent.
    serde_json::to_string(value).unwrap_or_default()
}
