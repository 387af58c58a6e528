//! Text that was only kept, though its author may have meant it to count.

use alloc::string::String;
use alloc::vec::Vec;

use super::winner::Winner;
use super::{Header, Memory};
use crate::notation::RecordWarning;
use crate::notation::RecordWarningKind::{self, IgnoredOpening, IgnoredResult, IgnoredRule, IgnoredWinner};
use crate::notation::place::Spot;
use crate::notation::reader::text::{Token, Verdict, prose};
use crate::notation::record::Record;
use crate::notation::tags::{KnownTag, is_opening, is_winner};

/// No game needs more, and hostile text gets no more.
const MOST: usize = 64;

pub enum Doubt {
    /// Text that looks like a tag with this value.
    Rule(KnownTag, String),
    /// Words that sound like a result, after so many plies.
    Result(usize),
    Winner(String),
    Opening(String),
}

#[derive(Default)]
pub struct Doubts {
    warnings: Vec<RecordWarning>,
    /// Those that depend on what the game turns out to be.
    pub open: Vec<(Doubt, Spot)>,
}

impl Doubts {
    pub fn warn(&mut self, kind: RecordWarningKind, spot: Spot) {
        if self.warnings.iter().all(|earlier| earlier.kind != kind) {
            self.warnings.push(RecordWarning { kind, spot });
        }
    }

    pub fn note(&mut self, doubt: Doubt, spot: Spot) {
        // Only the last words before the moves, and the last after some, can be a result.
        if let Doubt::Result(plies) = doubt {
            self.open.retain(|(it, _)| !matches!(it, &Doubt::Result(at) if (at > 0) == (plies > 0)));
        }
        if self.open.len() < MOST || matches!(doubt, Doubt::Result(_)) {
            self.open.push((doubt, spot));
        }
    }

    pub fn note_tag(&mut self, name: &str, value: &str, token: &Token) {
        // A data frame writes 3 as 3.0.
        let value = value.strip_suffix(".0").unwrap_or(value);
        let doubt = match KnownTag::resembling(name, value) {
            _ if is_winner(name) => Doubt::Winner(value.into()),
            _ if is_opening(name) => Doubt::Opening(value.into()),
            Some(tag) => Doubt::Rule(tag, value.into()),
            None => return,
        };
        self.note(doubt, token.spot());
    }

    pub fn note_settings(&mut self, text: &str, token: &Token) {
        prose::settings(text)
            .for_each(|(tag, value)| self.note(Doubt::Rule(tag, value.into()), token.spot()));
    }

    pub fn note_prose(&mut self, token: &Token, plies: usize) {
        self.note_settings(&token.text, token);
        if Verdict::is_hinted_at(&token.text) {
            self.note(Doubt::Result(plies), token.spot());
        }
    }

    /// Those that could have changed the verdict. There is no record if the game was refused.
    pub fn take_warnings(&mut self, record: Option<&Record>, memory: &Memory) -> Vec<RecordWarning> {
        for (doubt, spot) in core::mem::take(&mut self.open) {
            let kind = match (doubt, record) {
                (Doubt::Rule(tag, value), Some(it)) if Header::changes_nothing(tag, &value, it) => continue,
                (Doubt::Rule(tag, _), _) => IgnoredRule(tag.name()),
                (Doubt::Result(_), Some(it)) if it.winner().is_some() => continue,
                (Doubt::Result(plies), Some(it)) if plies == 0 || plies == it.moves().len() => IgnoredResult,
                (Doubt::Winner(value), Some(it)) if !Winner::of(&value, it).agrees_with(it) => IgnoredWinner,
                (Doubt::Opening(value), _) if memory.lacks_opening(&value) => IgnoredOpening,
                _ => continue,
            };
            self.warn(kind, spot);
        }
        core::mem::take(&mut self.warnings)
    }
}
