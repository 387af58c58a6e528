//! Files that the user names.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, MAIN_SEPARATOR_STR, Path};

use quoridor::notation;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Escaped as a record's text is, but for the separators, which on Windows are backslashes.
pub fn printable(path: &Path) -> String {
    let escaped = |part| notation::printable(part).to_string();
    path.to_string_lossy().split(MAIN_SEPARATOR).map(escaped).collect::<Vec<_>>().join(MAIN_SEPARATOR_STR)
}

/// What to call the input that [`open`] gives.
pub fn input_name(path: &Path) -> String {
    if is_stdin(path) { "stdin".into() } else { printable(path) }
}

/// The bytes, and how many there are if that is known. `-` is standard input.
pub fn open(path: &Path) -> io::Result<(Box<dyn Read>, Option<u64>)> {
    if is_stdin(path) {
        return Ok((Box::new(io::stdin()), None));
    }
    let file = File::open(path)?;
    let length = file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
    Ok((Box::new(file), length))
}

/// An error that reads `place: reason`.
pub fn failure(place: impl Display, reason: impl Display) -> io::Error {
    io::Error::other(format!("{place}: {reason}"))
}
