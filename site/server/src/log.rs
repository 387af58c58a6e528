//! What the server tells whoever runs it.

use std::fmt::Display;
use std::io::{self, Write};

/// `eprintln!` would panic if the log is on the disk that is full.
pub fn log(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}
