//! One row or object: its fields as tags, and its moves as text.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::json::Json;
use super::table::Table;
use crate::notation::place::{Place, Spot};
use crate::notation::reader::decode::{InMemory, Input, Line, Lines};
use crate::notation::reader::segment::{self, Kind, Listener, Token, Verdict, prose};
use crate::notation::tags::{KnownTag, name_length};
use crate::notation::{Dialect, RecordErrorKind, RecordWarningKind};

pub(super) type Refusal = (RecordErrorKind, Culprit);

/// The start of the text at fault.
#[derive(Debug)]
pub(super) struct Culprit {
    place: Place,
    text: String,
}

impl Culprit {
    pub fn new(place: Place, text: &str) -> Self {
        Self { place, text: text.chars().take(Spot::SHOWN_CHARACTERS + 1).collect() }
    }
}

#[derive(Debug, Default)]
pub(super) struct Entry {
    pub fields: Vec<Field>,
    pub moves: Vec<Line>,
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    pub name: String,
    pub value: String,
    pub place: Place,
}

enum Format {
    Table(Box<Table>),
    Json(Box<Json>),
}

/// The entries of a file.
pub(in crate::notation::reader) struct Entries {
    format: Format,
    /// Lines above the first entry that seem to state rules.
    settings: Vec<Line>,
    /// The faults told so far, as long as no entry has been sound. Each is told once.
    told: Option<Vec<RecordErrorKind>>,
}

impl Entries {
    /// The header is line `start` of the input.
    pub(super) fn of_table(input: &mut Input, start: usize, delimiter: u8, moves_field: &str) -> Self {
        let settings = skip_preamble(input, start);
        Self {
            format: Format::Table(Table::new(input, delimiter, moves_field).into()),
            settings,
            told: Some(Vec::new()),
        }
    }

    pub(super) fn of_json(input: &mut Input, start: usize, moves_field: &str) -> Self {
        Self {
            settings: skip_preamble(input, start),
            format: Format::Json(Json::new(moves_field).into()),
            told: Some(Vec::new()),
        }
    }

    /// Hands over the tokens of the next game, of which there are none at the end of the input.
    pub fn next_game(&mut self, input: &mut Input, dialect: Dialect, game: &mut impl Listener) {
        let entry = match self.next(input) {
            None => return,
            Some(Ok(entry)) => entry,
            Some(Err((kind, culprit))) => {
                return game.take(Token {
                    kind: Kind::Fault(kind.into()),
                    text: &culprit.text,
                    place: culprit.place,
                });
            }
        };
        for line in self.settings.drain(..) {
            game.take(Token { kind: Kind::Prose, text: &line.text, place: line.place });
        }
        entry.fields.iter().for_each(|field| field.hand_over(game));
        segment::one_game(&mut Lines::after(entry.moves, InMemory::new([])), dialect, game);
        // An entry is a game even if it has no moves.
        game.take(Token { kind: Kind::CloseArray, text: "", place: Place::default() });
    }

    fn next(&mut self, input: &mut Input) -> Option<Result<Entry, Refusal>> {
        loop {
            let entry = match &mut self.format {
                Format::Table(table) => table.next(input)?,
                Format::Json(json) => json.next(input)?,
            };
            match (&entry, &mut self.told) {
                (Err((kind, _)), Some(told)) if told.contains(kind) => continue,
                (Err((kind, _)), Some(told)) => told.push(*kind),
                (Err(_), None) => {}
                (Ok(_), told) => *told = None,
            }
            return Some(entry);
        }
    }
}

fn skip_preamble(input: &mut Input, lines: usize) -> Vec<Line> {
    (0..lines)
        .filter_map(|_| input.next())
        .filter(|line| prose::settings(&line.text).next().is_some())
        .collect()
}

impl Field {
    fn hand_over(&self, game: &mut impl Listener) {
        let mut take = |kind| game.take(Token { kind, text: &self.value, place: self.place });
        let Some(tag) = KnownTag::of_field(&self.name) else {
            return take(Kind::Tag { name: tag_name(&self.name), value: self.value.clone() });
        };
        // Spreadsheets and data frames write 10 as 10.0, or as 1.0E+01.
        let whole =
            self.value.trim().parse::<f64>().ok().filter(|&number| number == f64::from(number as u32));
        let whole = whole.map(|number| (number as u32).to_string());
        let value = whole.as_deref().unwrap_or(self.value.trim());
        let as_rule = |value: Cow<str>| Kind::Tag { name: tag.name().into(), value: value.into() };
        let is_own_name = KnownTag::named(self.name.trim()).is_some();
        match tag {
            KnownTag::Size if value.parse::<u32>().is_ok() => {
                return take(as_rule(format!("{value}x{value}").into()));
            }
            _ if tag.has_shape(value) => return take(as_rule(value.into())),
            KnownTag::Result => take(
                Verdict::parse(value).map_or(Kind::Doubt(RecordWarningKind::IgnoredResult), Kind::Verdict),
            ),
            // Often the players' names, or a program's own word for how the game ended.
            KnownTag::Players | KnownTag::Ending => {}
            KnownTag::First => take(Kind::Doubt(RecordWarningKind::IgnoredRule(tag.name()))),
            KnownTag::Position if !is_own_name => {}
            _ => return take(as_rule(value.into())),
        }
        let name = tag_name(&self.name);
        take(Kind::Tag {
            name: if KnownTag::named(&name).is_some() { name + "_text" } else { name },
            value: self.value.clone(),
        });
    }
}

/// `game id` is `game_id`, and `#` is `field__`.
fn tag_name(field: &str) -> String {
    let legal =
        |character: char| if character.is_alphanumeric() || character == '-' { character } else { '_' };
    let name: String = field.trim().chars().map(legal).collect();
    if name_length(&name) == 0 { format!("field_{name}") } else { name }
}

/// Adds text that starts at `place` to the moves of an entry.
pub(super) fn add_lines(moves: &mut Vec<Line>, text: &str, place: Place) {
    for (index, part) in text.split(['\n', '\r']).enumerate() {
        let place = if index == 0 { place } else { Place { line: place.line + index, column: 1 } };
        moves.push(Line { text: part.into(), place, ..Line::default() });
    }
}

/// The moves of a cell or a string.
pub(super) fn moves_of(text: &str, place: Place) -> Result<Vec<Line>, Refusal> {
    if text.trim().parse::<u64>().is_ok() {
        return Err((RecordErrorKind::NotMoves, Culprit::new(place, text)));
    }
    let mut moves = Vec::new();
    // A database writes an array as `{e2,e8}`, which is no comment.
    match text
        .trim_end()
        .strip_prefix('{')
        .and_then(|text| text.strip_suffix('}'))
        .filter(|inside| !inside.contains('}'))
    {
        Some(inside) => add_lines(&mut moves, inside, place.after("{")),
        None => add_lines(&mut moves, text, place),
    }
    Ok(moves)
}
