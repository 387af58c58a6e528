//! An item is one game of a container: a row or an object. Its fields become tags, and its moves text.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use crate::board::variant::Seating;
use crate::notation::place::{Place, Spot};
use crate::notation::reader::decode::Line;
use crate::notation::reader::segment::{Kind, Listener, Token, Verdict};
use crate::notation::tags::{KnownTag, YES, name_length};
use crate::notation::{RecordErrorKind, RecordWarningKind};

/// Why an item cannot be read, and where.
pub(super) type Refusal = (RecordErrorKind, Culprit);

/// The start of the text at fault.
#[derive(Debug)]
pub(super) struct Culprit {
    pub place: Place,
    pub text: String,
}

impl Culprit {
    pub fn new(place: Place, text: &str) -> Self {
        Self { place, text: text.chars().take(Spot::SHOWN_CHARACTERS + 1).collect() }
    }
}

#[derive(Debug, Default)]
pub(super) struct Item {
    pub fields: Vec<Field>,
    pub moves: Vec<Line>,
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    pub name: String,
    pub value: String,
    pub place: Place,
}

impl Field {
    /// As a tag: one of the rules or the result if it is that, and otherwise text.
    pub fn hand_over(&self, game: &mut impl Listener) {
        let mut take = |kind| game.take(Token { kind, text: &self.value, place: self.place });
        let as_tag = |tag: KnownTag, value: String| Kind::Tag { name: tag.name().into(), value };
        if let Some(seating) = self.seating() {
            take(as_tag(KnownTag::Players, seating.players().len().to_string()));
            if seating == Seating::Teams {
                take(as_tag(KnownTag::Teams, YES.into()));
            }
            return;
        }
        let Some(tag) = KnownTag::of_field(&self.name) else {
            return take(Kind::Tag { name: tag_name(&self.name), value: self.value.clone() });
        };
        // Spreadsheets and data frames write 10 as 10.0, or as 1.0E+01.
        let whole =
            self.value.trim().parse::<f64>().ok().filter(|&number| number == f64::from(number as u32));
        let whole = whole.map(|number| (number as u32).to_string());
        let value = whole.as_deref().unwrap_or(self.value.trim());
        let is_own_name = KnownTag::named(self.name.trim()).is_some();
        match tag {
            KnownTag::Size if value.parse::<u32>().is_ok() => {
                return take(as_tag(tag, format!("{value}x{value}")));
            }
            _ if tag.has_shape(value) => return take(as_tag(tag, value.into())),
            KnownTag::Result => take(
                Verdict::parse(value).map_or(Kind::Doubt(RecordWarningKind::IgnoredResult), Kind::Verdict),
            ),
            // Often the players' names, or a program's own word for how the game ended.
            KnownTag::Players | KnownTag::Ending => {}
            KnownTag::First => take(Kind::Doubt(RecordWarningKind::IgnoredRule(tag.name()))),
            KnownTag::Position if !is_own_name => {}
            _ => return take(as_tag(tag, value.into())),
        }
        let name = tag_name(&self.name);
        take(Kind::Tag {
            name: if KnownTag::named(&name).is_some() { name + "_text" } else { name },
            value: self.value.clone(),
        });
    }

    /// The stored form of a variant's rules, and so the protocol's replies, give the players this way.
    fn seating(&self) -> Option<Seating> {
        let value = self.name.eq_ignore_ascii_case("seating").then(|| self.value.to_ascii_lowercase())?;
        Seating::deserialize(StrDeserializer::<Error>::new(&value)).ok()
    }
}

/// `game id` is `game_id`, and `#` is `field__`.
fn tag_name(field: &str) -> String {
    let legal =
        |character: char| if character.is_alphanumeric() || character == '-' { character } else { '_' };
    let name: String = field.trim().chars().map(legal).collect();
    if name_length(&name) == 0 { format!("field_{name}") } else { name }
}

/// Adds text that starts at `place` to the moves of an item.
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
