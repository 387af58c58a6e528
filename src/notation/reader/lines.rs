//! Bytes to lines of text.

use alloc::string::String;
use alloc::vec::Vec;

use crate::notation::{RecordErrorKind, limits};

/// `BufRead`, for use without `std`.
pub(super) trait Source {
    /// Empty at the end.
    fn fill(&mut self) -> Result<&[u8], RecordErrorKind>;
    fn consume(&mut self, bytes: usize);
}

impl Source for &[u8] {
    fn fill(&mut self) -> Result<&[u8], RecordErrorKind> {
        Ok(self)
    }

    fn consume(&mut self, bytes: usize) {
        *self = &self[bytes..];
    }
}

#[cfg(feature = "std")]
pub(super) struct Stream<R>(pub R);

#[cfg(feature = "std")]
impl<R: std::io::BufRead> Source for Stream<R> {
    fn fill(&mut self) -> Result<&[u8], RecordErrorKind> {
        loop {
            match self.0.fill_buf().map(<[u8]>::is_empty).map_err(|error| error.kind()) {
                Ok(true) => return Ok(&[]),
                // The buffer is full now, so this reads nothing more.
                Ok(false) => return self.0.fill_buf().map_err(|error| RecordErrorKind::Io(error.kind())),
                Err(std::io::ErrorKind::Interrupted) => {}
                Err(kind) => return Err(RecordErrorKind::Io(kind)),
            }
        }
    }

    fn consume(&mut self, bytes: usize) {
        self.0.consume(bytes);
    }
}

pub(super) type Line = Result<String, RecordErrorKind>;

/// Lines that end in LF, CRLF or CR.
pub(super) struct Lines<S> {
    /// `None` once it has ended or failed.
    source: Option<S>,
    after_cr: bool,
    /// A line too long is refused before its end is seen, and the rest is passed over later.
    in_refused_line: bool,
}

impl<S: Source> Lines<S> {
    pub fn new(source: S) -> Self {
        Self { source: Some(source), after_cr: false, in_refused_line: false }
    }

    fn next_bytes(&mut self) -> Result<Option<Vec<u8>>, RecordErrorKind> {
        let mut line = Vec::new();
        while let Some(source) = &mut self.source {
            let chunk = match source.fill() {
                Ok(chunk) if !chunk.is_empty() => chunk,
                end => {
                    let end = end.map(drop);
                    self.source = None;
                    end?;
                    break;
                }
            };
            if core::mem::take(&mut self.after_cr) && chunk[0] == b'\n' {
                source.consume(1);
                continue;
            }
            let end = chunk.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let part = &chunk[..end.unwrap_or(chunk.len())];
            let is_refused = self.in_refused_line;
            let is_too_long = !is_refused && line.len() + part.len() > limits::LINE_BYTES;
            if !is_refused && !is_too_long {
                line.extend_from_slice(part);
            }
            self.after_cr = chunk.get(part.len()) == Some(&b'\r');
            self.in_refused_line = (is_refused || is_too_long) && end.is_none();
            let used = part.len() + usize::from(end.is_some());
            source.consume(used);
            if is_too_long {
                return Err(RecordErrorKind::LineTooLong);
            } else if end.is_some() && !is_refused {
                return Ok(Some(line));
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}

impl<S: Source> Iterator for Lines<S> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        Some(self.next_bytes().transpose()?.and_then(decode))
    }
}

/// UTF-8, or failing that Windows-1252, which is what a Western spreadsheet saves.
fn decode(bytes: Vec<u8>) -> Line {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    if bytes.contains(&0) && !bytes.starts_with(b"#") {
        return Err(RecordErrorKind::NotText);
    }
    let windows = |&byte: &u8| {
        byte.checked_sub(0x80).and_then(|index| FROM_0X80.chars().nth(index.into())).unwrap_or(byte.into())
    };
    let mut line =
        String::from_utf8(bytes).unwrap_or_else(|error| error.as_bytes().iter().map(windows).collect());
    // Not only on the first line: files get joined.
    if line.starts_with('\u{feff}') {
        line.remove(0);
    }
    Ok(if line.contains(COLOUR_CODE) { without_colours(&line) } else { line })
}

/// How a colour code begins, in a log saved from a terminal. Digits, `;` and `m` follow.
const COLOUR_CODE: &str = "\x1b[";

fn without_colours(line: &str) -> String {
    let mut parts = line.split(COLOUR_CODE);
    let first = String::from(parts.next().unwrap_or_default());
    parts.fold(first, |text, part| {
        match part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m') {
            Some(after) => text + after,
            None => text + COLOUR_CODE + part,
        }
    })
}
