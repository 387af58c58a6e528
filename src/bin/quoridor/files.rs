//! Files that the user names.

use std::fs::File;
use std::io::{self, BufReader, Read};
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

/// For a file that is not of records, since their reader decodes its own.
pub fn decoded(source: impl Read) -> impl Read {
    notation::decoded(BufReader::new(source))
}
