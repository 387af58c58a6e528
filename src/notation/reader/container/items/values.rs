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
    /// The outermost of the arrays that have been stepped into, and how many there are.
    open_arrays: Option<(Place, usize)>,
    /// A refused value, whose end is still to be found.
    broken: Option<Broken>,
    /// The library read as far as this line in vain. No value above it is followed so far again.
    failed_at: usize,
}

impl Values {
    pub fn next(&mut self, input: &mut Input) -> Option<Result<Value, Refusal>> {
        loop {
            let rest = self.window.rest();
            let inside = rest.strip_prefix('[').map(str::trim_start);
            let is_undecided = inside == Some("") && rest.len() < limits::TOKEN_BYTES;
            if (rest.is_empty() || is_undecided) && self.window.grow(input) {
                continue;
            }
            let rest = self.window.rest();
            let holds_games =
                |inside: &str| !self.has_begun || inside.trim_start().starts_with(['{', '[', 'n']);
            let passed = match (rest.chars().next(), &mut self.broken) {
                (None, _) => {
                    return Some(Err(self.window.fault(input).or_else(|| {
                        let (place, _) = self.open_arrays.take().filter(|_| self.broken.is_none())?;
                        Some(refusal(UnclosedArray, place, "["))
                    })?));
                }
                (_, Some(broken)) => {
                    broken.end_in(rest).inspect(|_| self.broken = None).unwrap_or(rest.len())
                }
                (Some(blank), _) if blank.is_whitespace() || matches!(blank, ',' | '\u{1a}') => {
                    blank.len_utf8()
                }
                _ if rest.starts_with(['#', '`']) || rest.starts_with("//") => self.window.first_line().len(),
                (Some('['), _) if holds_games(&rest[1..]) => {
                    self.open_arrays.get_or_insert((self.window.place, 0)).1 += 1;
                    self.has_begun = true;
                    1
                }
                (Some(']'), _) if self.open_arrays.is_some() => {
                    self.open_arrays =
                        self.open_arrays.filter(|it| it.1 > 1).map(|(at, count)| (at, count - 1));
                    1
                }
                _ => return Some(self.value(input)),
            };
            self.window.advance(passed);
        }
    }

    fn value(&mut self, input: &mut Input) -> Result<Value, Refusal> {
        let place = self.window.place;
        self.has_begun = true;
        let (error, length) = loop {
            let rest = self.window.rest();
            let bound = (place.line < self.failed_at).then(|| Broken::at(place).end_in(rest)).flatten();
            let text = &rest[..bound.unwrap_or(rest.len())];
            let length = text.len();
            match serde_json::Deserializer::from_str(text).into_iter::<&RawValue>().next() {
                Some(Ok(value)) if value.get().len() <= limits::LINE_BYTES => {
                    let value = String::from(value.get());
                    self.window.advance(value.len());
                    return Ok((value, place));
                }
                Some(Err(error)) if !error.is_eof() => break (Some(error), length),
                _ => {}
            }
            // With twice as much at each try, all of them take linear time.
            let wanted = if bound.is_some() { 0 } else { (2 * length).min(limits::LINE_BYTES + 1) };
            while self.window.rest().len() < wanted && self.window.grow(input) {}
            if bound.is_some() || self.window.rest().len() == length {
                break (None, length);
            }
        };
        let text = &self.window.rest()[..length];
        let (before, after) = error.as_ref().map_or((text, ""), |error| split_at_fault(text, error));
        self.failed_at = self.failed_at.max(place.after(before).line);
        self.broken = Some(Broken::at(place));
        match Broken::at(place).end_in(text) {
            end if before.len().min(end.unwrap_or(length)) > limits::LINE_BYTES => {
                Err(refusal(ObjectTooLong, place, ""))
            }
            None if error.is_none() => {
                Err(self.window.fault(input).unwrap_or_else(|| refusal(NotJson, place, "")))
            }
            // A value that is cut short is at fault, and not what comes after it.
            Some(end) if end <= before.len() => Err(refusal(NotJson, place, "")),
            _ if after.starts_with('\n') || !text.starts_with(['{', '[', '"']) => {
                Err(refusal(NotJson, place, ""))
            }
            _ => Err(refusal(NotJson, place.after(before), after)),
        }
    }
}

/// The text before the character that the library stopped at, and from there on.
fn split_at_fault<'a>(text: &'a str, error: &serde_json::Error) -> (&'a str, &'a str) {
    let above: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    text.split_at(
        (0..above + error.column()).rev().find(|&offset| text.is_char_boundary(offset)).unwrap_or(0),
    )
}

/// Where invalid JSON ends can only be guessed: where its brackets close, or else at a line that starts
/// an object no further right.
#[derive(Default)]
struct Broken {
    column: usize,
    depth: usize,
    in_string: bool,
    last: u8,
    /// The column reached, as long as the line is blank.
    indent: Option<usize>,
}

impl Broken {
    fn at(place: Place) -> Self {
        Self { column: place.column, ..Self::default() }
    }

    /// The offset of the end, if that is in this further text.
    fn end_in(&mut self, text: &str) -> Option<usize> {
        text.bytes().enumerate().find_map(|(offset, byte)| {
            let is_outdented = byte == b'{' && self.indent.is_some_and(|indent| indent <= self.column);
            let is_escaped = self.in_string && self.last == b'\\';
            match byte {
                b'\n' => self.in_string = false,
                b'"' if !is_escaped => self.in_string = !self.in_string,
                _ if self.in_string => {}
                // A list with no indents, whose objects are all part of this value.
                b'{' if is_outdented && self.last == b'[' => (self.depth, self.column) = (self.depth + 1, 0),
                b'{' if is_outdented || self.depth == 0 && self.last != 0 => return Some(offset),
                b'{' | b'[' => self.depth += 1,
                b'}' | b']' if self.depth == 1 => return Some(offset + 1),
                b']' if self.depth == 0 && self.last != 0 => return Some(offset),
                b'}' | b']' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            let is_blank = byte.is_ascii_whitespace();
            self.indent =
                if byte == b'\n' { Some(1) } else { self.indent.filter(|_| is_blank).map(|it| it + 1) };
            self.last = if is_escaped {
                b'e'
            } else if is_blank {
                self.last
            } else {
                byte
            };
            None
        })
    }
}
