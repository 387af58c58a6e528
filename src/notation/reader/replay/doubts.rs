//! Text that was only kept, though its author may have meant it to count.

use alloc::string::String;
use alloc::vec::Vec;

use super::header::Header;
use crate::notation::place::Spot;
use crate::notation::reader::segment::{Token, Verdict, prose};
use crate::notation::record::Record;
use crate::notation::tags::{KnownTag, is_opening, is_winner};
use crate::notation::{RecordWarning, RecordWarningKind};

/// No game needs more, and hostile text gets no more.
const MOST_RULES: usize = 32;

#[derive(Default)]
pub(super) struct Doubts {
    /// Those that hold whatever the game turns out to be.
    certain: Vec<RecordWarning>,
    /// Text that looks like a tag with this value.
    rules: Vec<(KnownTag, String, Spot)>,
    /// The last words that sound like a result before the moves, and after some, with the plies before them.
    results: [Option<(usize, Spot)>; 2],
    /// The values of `Winner` tags.
    pub winners: Vec<(String, Spot)>,
    /// Those of `Opening` tags.
    pub openings: Vec<(String, Spot)>,
}

impl Doubts {
    pub fn warn(&mut self, kind: RecordWarningKind, spot: Spot) {
        if self.certain.iter().all(|earlier| earlier.kind != kind) {
            self.certain.push(RecordWarning { kind, spot });
        }
    }

    pub fn note_tag(&mut self, name: &str, value: &str, token: &Token) {
        if is_winner(name) && self.winners.len() < MOST_RULES {
            self.winners.push((value.into(), token.spot()));
        } else if is_opening(name) && self.openings.len() < MOST_RULES {
            self.openings.push((value.into(), token.spot()));
        } else if let Some(tag) = KnownTag::resembling(name, value) {
            self.note_rule(tag, value, token);
        }
    }

    pub fn note_settings(&mut self, text: &str, token: &Token) {
        prose::settings(text).for_each(|(tag, value)| self.note_rule(tag, value, token));
    }

    pub fn note_prose(&mut self, token: &Token, plies: usize) {
        self.note_settings(&token.text, token);
        if Verdict::is_hinted_at(&token.text) {
            self.note_result(token, plies);
        }
    }

    pub fn note_result(&mut self, token: &Token, plies: usize) {
        self.results[usize::from(plies > 0)] = Some((plies, token.spot()));
    }

    fn note_rule(&mut self, tag: KnownTag, value: &str, token: &Token) {
        if self.rules.len() < MOST_RULES {
            self.rules.push((tag, value.into(), token.spot()));
        }
    }

    /// Those that could have changed the verdict. There is no record if the game was refused.
    pub fn take_warnings(&mut self, record: Option<&Record>) -> Vec<RecordWarning> {
        if self.rules.is_empty() && self.results.iter().all(Option::is_none) {
            return core::mem::take(&mut self.certain);
        }
        for (tag, value, spot) in core::mem::take(&mut self.rules) {
            if !record.is_some_and(|record| Header::changes_nothing(tag, &value, record)) {
                self.warn(RecordWarningKind::IgnoredRule(tag.name()), spot);
            }
        }
        for (plies, spot) in core::mem::take(&mut self.results).into_iter().flatten() {
            if record
                .is_some_and(|record| record.winner().is_none() && [0, record.moves().len()].contains(&plies))
            {
                self.warn(RecordWarningKind::IgnoredResult, spot);
            }
        }
        core::mem::take(&mut self.certain)
    }
}
