//! What the three modules share. Their only caller is the package's `src`, which checks the types of what users pass.

// Each uses only those above it.

pub mod fault;

pub mod options;

pub mod stored;

/// Anything more than a number or a name crosses to and from JavaScript as JSON.
pub fn to_json(value: &impl serde::Serialize) -> String {
    // Only a map with keys that are not strings can fail, and none is sent.
    serde_json::to_string(value).unwrap_or_default()
}
