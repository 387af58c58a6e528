//! JSON objects with a field of moves.

use alloc::collections::{BTreeSet, VecDeque};
use alloc::string::String;
use alloc::vec::Vec;

use serde_json::value::RawValue;

use super::values::{Value, Values};
use super::{Field, Item, Moves, Refusal, lines_of, refusal, with_likely_field};
use crate::json_members::Members;
use crate::notation::RecordErrorKind::{NoMovesField, NotMoves, RepeatedTag};
use crate::notation::place::Place;
use crate::notation::reader::decode::{Input, Line};
use crate::notation::reader::text::words::is_one_of;
use crate::notation::reader::text::{Kind, Token};
use crate::notation::{RecordWarningKind, limits};

/// Objects under these names hold fields of the game itself.
const GROUPS: &[&str] = &["rules", "settings", "config", "options", "tags", "headers", "metadata"];
/// Where a move is an object, one of these holds its name.
const MOVE_NAMES: &[&str] = &["move", "notation", "action", "mv"];

/// How much of a wrapper is copied into all its games together, and into each however many they are.
const ALL_FIELDS: usize = 1 << 18;
const ALL_BYTES: usize = 1 << 24;
const FEWEST_FIELDS: usize = 64;
const FEWEST_BYTES: usize = 1 << 15;

#[derive(Default)]
pub struct Json {
    values: Values,
    /// The games of an object such as `{"games": [...]}` that are still to come, and its other fields.
    wrapped: VecDeque<Value>,
    shared: Vec<Field>,
    left_out: Option<Token>,
}

impl Json {
    pub fn next(&mut self, input: &mut Input, moves: &Moves) -> Option<Result<Item, Refusal>> {
        loop {
            let inner = self.wrapped.pop_front();
            let may_wrap = inner.is_none();
            if may_wrap {
                (self.shared, self.left_out) = (Vec::new(), None);
            }
            let value = inner.map(Ok).or_else(|| self.values.next(input))?;
            if let Some(item) = value.and_then(|value| self.item(&value, may_wrap, moves)).transpose() {
                return Some(item);
            }
        }
    }

    /// `None` for `null`, and for an object that wraps games, which then wait their turn.
    fn item(&mut self, value: &Value, may_wrap: bool, moves: &Moves) -> Result<Option<Item>, Refusal> {
        let (json, place) = (value.0.as_str(), value.1);
        let (mut document, mut fields, mut lines) = (Document { rest: json, place }, Vec::new(), None);
        let members = members(json);
        let has_moves = members.iter().any(|(name, _)| moves.are_in(name));
        let explained = |refusal| with_likely_field(refusal, likely_field(json, moves, true));
        for (name, member) in members {
            if moves.are_in(&name) {
                if lines.replace(document.moves(member).map_err(explained)?).is_some() {
                    return Err(refusal(RepeatedTag, document.place, &name));
                }
            } else if may_wrap && !has_moves && items(member).into_iter().any(|item| is_game(item, moves)) {
                self.wrapped.extend(items(member).into_iter().map(|it| (it.into(), document.place_of(it))));
            } else if is_one_of(&name, GROUPS) && member.starts_with('{') {
                fields.extend(self::members(member).into_iter().filter_map(|it| document.field(it)));
            } else {
                fields.extend(document.field((name, member)));
            }
        }
        let moves = match lines {
            Some(lines) => lines,
            None if json == "null" => return Ok(None),
            None if !json.starts_with('{') => document.moves(json)?,
            None if may_wrap && !self.wrapped.is_empty() => {
                self.share(fields);
                return Ok(None);
            }
            None => return Err(explained(refusal(NoMovesField, place, ""))),
        };
        if !self.shared.is_empty() {
            let own: BTreeSet<String> = fields.iter().map(Field::key).collect();
            fields.splice(..0, self.shared.iter().filter(|field| !own.contains(&field.key())).cloned());
        }
        Ok(Some(Item { fields, moves, doubt: self.left_out.take() }))
    }

    /// Each game gets a copy of the wrapper's fields, so with many games there is room for less. Those
    /// that matter come first, and any that is left out is warned of.
    fn share(&mut self, mut fields: Vec<Field>) {
        let games = self.wrapped.len();
        let mut count = (ALL_FIELDS / games).max(FEWEST_FIELDS);
        let mut bytes = (ALL_BYTES / games).clamp(FEWEST_BYTES, limits::GAME_TEXT_BYTES / 2);
        let size = |field: &Field| field.name.len() + field.value.len() + "field_".len() + 1;
        fields.sort_by_cached_key(|field| (!field.matters(), size(field)));
        for field in fields {
            if count > 0 && size(&field) <= bytes {
                (count, bytes) = (count - 1, bytes - size(&field));
                self.shared.push(field);
            } else if self.left_out.is_none() {
                self.left_out = Some(field.token(Kind::Doubt(RecordWarningKind::IgnoredField)));
            }
        }
        self.shared.sort_by_key(|field| field.place);
    }
}

/// One value, whose parts are visited in order so that each has its place.
struct Document<'a> {
    rest: &'a str,
    place: Place,
}

impl Document<'_> {
    fn place_of(&mut self, part: &str) -> Place {
        let offset = part.as_ptr().addr().saturating_sub(self.rest.as_ptr().addr());
        let (before, rest) = self.rest.split_at_checked(offset).unwrap_or(("", self.rest));
        (self.rest, self.place) = (rest, self.place.after(before));
        self.place
    }

    fn field(&mut self, (name, member): (String, &str)) -> Option<Field> {
        let (place, value) = (self.place_of(member), text(member));
        (member != "null" && !value.trim().is_empty()).then_some(Field { name, value, place })
    }

    fn moves(&mut self, member: &str) -> Result<Vec<Line>, Refusal> {
        let place = self.place_of(member);
        if member.starts_with('"') {
            let mut lines = lines_of(&text(member), place.after("\""))?;
            // The breaks are escapes, so all of it is in one line of the file.
            lines.iter_mut().skip(1).for_each(|line| line.place = place);
            return Ok(lines);
        } else if !member.starts_with('[') {
            return Err(refusal(NotMoves, place, member));
        }
        // Nearly every list has only bare names, and then reads as plain text.
        let is_plain = |(index, part): (usize, &[u8])| match index % 2 {
            0 => part.iter().all(|&it| it.is_ascii_whitespace() || matches!(it, b',' | b']')),
            _ => part.iter().all(u8::is_ascii_alphanumeric) && part.first() > Some(&b'9'),
        };
        if member.as_bytes()[1..].split(|&byte| byte == b'"').enumerate().all(is_plain) {
            return lines_of(member, place);
        }
        let mut lines = Vec::new();
        for mv in items(member).into_iter().flat_map(items) {
            let name = name_of_move(mv).ok_or_else(|| refusal(NotMoves, self.place_of(mv), mv))?;
            lines.extend(lines_of(&text(name), self.place_of(name).after("\""))?);
        }
        Ok(lines)
    }
}

/// Those of an object. Anything else has none.
fn members(json: &str) -> Vec<(String, &str)> {
    let Members::<&RawValue>(members) = serde_json::from_str(json).unwrap_or(Members(Vec::new()));
    members.into_iter().map(|(name, member)| (name, member.get())).collect()
}

/// Those of an array. Anything else is the only one.
fn items(json: &str) -> Vec<&str> {
    let items = json.starts_with('[').then(|| serde_json::from_str::<Vec<&RawValue>>(json).ok()).flatten();
    items.map_or_else(|| [json].into(), |items| items.into_iter().map(RawValue::get).collect())
}

/// What a string says, or any other value without the spaces between its parts.
fn text(json: &str) -> String {
    let (mut in_string, mut is_escaped) = (false, false);
    let keeps = |&character: &char| {
        in_string ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        in_string || !character.is_ascii_whitespace()
    };
    let string = json.starts_with('"').then(|| serde_json::from_str(json).ok()).flatten();
    string.unwrap_or_else(|| json.chars().filter(keeps).collect())
}

fn is_game(json: &str, moves: &Moves) -> bool {
    json.starts_with('{') && members(json).iter().any(|(name, _)| moves.are_in(name))
}

/// The string that names a move.
fn name_of_move(mv: &str) -> Option<&str> {
    let members = if mv.starts_with('{') { members(mv) } else { Vec::new() };
    let named =
        |known: &&str| members.iter().find(|(name, _)| name.eq_ignore_ascii_case(known)).map(|it| it.1);
    [mv].into_iter().chain(MOVE_NAMES.iter().filter_map(named)).find(|value| value.starts_with('"'))
}

/// The name of a field that looks as if it holds the moves: of this object, or of one that it wraps.
fn likely_field(json: &str, moves: &Moves, may_wrap: bool) -> Option<String> {
    let mut members = members(json);
    members.retain(|(name, _)| !moves.are_in(name));
    let first = |member| items(member).first().copied().unwrap_or_default();
    let texts = members.iter().map(|&(ref name, member)| match name_of_move(first(member)) {
        Some(mv) if first(member).starts_with('{') => (name.as_str(), mv),
        _ => (name.as_str(), member),
    });
    let inner =
        || members.iter().filter(|_| may_wrap).find_map(|&(_, it)| likely_field(first(it), moves, false));
    moves.likely_field(texts).map(String::from).or_else(inner)
}
