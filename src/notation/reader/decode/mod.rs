//! The first stage: bytes to lines of text that end in LF, CRLF or CR, each with its place.

mod source;
mod utf16;

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;

pub use self::source::{InMemory, Source};
use self::utf16::Decoded;
#[cfg(feature = "std")]
pub use self::{source::Streamed, utf16::decoded};
use crate::notation::place::Place;
use crate::notation::{RecordErrorKind, limits};

/// A line of JSON may be a whole archive, so past this length it is handed on in pieces.
const PIECE_BYTES: usize = 1 << 16;

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub text: String,
    /// The place of its first character.
    pub place: Place,
    /// It is a piece of a line, and the next one goes on with it.
    pub is_cut: bool,
    pub fault: Option<RecordErrorKind>,
}

/// Lines from any source, so that the later stages are compiled once.
pub type Input<'a> = Lines<dyn Source + 'a>;

pub struct Lines<S: ?Sized> {
    ahead: VecDeque<Line>,
    /// The place of the next line or piece.
    place: Place,
    /// The text of a line that is done with, to save an allocation.
    pub spare: String,
    after_cr: bool,
    /// A line too long is refused before its end is seen, and the rest is passed over later.
    in_refused_line: bool,
    has_ended: bool,
    source: Decoded<S>,
}

impl<S> Lines<S> {
    /// These lines, and then those of the source.
    pub fn new(lines: Vec<Line>, source: S) -> Self {
        let (ahead, place, source) = (lines.into(), Place::default(), Decoded::new(source));
        let (spare, after_cr, in_refused_line, has_ended) = Default::default();
        Self { ahead, place, spare, after_cr, in_refused_line, has_ended, source }
    }
}

impl Input<'_> {
    pub fn next(&mut self) -> Option<Line> {
        self.ahead.pop_front().or_else(|| self.read())
    }

    /// A line still to come: the next for 0.
    pub fn peek(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index {
            let line = self.read()?;
            self.ahead.push_back(line);
        }
        self.ahead.get(index)
    }

    /// The lines that have been peeked at.
    pub fn peeked(&mut self) -> &[Line] {
        self.ahead.make_contiguous()
    }

    fn read(&mut self) -> Option<Line> {
        let mut bytes = core::mem::take(&mut self.spare).into_bytes();
        let mut line = Line { place: self.place, ..Line::default() };
        bytes.clear();
        match self.read_bytes(&mut bytes) {
            Ok(_) if self.has_ended && bytes.is_empty() => return None,
            Ok(is_cut) => {
                let has_control = bytes.iter().fold(false, |found, &byte| found | (byte < b' '));
                let is_binary = has_control && bytes.contains(&0) && !bytes.starts_with(b"#");
                (line.text, line.is_cut) = (text_of(bytes, has_control), is_cut);
                line.fault = is_binary.then_some(RecordErrorKind::NotText);
            }
            Err(kind) => line.fault = Some(kind),
        }
        let below = Place { line: self.place.line + 1, column: 1 };
        self.place = if line.is_cut { self.place.after(&line.text) } else { below };
        Some(line)
    }

    /// Reads to the end of a line, or of a piece, and tells whether it is a piece.
    fn read_bytes(&mut self, line: &mut Vec<u8>) -> Result<bool, RecordErrorKind> {
        let mut may_cut = (self.place.column > 1).then_some(true);
        while !self.has_ended {
            let chunk = self.source.fill().inspect_err(|_| self.has_ended = true)?;
            let chunk = &chunk[..chunk.len().min(PIECE_BYTES)];
            self.has_ended = chunk.is_empty();
            if core::mem::take(&mut self.after_cr) && chunk.first() == Some(&b'\n') {
                self.source.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', chunk);
            let (before, was_refused) = (line.len(), self.in_refused_line);
            if !was_refused {
                line.extend_from_slice(&chunk[..end.unwrap_or(chunk.len())]);
            }
            if line.len() > PIECE_BYTES
                && *may_cut.get_or_insert_with(|| starts_as_json(&line[..PIECE_BYTES]))
                && let Some(length) = after_a_value(line, before.max(PIECE_BYTES))
            {
                line.truncate(length);
                self.source.consume(length - before);
                return Ok(true);
            }
            let is_too_long = line.len() > limits::LINE_BYTES;
            self.after_cr = end.is_some_and(|end| chunk[end] == b'\r');
            self.in_refused_line = (was_refused || is_too_long) && end.is_none();
            let used = end.map_or(chunk.len(), |end| end + 1);
            self.source.consume(used);
            if is_too_long {
                return Err(RecordErrorKind::LineTooLong);
            } else if end.is_some() && !was_refused {
                break;
            }
        }
        Ok(false)
    }
}

fn starts_as_json(line: &[u8]) -> bool {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let mut marks = line.iter().filter(|&&byte| !byte.is_ascii_whitespace() && byte != b',');
    matches!(
        (marks.next(), marks.next()),
        (Some(b'"'), _) | (Some(b'{'), Some(b'"')) | (Some(b'['), Some(b'"' | b'[' | b'{'))
    ) || line.starts_with(b"[null,")
}

/// The offset past the first comma, from `start` on, that follows a string, an array or an object.
fn after_a_value(line: &[u8], start: usize) -> Option<usize> {
    let index = line[start - 1..].windows(2).position(|pair| matches!(pair, [b'"' | b']' | b'}', b',']))?;
    Some(start + index + 1)
}

/// UTF-8, or failing that Windows-1252, which is what a Western spreadsheet saves.
fn text_of(bytes: Vec<u8>, has_control: bool) -> String {
    let mut line = String::from_utf8(bytes)
        .unwrap_or_else(|error| yore::code_pages::CP1252.decode(error.as_bytes()).into_owned());
    // Not only on the first line: files get joined.
    if line.starts_with('\u{feff}') {
        line.remove(0);
    }
    if has_control { without_colours(line) } else { line }
}

/// A log saved from a terminal has colour codes.
fn without_colours(line: String) -> String {
    const START: &str = "\x1b[";
    let Some((first, rest)) = line.split_once(START) else { return line };
    rest.split(START).fold(first.into(), |text: String, part| {
        match part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m') {
            Some(after) => text + after,
            None => text + START + part,
        }
    })
}
