//! Cutting a stream of JSON into values, each small enough to parse whole.

use alloc::string::String;

use super::item::{Culprit, Refusal};
use crate::notation::place::Place;
use crate::notation::reader::decode::{Input, Line};
use crate::notation::{RecordErrorKind, limits};

/// An object, a string, or an array of anything but objects and arrays. It is not yet known to be valid.
pub(super) struct Value {
    pub text: String,
    pub place: Place,
}

/// Steps into arrays of objects, so that one of any length is read in the memory of one item.
#[derive(Default)]
pub(super) struct Values {
    line: Line,
    offset: usize,
    /// The place of `offset`.
    place: Place,
    /// The outermost of the arrays that have been stepped into, and how many there are.
    open_arrays: Option<(Place, usize)>,
    /// After a fault, lines are passed over until an object starts at this column or before it.
    lost_until: Option<usize>,
}

/// How far into a value the scan is.
#[derive(Default)]
struct Nesting {
    depth: usize,
    in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// The offset past the end of the value, if that is in `bytes`.
    fn end_in(&mut self, bytes: &[u8]) -> Option<usize> {
        let index = bytes.iter().position(|&byte| {
            match byte {
                _ if self.is_escaped => self.is_escaped = false,
                b'"' => self.in_string = !self.in_string,
                b'\\' if self.in_string => self.is_escaped = true,
                b'{' | b'[' if !self.in_string => self.depth += 1,
                b'}' | b']' if !self.in_string => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            self.depth == 0 && !self.in_string
        });
        index.map(|index| index + 1)
    }
}

impl Values {
    pub fn next(&mut self, input: &mut Input) -> Option<Result<Value, Refusal>> {
        loop {
            let rest = &self.line.text[self.offset..];
            let start = rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, ',' | '\u{1a}'));
            self.advance(rest.len() - start.len());
            let rest = &self.line.text[self.offset..];
            match rest.as_bytes() {
                [] | [b'/', b'/', ..] | [b'#' | b'`', ..] => match input.next() {
                    Some(line) => {
                        if let Err(refusal) = self.enter(line) {
                            return Some(Err(refusal));
                        }
                    }
                    None => {
                        let (place, _) = self.open_arrays.take().filter(|_| self.lost_until.is_none())?;
                        return Some(Err((RecordErrorKind::UnclosedArray, Culprit::new(place, "["))));
                    }
                },
                [b'{', ..] if self.lost_until.take_if(|column| self.place.column <= *column).is_some() => {}
                _ if self.lost_until.is_some() => self.advance(rest.len()),
                [b'[', ..] if holds_items(&rest[1..], input) => {
                    self.open_arrays.get_or_insert((self.place, 0)).1 += 1;
                    self.advance(1);
                }
                [b']', ..] if self.open_arrays.is_some() => {
                    self.open_arrays = self
                        .open_arrays
                        .filter(|&(_, count)| count > 1)
                        .map(|(place, count)| (place, count - 1));
                    self.advance(1);
                }
                [b'{' | b'[' | b'"', ..] => return Some(self.value(input)),
                _ => return Some(Err(self.give_up(RecordErrorKind::NotJson, self.place))),
            }
        }
    }

    fn value(&mut self, input: &mut Input) -> Result<Value, Refusal> {
        let (mut value, mut nesting) = (Value { text: String::new(), place: self.place }, Nesting::default());
        loop {
            let rest = &self.line.text[self.offset..];
            let end = nesting.end_in(rest.as_bytes());
            let length = end.unwrap_or(rest.len());
            value.text.push_str(&rest[..length]);
            self.advance(length);
            if end.is_some() {
                return Ok(value);
            } else if value.text.len() > limits::LINE_BYTES {
                return Err(self.give_up(RecordErrorKind::ObjectTooLong, value.place));
            }
            // With one value a line, a line cut short must not swallow those below it.
            let is_cut_short = |next: &Line| {
                let is_next_value = self.place.line == value.place.line
                    && value.place.column == 1
                    && next.text.starts_with('{')
                    && !value.text.trim_end().ends_with('[');
                !next.is_piece && next.fault.is_none() && (nesting.in_string || is_next_value)
            };
            if input.peek(0).is_none_or(is_cut_short) {
                return Err(self.give_up(RecordErrorKind::NotJson, value.place));
            }
            let line = input.next().unwrap_or_default();
            value.text.extend((!line.is_piece).then_some('\n'));
            self.enter(line).inspect_err(|_| self.lost_until = Some(value.place.column))?;
        }
    }

    fn enter(&mut self, line: Line) -> Result<(), Refusal> {
        (self.offset, self.place) = (0, line.place);
        self.line = line;
        let Some(fault) = self.line.fault else { return Ok(()) };
        self.line.text.clear();
        Err((fault, Culprit::new(self.place, "")))
    }

    fn advance(&mut self, bytes: usize) {
        self.place.column += self.line.text[self.offset..][..bytes].chars().count();
        self.offset += bytes;
    }

    fn give_up(&mut self, kind: RecordErrorKind, place: Place) -> Refusal {
        self.lost_until = Some(place.column);
        self.advance(self.line.text.len() - self.offset);
        (kind, Culprit::new(place, ""))
    }
}

/// Whether the array that `rest` is the inside of starts with an object or another array.
fn holds_items(rest: &str, input: &mut Input) -> bool {
    const BLANK_LINES: usize = 16;
    let first = |text: &str| text.trim_start().chars().next();
    let below = || (0..BLANK_LINES).find_map(|index| first(&input.peek(index)?.text));
    matches!(first(rest).or_else(below), Some('{' | '['))
}
