//! What the three modules share. Their only caller is the package's `src`, which checks the types of what users pass.

// Each uses only those above it.

pub mod json;

pub mod fault;

pub mod options;

pub mod stored;
