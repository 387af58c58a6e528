//! The second stage: what kind of file this is, and the items of a table or of JSON.
//!
//! The start of a file settles its kind, once. Nothing here plays a move.

mod field_name;
mod foreign;
#[cfg(feature = "containers")]
mod item;
#[cfg(feature = "containers")]
mod items;
#[cfg(feature = "containers")]
mod json;
#[cfg(feature = "containers")]
mod json_values;
#[cfg(feature = "containers")]
mod table;
mod table_header;

use alloc::string::String;

#[cfg(feature = "containers")]
pub(super) use self::items::Items;
use super::decode::{Input, Line};
use super::segment::{markup, prose};
use crate::notation::error::Fault;
use crate::notation::place::Spot;
use crate::notation::{Dialect, RecordErrorKind};

/// How much of a file may stand before its first moves, or its header, and still settle its kind.
const HEAD_LINES: usize = 60;
const HEAD_BYTES: usize = 1 << 16;

pub(super) const MOVES_FIELD: &str = "moves";

pub(super) enum Container {
    Text,
    #[cfg(feature = "containers")]
    Items(alloc::boxed::Box<Items>),
    /// One error stands for the whole file.
    Refused(Fault, Spot),
}

impl Container {
    /// Looks at the start of the input. That of plain text is left to be read.
    pub fn of(input: &mut Input, dialect: Dialect, moves_field: &str) -> Self {
        let mut bytes = 0;
        for index in 0..HEAD_LINES {
            let Some(line) = input.peek(index).filter(|_| bytes < HEAD_BYTES) else { break };
            let (text, place) = (line.text.trim_start(), line.place);
            bytes += line.text.len();
            if line.fault.is_some() && text.is_empty() {
                return Self::Text;
            } else if text.strip_prefix('#').is_some_and(|remark| !remark.starts_with([',', ';', '\t'])) {
                continue;
            }
            let (is_bracketed, has_moves) =
                (text.starts_with(['[', '{']), prose::starts_with_a_move(text, dialect));
            if is_bracketed && starts_json(input, index) {
                return Self::json(input, index, moves_field);
            } else if has_moves {
                return Self::text_or_foreign(input, true);
            } else if !is_bracketed {
                match table_header::find(input, index, dialect, moves_field) {
                    Some(table_header::Found::Table(delimiter)) => {
                        return Self::table(input, index, delimiter, moves_field);
                    }
                    Some(table_header::Found::NoMovesColumn) => {
                        let spot = Spot::new(place, &input.peeked()[index].text);
                        return Self::Refused(RecordErrorKind::NoMovesField.into(), spot);
                    }
                    None => {}
                }
            }
        }
        Self::text_or_foreign(input, false)
    }

    fn text_or_foreign(input: &mut Input, has_moves: bool) -> Self {
        foreign::recognise(input.peeked(), has_moves)
            .map_or(Self::Text, |fault| Self::Refused(fault, Spot::default()))
    }

    #[cfg(feature = "containers")]
    fn json(input: &mut Input, start: usize, moves_field: &str) -> Self {
        Self::Items(Items::of_json(input, start, moves_field).into())
    }

    #[cfg(feature = "containers")]
    fn table(input: &mut Input, start: usize, delimiter: u8, moves_field: &str) -> Self {
        Self::Items(Items::of_table(input, start, delimiter, moves_field).into())
    }

    #[cfg(not(feature = "containers"))]
    fn json(input: &mut Input, start: usize, _: &str) -> Self {
        Self::Refused(RecordErrorKind::NeedsContainers.into(), Spot::new(input.peeked()[start].place, ""))
    }

    #[cfg(not(feature = "containers"))]
    fn table(input: &mut Input, start: usize, _: u8, moves_field: &str) -> Self {
        Self::json(input, start, moves_field)
    }
}

/// Whether an object starts in this line, alone or in arrays. Arrays of moves are plain text.
fn starts_json(input: &mut Input, start: usize) -> bool {
    let is_lead_in = |character: char| character == '[' || character.is_whitespace();
    let mut head = String::new();
    for index in start..start + HEAD_LINES {
        let Some(Line { text, .. }) = input.peek(index).filter(|_| head.len() < HEAD_BYTES) else { break };
        head.extend([text, "\n"]);
        let inside = head.trim_start_matches(is_lead_in);
        if !inside.is_empty() && (!inside.starts_with('{') || inside.contains('}')) {
            break;
        }
    }
    head.trim_start_matches(is_lead_in)
        .strip_prefix('{')
        .is_some_and(|object| markup::opens_object(object, true))
}
