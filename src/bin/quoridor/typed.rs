//! Lines that a person or a program types.

use std::io::{self, BufRead};

/// The lines of standard input, trimmed. Bytes that are not UTF-8 spoil only their own line.
pub fn lines() -> impl Iterator<Item = io::Result<String>> {
    let tidy =
        |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
    io::stdin().lock().split(b'\n').map(move |line| line.map(tidy))
}
