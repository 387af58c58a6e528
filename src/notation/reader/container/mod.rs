//! The second stage: what kind of file this is, and the items of a table or of JSON.
//!
//! The start of a file settles its kind, once. Nothing here plays a move.

mod foreign;
mod header;
#[cfg(feature = "containers")]
mod items;

use alloc::borrow::Cow;
use alloc::string::String;

use self::header::Header;
use super::decode::Input;
use super::text::{markup, prose, words};
use crate::notation::error::{Fault, Hint};
use crate::notation::place::Spot;
use crate::notation::{Dialect, RecordError, RecordErrorKind};

/// How much of a file may stand before its first moves, or its header, and still settle its kind.
const HEAD_LINES: usize = 60;
const HEAD_BYTES: usize = 1 << 16;

/// How the moves are to be known.
pub struct Moves {
    pub dialect: Dialect,
    pub field: Cow<'static, str>,
}

impl Moves {
    /// Whether a column or a field of this name, in any letter case, holds them.
    fn are_in(&self, name: &str) -> bool {
        let name = name.trim_matches(words::is_separator).chars().flat_map(char::to_lowercase);
        name.eq(self.field.trim().chars().flat_map(char::to_lowercase))
    }

    fn start(&self, text: &str) -> bool {
        prose::starts_with_a_move(text, self.dialect)
    }

    /// Of these names and values, the name of the one that has the most moves.
    fn likely_field<'a, N>(&self, fields: impl Iterator<Item = (N, &'a str)>) -> Option<N> {
        let fields = fields.filter(|(_, value)| self.start(value.trim_start_matches('{')));
        fields.max_by_key(|(_, value)| value.len()).map(|(name, _)| name)
    }
}

pub enum Container {
    Text,
    #[cfg(feature = "containers")]
    Items(alloc::boxed::Box<items::Items>),
    /// One error stands for the whole file.
    Refused(Option<RecordError>),
}

impl Container {
    /// Looks at the start of the input. That of plain text is left to be read.
    pub fn of(input: &mut Input, moves: &Moves) -> Self {
        let (mut bytes, mut has_moves) = (0, false);
        for index in 0..HEAD_LINES {
            let Some(line) = input.peek(index).filter(|_| bytes < HEAD_BYTES) else { break };
            let (text, place) = (line.text.trim_start(), line.place);
            bytes += line.text.len();
            if line.fault.is_some() && text.is_empty() {
                return Self::Text;
            } else if text.strip_prefix('#').is_some_and(|remark| !remark.starts_with([',', ';', '\t'])) {
                continue;
            }
            has_moves = moves.start(text);
            if text.starts_with(['[', '{']) {
                if starts_json(input, index, moves) {
                    return Self::items(input, index, None);
                }
            } else if let Some(header) = Header::find(input, index, moves) {
                let Err(likely) = header.moves_column else { return Self::items(input, index, Some(header)) };
                let fault = Fault { kind: RecordErrorKind::NoMovesField, hint: Some(Hint::LikelyField) };
                return Self::refused(fault, Spot::new(place, &header.names[likely]));
            }
            if has_moves {
                break;
            }
        }
        foreign::recognise(input.peeked(), has_moves)
            .map_or(Self::Text, |it| Self::refused(it, Spot::default()))
    }

    fn refused(fault: Fault, spot: Spot) -> Self {
        Self::Refused(Some(RecordError::new(fault, spot, 1, None)))
    }

    /// A table, or with no header JSON, from line `start` of the input on.
    #[cfg(feature = "containers")]
    fn items(input: &mut Input, start: usize, header: Option<Header>) -> Self {
        Self::Items(items::Items::new(input, start, header).into())
    }

    #[cfg(not(feature = "containers"))]
    fn items(input: &mut Input, start: usize, _: Option<Header>) -> Self {
        Self::refused(RecordErrorKind::NeedsContainers.into(), Spot::new(input.peeked()[start].place, ""))
    }
}

/// Whether an object starts in this line, or in an array that does. Arrays of moves are plain text.
fn starts_json(input: &mut Input, start: usize, moves: &Moves) -> bool {
    let is_scalar = |word: &str| matches!(word, "null" | "true" | "false") || word.parse::<f64>().is_ok();
    let is_lead_in = |(index, part): (usize, &str)| match index % 2 {
        0 => words::of(part).all(is_scalar),
        _ => !moves.start(part),
    };
    let (mut head, mut object, mut in_array) = (String::new(), String::new(), false);
    for index in start..start + HEAD_LINES {
        let Some(line) = input.peek(index).filter(|_| head.len() < HEAD_BYTES) else { break };
        head.extend([&line.text.replace("{}", ""), "\n"]);
        let (lead_in, inside) = head.split_once('{').unwrap_or((&head, ""));
        if !lead_in.split('"').enumerate().all(is_lead_in) {
            return false;
        }
        (object, in_array) = (inside.into(), lead_in.contains('['));
        if object.contains('}') {
            break;
        }
    }
    // A comment has no comma after it, and what looks like its end may be in a string.
    let after = object.split_once('}').map_or("", |(_, after)| after);
    let has_key = object.trim_start().starts_with('"') && object.contains(':');
    markup::opens_object(&object, true)
        || has_key && after.contains('"')
        || in_array && after.starts_with(',')
}
