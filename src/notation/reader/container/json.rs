//! JSON objects with a field of moves.

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::field_name::is_named;
use super::item::{Culprit, Field, Item, Refusal, add_lines, moves_of};
use super::json_values::{Value, Values};
use crate::notation::RecordErrorKind;
use crate::notation::place::Place;
use crate::notation::reader::decode::{Input, Line};
use crate::notation::reader::segment::words::is_one_of;

/// Objects under these names hold fields of the game itself.
const GROUPS: &[&str] = &["rules", "settings", "config", "options", "tags", "headers", "metadata"];
/// Where a move is an object, one of these holds its name.
const MOVE_NAMES: &[&str] = &["move", "notation", "action", "mv"];

pub(super) struct Json {
    moves_field: String,
    values: Values,
    /// The games of an object such as `{"games": [...]}` that are still to come, and its other fields.
    wrapped: VecDeque<Value>,
    shared: Vec<Field>,
}

impl Json {
    pub fn new(moves_field: &str) -> Self {
        Self {
            moves_field: moves_field.into(),
            values: Values::default(),
            wrapped: VecDeque::new(),
            shared: Vec::new(),
        }
    }

    pub fn next(&mut self, input: &mut Input) -> Option<Result<Item, Refusal>> {
        loop {
            let inner = self.wrapped.pop_front();
            let is_outermost = inner.is_none();
            if is_outermost {
                self.shared.clear();
            }
            let value = inner.map(Ok).or_else(|| self.values.next(input))?;
            if let Some(item) = value.and_then(|value| self.item(&value, is_outermost)).transpose() {
                return Some(item);
            }
        }
    }

    /// `None` for an object that wraps games, which then wait their turn.
    fn item(&mut self, value: &Value, may_wrap: bool) -> Result<Option<Item>, Refusal> {
        let mut document = Document { value, offset: 0, place: value.place };
        if !value.text.starts_with('{') {
            let moves = document.parse(&value.text)?;
            return Ok(Some(Item { fields: self.shared.clone(), moves: document.moves(moves)? }));
        }
        let Members(members) = document.parse(&value.text)?;
        let has_moves = members.iter().any(|(name, _)| is_named(name, &self.moves_field));
        let (mut fields, mut moves) = (Vec::new(), None);
        for (name, member) in members {
            if is_named(&name, &self.moves_field) {
                if moves.replace(document.moves(member)?).is_some() {
                    return Err((RecordErrorKind::RepeatedTag, Culprit::new(document.place, &name)));
                }
            } else if has_moves || !may_wrap || !self.queue_wrapped(member, &mut document) {
                document.add_field(name, member, &mut fields)?;
            }
        }
        let Some(moves) = moves else {
            if may_wrap && !self.wrapped.is_empty() {
                // Each game gets a copy, so only what is short is shared.
                fields.retain(|field| field.name.len() + field.value.len() <= 256);
                fields.truncate(64);
                self.shared = fields;
                return Ok(None);
            }
            return Err((RecordErrorKind::NoMovesField, Culprit::new(value.place, "")));
        };
        let is_overridden =
            |shared: &&Field| fields.iter().any(|own| own.name.eq_ignore_ascii_case(&shared.name));
        let shared: Vec<Field> = self.shared.iter().filter(|field| !is_overridden(field)).cloned().collect();
        fields.splice(..0, shared);
        Ok(Some(Item { fields, moves }))
    }

    /// Queues the games in `member`, if it is one or a list that has some.
    fn queue_wrapped(&mut self, member: &RawValue, document: &mut Document) -> bool {
        let items: Vec<&RawValue> = serde_json::from_str(member.get()).unwrap_or_else(|_| [member].into());
        let is_game = |item: &&RawValue| {
            serde_json::from_str(item.get()).is_ok_and(|Members(members)| {
                members.iter().any(|(name, _)| is_named(name, &self.moves_field))
            })
        };
        let has_games = items.iter().any(is_game);
        if has_games {
            self.wrapped.extend(
                items.iter().map(|item| Value { text: item.get().into(), place: document.place_of(item) }),
            );
        }
        has_games
    }
}

/// One value, whose parts are visited in order so that each has its place.
struct Document<'a> {
    value: &'a Value,
    offset: usize,
    place: Place,
}

impl Document<'_> {
    fn place_of(&mut self, part: &RawValue) -> Place {
        let offset = part.get().as_ptr().addr().saturating_sub(self.value.text.as_ptr().addr());
        if let Some(between) = self.value.text.get(self.offset..offset) {
            (self.offset, self.place) = (offset, self.place.after(between));
        }
        self.place
    }

    /// `text` starts at the last place that was asked for.
    fn parse<'t, T: Deserialize<'t>>(&self, text: &'t str) -> Result<T, Refusal> {
        serde_json::from_str(text).map_err(|error| {
            let line_start: usize =
                text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
            let offset = (0..line_start + error.column()).rev().find(|&offset| text.is_char_boundary(offset));
            let (before, after) = text.split_at(offset.unwrap_or(0));
            (
                RecordErrorKind::NotJson,
                Culprit::new(self.place.after(before), after.lines().next().unwrap_or_default()),
            )
        })
    }

    fn add_field(&mut self, name: String, member: &RawValue, fields: &mut Vec<Field>) -> Result<(), Refusal> {
        if !(is_one_of(&name, GROUPS) && member.get().starts_with('{')) {
            return self.add_plain_field(name, member, fields);
        }
        self.place_of(member);
        let Members(members) = self.parse(member.get())?;
        members.into_iter().try_for_each(|(name, member)| self.add_plain_field(name, member, fields))
    }

    fn add_plain_field(
        &mut self,
        name: String,
        member: &RawValue,
        fields: &mut Vec<Field>,
    ) -> Result<(), Refusal> {
        let (place, text) = (self.place_of(member), member.get());
        let value: String = match text.as_bytes().first() {
            Some(b'"') => self.parse(text)?,
            Some(b'n') => String::new(),
            _ => compact(text),
        };
        fields.extend((!value.trim().is_empty()).then_some(Field { name, value, place }));
        Ok(())
    }

    fn moves(&mut self, member: &RawValue) -> Result<Vec<Line>, Refusal> {
        let (place, text) = (self.place_of(member), member.get());
        if text.starts_with('"') {
            let mut moves = moves_of(&self.parse::<String>(text)?, place.after("\""))?;
            // The breaks are escapes, so all of it is in one line of the file.
            moves.iter_mut().skip(1).for_each(|line| line.place = place);
            return Ok(moves);
        } else if !text.starts_with('[') {
            return Err((RecordErrorKind::NotMoves, Culprit::new(place, text)));
        }
        let mut moves = Vec::new();
        if is_list_of_names(text) {
            add_lines(&mut moves, text, place);
            return Ok(moves);
        }
        for item in self.parse::<Vec<&RawValue>>(text)? {
            let round = item.get().starts_with('[').then(|| self.parse(item.get())).transpose()?;
            for mv in round.unwrap_or_else(|| Vec::from([item])) {
                let name = name_of_move(mv)
                    .ok_or_else(|| (RecordErrorKind::NotMoves, Culprit::new(self.place_of(mv), mv.get())))?;
                let place = self.place_of(name);
                moves.extend(moves_of(&self.parse::<String>(name.get())?, place.after("\""))?);
            }
        }
        Ok(moves)
    }
}

/// Whether a valid array holds only strings that start with a letter and have no escapes. Nearly
/// every one does, and then reads as plain text.
fn is_list_of_names(array: &str) -> bool {
    let mut parts = array.as_bytes()[1..].split(|&byte| byte == b'"').enumerate();
    !array.contains('\\')
        && parts.all(|(index, part)| match index % 2 {
            0 => part.iter().all(|byte| byte.is_ascii_whitespace() || matches!(byte, b',' | b']')),
            _ => {
                part.first().is_some_and(u8::is_ascii_alphabetic)
                    && part.iter().all(u8::is_ascii_alphanumeric)
            }
        })
}

/// The string that names a move.
fn name_of_move(mv: &RawValue) -> Option<&RawValue> {
    let is_string = |value: &&RawValue| value.get().starts_with('"');
    Some(mv).filter(is_string).or_else(|| {
        let Members(members) = serde_json::from_str(mv.get()).ok()?;
        let named = |known: &&str| {
            members.iter().find(|(name, _)| name.eq_ignore_ascii_case(known)).map(|&(_, value)| value)
        };
        MOVE_NAMES.iter().filter_map(named).find(is_string)
    })
}

/// Valid JSON without the spaces between its parts.
fn compact(json: &str) -> String {
    let (mut in_string, mut is_escaped) = (false, false);
    let keeps = |&character: &char| {
        in_string ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        in_string || !character.is_ascii_whitespace()
    };
    json.chars().filter(keeps).collect()
}

/// An object's members in order, with their values unparsed.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
