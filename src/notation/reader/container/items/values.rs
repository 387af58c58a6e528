//! A stream of JSON, a value at a time. The library says where each ends, and whether it is valid.

use alloc::string::String;

use serde_json::value::RawValue;

use super::window::Window;
use super::{Refusal, refusal};
use crate::notation::RecordErrorKind::{NotJson, ObjectTooLong, UnclosedArray};
use crate::notation::limits;
use crate::notation::place::Place;
use crate::notation::reader::decode::Input;

/// Valid JSON, and where it starts.
pub type Value = (String, Place);

/// Steps into arrays of games, so that one of any length is read in the memory of one game.
#[derive(Default)]
pub struct Values {
    window: Window,
    has_begun: bool,
    /// How many arrays have been stepped into, and where the first starts.
    depth: usize,
    outermost: Place,
    /// A refused value, whose end is still to be found.
    broken: Option<Broken>,
    /// How far an invalid value made the parser read. A value above this line is parsed only up to its guessed
    /// end, which keeps the time linear.
    failed_at: usize,
}

impl Values {
    pub fn next(&mut self, input: &mut Input) -> Option<Result<Value, Refusal>> {
        loop {
            let inside = self.window.rest().strip_prefix('[').map(str::trim_start);
            let holds_games = inside.is_some_and(|it| !self.has_begun || it.starts_with(['{', '[', 'n']));
            let is_undecided = inside == Some("") && self.window.rest().len() < limits::TOKEN_BYTES;
            if (self.window.rest().is_empty() || is_undecided) && self.window.grow(input) {
                continue;
            }
            let rest = self.window.rest();
            let passed = match (rest.chars().next(), &mut self.broken) {
                (None, _) => return self.window.fault(input).or_else(|| self.unclosed()).map(Err),
                (_, Some(broken)) => {
                    broken.end_in(rest).inspect(|_| self.broken = None).unwrap_or(rest.len())
                }
                (Some(it), _) if it.is_whitespace() || matches!(it, ',' | '\u{1a}') => it.len_utf8(),
                _ if rest.starts_with(['#', '`']) || rest.starts_with("//") => self.window.first_line().len(),
                _ if holds_games => {
                    self.outermost = if self.depth == 0 { self.window.place } else { self.outermost };
                    (self.depth, self.has_begun) = (self.depth + 1, true);
                    1
                }
                (Some(']'), _) if self.depth > 0 => {
                    self.depth -= 1;
                    1
                }
                _ => return Some(self.value(input)),
            };
            self.window.advance(passed);
        }
    }

    fn unclosed(&mut self) -> Option<Refusal> {
        let is_open = core::mem::take(&mut self.depth) > 0 && self.broken.is_none();
        is_open.then(|| refusal(UnclosedArray, self.outermost, "["))
    }

    fn value(&mut self, input: &mut Input) -> Result<Value, Refusal> {
        let (place, has_brackets) = (self.window.place, self.window.rest().starts_with(['{', '[']));
        let mut guess = Broken { column: place.column, ..Broken::default() };
        let is_bounded = has_brackets && place.line < self.failed_at;
        let bound = is_bounded.then(|| guess.clone().end_in(self.window.rest())).flatten();
        self.has_begun = true;
        let (offset, length) = loop {
            let text = &self.window.rest()[..bound.unwrap_or(self.window.rest().len())];
            let length = text.len();
            match serde_json::Deserializer::from_str(text).into_iter::<&RawValue>().next() {
                Some(Ok(value)) if value.get().len() <= limits::LINE_BYTES => {
                    let value = String::from(value.get());
                    self.window.advance(value.len());
                    return Ok((value, place));
                }
                Some(Err(error)) if !error.is_eof() => break (offset_of(&error, text), length),
                _ if bound.is_some() => break (length, length),
                _ => {}
            }
            // With twice as much at each try, all of them take linear time.
            let wanted = (2 * length).min(limits::LINE_BYTES + 1);
            while self.window.rest().len() < wanted && self.window.grow(input) {}
            if self.window.rest().len() == length {
                break (length, length);
            }
        };
        let text = &self.window.rest()[..length];
        self.broken = Some(guess.clone());
        let (at, end) = (place.after(&text[..offset]), guess.end_in(text));
        self.failed_at = self.failed_at.max(at.line);
        // A value that is cut short is at fault, and not what comes after it.
        let is_cut_short = guess.is_torn || end.is_some_and(|end| end <= offset) || !has_brackets;
        Err(match end {
            _ if offset.min(end.unwrap_or(length)) > limits::LINE_BYTES => refusal(ObjectTooLong, place, ""),
            None if offset == length => self.window.fault(input).unwrap_or(refusal(NotJson, place, "")),
            _ if is_cut_short => refusal(NotJson, place, ""),
            _ => refusal(NotJson, at, &text[offset..]),
        })
    }
}

/// Where in `text` the character is that the library stopped at.
fn offset_of(error: &serde_json::Error, text: &str) -> usize {
    let above: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    (0..above + error.column()).rev().find(|&offset| text.is_char_boundary(offset)).unwrap_or(0)
}

/// Where invalid JSON ends can only be guessed: where its brackets close, or else at a line that starts
/// an object no further right.
#[derive(Clone, Default)]
struct Broken {
    column: usize,
    depth: usize,
    in_string: bool,
    /// A line has ended inside a string, so the brackets can no longer be trusted.
    is_torn: bool,
    /// The last byte that is not blank or escaped.
    last: u8,
    /// The column reached, as long as the line is blank.
    indent: Option<usize>,
}

impl Broken {
    /// The offset of the end, if that is in this further text.
    fn end_in(&mut self, text: &str) -> Option<usize> {
        text.bytes().enumerate().find_map(|(offset, byte)| {
            let is_outdented = self.indent.is_some_and(|indent| indent <= self.column);
            let is_escaped = self.in_string && self.last == b'\\';
            match byte {
                b'\n' => self.is_torn |= core::mem::take(&mut self.in_string),
                b'"' if !is_escaped => self.in_string = !self.in_string,
                _ if self.in_string => {}
                // A list with no indents, whose objects are all part of this value.
                b'{' if is_outdented && self.last == b'[' && !self.is_torn => {
                    (self.depth, self.column) = (self.depth + 1, 0)
                }
                b'{' if is_outdented || self.depth == 0 && self.last == b',' => return Some(offset),
                _ if self.is_torn || self.depth == 0 && self.last != 0 => {}
                b'{' | b'[' => self.depth += 1,
                b'}' | b']' if self.depth == 1 => return Some(offset + 1),
                b'}' | b']' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            let indent = self.indent.filter(|_| byte.is_ascii_whitespace()).map(|indent| indent + 1);
            self.indent = if byte == b'\n' { Some(1) } else { indent };
            if is_escaped || !byte.is_ascii_whitespace() {
                self.last = if is_escaped { b'"' } else { byte };
            }
            None
        })
    }
}
