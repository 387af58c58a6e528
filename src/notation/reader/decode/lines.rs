//! Lines that end in LF, CRLF or CR.

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;

use super::Source;
use super::encoding::decode;
use crate::notation::place::Place;
use crate::notation::{RecordErrorKind, limits};

/// A line of JSON may be a whole archive, so past this length it is handed on in pieces.
const PIECE_BYTES: usize = 1 << 16;

#[derive(Clone, Debug, Default)]
pub(in crate::notation::reader) struct Line {
    pub text: String,
    /// That of its first character.
    pub place: Place,
    /// It is a further piece of the line before.
    pub is_piece: bool,
    pub fault: Option<RecordErrorKind>,
}

/// Lines from any source, so that the later stages are compiled once.
pub(in crate::notation::reader) type Input<'a> = Lines<dyn Source + 'a>;

pub(in crate::notation::reader) struct Lines<S: ?Sized> {
    ahead: VecDeque<Line>,
    line_number: usize,
    /// The column of the next piece, in the middle of a line.
    next_piece: Option<usize>,
    after_cr: bool,
    /// A line too long is refused before its end is seen, and the rest is passed over later.
    in_refused_line: bool,
    has_ended: bool,
    source: S,
}

impl<S> Lines<S> {
    pub fn new(source: S) -> Self {
        Self::after(Vec::new(), source)
    }

    /// These lines, and then those of the source.
    pub fn after(lines: Vec<Line>, source: S) -> Self {
        Self {
            ahead: lines.into(),
            line_number: 0,
            next_piece: None,
            after_cr: false,
            in_refused_line: false,
            has_ended: false,
            source,
        }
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
        let column = self.next_piece.take();
        let mut bytes = Vec::new();
        let ending = self.read_bytes(&mut bytes, column.is_some());
        if ending == Ok(Stop::Input) && bytes.is_empty() {
            return None;
        }
        self.line_number += usize::from(column.is_none());
        let place = Place { line: self.line_number, column: column.unwrap_or(1) };
        let (text, fault) = match ending {
            Err(kind) => (String::new(), Some(kind)),
            Ok(_) => {
                let has_control = bytes.iter().fold(false, |found, &byte| found | (byte < b' '));
                let is_binary = has_control && bytes.contains(&0) && !bytes.starts_with(b"#");
                (decode(bytes, has_control), is_binary.then_some(RecordErrorKind::NotText))
            }
        };
        if ending == Ok(Stop::Piece) {
            self.next_piece = Some(place.column + text.chars().count());
        }
        Some(Line { text, place, is_piece: column.is_some(), fault })
    }

    fn read_bytes(&mut self, line: &mut Vec<u8>, is_piece: bool) -> Result<Stop, RecordErrorKind> {
        let mut may_cut = is_piece.then_some(true);
        while !self.has_ended {
            let chunk = self.source.fill().inspect_err(|_| self.has_ended = true)?;
            let chunk = &chunk[..chunk.len().min(PIECE_BYTES)];
            self.has_ended = chunk.is_empty();
            if core::mem::take(&mut self.after_cr) && chunk.first() == Some(&b'\n') {
                self.source.consume(1);
                continue;
            }
            let end = line_end(chunk);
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
                return Ok(Stop::Piece);
            }
            let is_too_long = line.len() > limits::LINE_BYTES;
            self.after_cr = end.is_some_and(|end| chunk[end] == b'\r');
            self.in_refused_line = (was_refused || is_too_long) && end.is_none();
            let used = end.map_or(chunk.len(), |end| end + 1);
            self.source.consume(used);
            if is_too_long {
                return Err(RecordErrorKind::LineTooLong);
            } else if end.is_some() && !was_refused {
                return Ok(Stop::Line);
            }
        }
        Ok(Stop::Input)
    }
}

/// What came to an end.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Piece,
    Line,
    Input,
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    const BLOCK: usize = 16;
    let is_break = |byte: u8| (byte == b'\n') | (byte == b'\r');
    // With no early exit, a block is tested in a few vector instructions.
    let is_clear = |block: &&[u8; BLOCK]| !block.iter().fold(false, |found, &byte| found | is_break(byte));
    let clear = bytes.as_chunks().0.iter().take_while(is_clear).count() * BLOCK;
    bytes[clear..].iter().position(|&byte| is_break(byte)).map(|offset| clear + offset)
}

fn starts_as_json(line: &[u8]) -> bool {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let mut marks = line.iter().filter(|byte| !byte.is_ascii_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some(b'"'), _) | (Some(b'{'), Some(b'"')) | (Some(b'['), Some(b'"' | b'[' | b'{'))
    )
}

/// The offset past the first comma, from `start` on, that follows a string, an array or an object.
fn after_a_value(line: &[u8], start: usize) -> Option<usize> {
    let index = line[start - 1..].windows(2).position(|pair| matches!(pair, [b'"' | b']' | b'}', b',']))?;
    Some(start + index + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::InMemory;

    fn lines(bytes: &[u8]) -> Vec<Line> {
        let input: &mut Input = &mut Lines::new(InMemory::new(bytes));
        core::iter::from_fn(|| input.next()).collect()
    }

    #[test]
    fn each_line_has_its_own_ending_and_encoding() {
        let lines = lines(b"\xef\xbb\xbfa\r\n\xe9\r\n\n\x1b[1mb\rc");
        let texts: Vec<_> = lines.iter().map(|line| (line.place.line, line.text.as_str())).collect();
        assert_eq!(texts, [(1, "a"), (2, "é"), (3, ""), (4, "b"), (5, "c")]);
    }

    #[test]
    fn only_json_comes_in_pieces_and_they_keep_their_columns() {
        let text = "[\"é\"],".repeat(PIECE_BYTES / 2);
        let pieces = lines(text.as_bytes());
        assert_eq!(pieces.iter().map(|piece| piece.text.as_str()).collect::<String>(), text);
        assert_eq!(pieces[1].place, Place { line: 1, column: pieces[0].text.chars().count() + 1 });
        assert_eq!(lines(&text.as_bytes()[2..]).len(), 1);
    }
}
