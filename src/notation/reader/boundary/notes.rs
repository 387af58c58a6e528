//! Which game the *notes* between two games belong to. Notes are comments, prose, and results in any form.
//!
//! A note goes to the game that it *touches*, with no blank or ruled line between. In `e2 ⏎ 1-0 ⏎ ⏎ d1` the
//! result is the first game's, and in `e2 ⏎ ⏎ 1-0 ⏎ d1` it is the second's. Here a note is *owed* if it belongs
//! to the game being read.

use super::Boundaries;
use super::rules::{Stated, is_outcome, known_tag};
use crate::notation::limits;
use crate::notation::reader::decode::Input;
use crate::notation::reader::replay::Replay;
use crate::notation::reader::text::{Gap, Kind, Lexeme};
use crate::notation::tags::KnownTag;

impl Boundaries {
    /// Reads on past any notes, a paragraph at a time, and hands over those that are surely this game's. It
    /// returns how many notes are still undecided, and the gap above the token after them. `None` if the game
    /// has ended.
    pub(super) fn notes(&mut self, input: &mut Input, game: &mut Replay) -> Option<(usize, Gap)> {
        let (mut held, mut bytes, mut gap) = (0, 0, Gap::None);
        loop {
            let (start, mut has_result) = (held, false);
            while self.look(held, input) && (held == start || !self.ahead[held].gap.separates()) {
                let Lexeme { token, opens_line, gap: own_gap, .. } = &self.ahead[held];
                let is_loose = *opens_line || held > 0;
                let (is_note, more) = match &token.kind {
                    Kind::Prose => (is_loose, Gap::Prose),
                    Kind::Heading => (is_loose, Gap::Heading),
                    Kind::Comment(_) | Kind::Verdict(_) => (is_loose, Gap::None),
                    Kind::Score(_) if token.text == "*" && self.shape.is_closed() => (false, Gap::None),
                    Kind::Score(_) => (is_loose && !has_result, Gap::None),
                    kind => (is_outcome(kind), Gap::None),
                };
                if !is_note || bytes > limits::GAME_TEXT_BYTES {
                    break;
                }
                has_result |= matches!(token.kind, Kind::Score(_) | Kind::Tag(..));
                bytes +=
                    1 + if let Kind::Comment(text) = &token.kind { text.len() } else { token.text.len() };
                (held, gap) = (held + 1, gap.and(*own_gap).and(more));
            }
            if held == start {
                return Some((held, gap.and(self.ahead.get(held)?.gap)));
            }
            let next = self.ahead.get(held).filter(|next| !next.gap.separates());
            let (owed, is_last) = match next {
                Some(next) => (self.owed_before(next, held), true),
                None => (self.owed_at_a_break(start, held), false),
            };
            self.hand_over(owed, game);
            (held, bytes) = (held - owed, if owed == held { 0 } else { bytes });
            // A result that this game did not take belongs to the next.
            let mut left = self.ahead.range(start.saturating_sub(owed)..held);
            if left.any(|note| is_result(note) || is_outcome(&note.token.kind)) {
                return None;
            } else if is_last {
                return Some((held, gap));
            }
        }
    }

    /// How many of the first `end` notes are this game's, when a blank line, a ruled line or the end of the file
    /// follows them. Their last paragraph begins at `start`.
    fn owed_at_a_break(&self, start: usize, end: usize) -> usize {
        let first = self.ahead.range(start..end).find(|it| !matches!(it.token.kind, Kind::Comment(_)));
        let gives_result = match (first.map(|it| &it.token.kind), self.shape.result) {
            (Some(Kind::Score(_)), Some(Stated::InATag)) => !self.shape.is_closed(),
            (Some(Kind::Score(_)), result) => result.is_none(),
            (Some(Kind::Verdict(_)), result) => result != Some(Stated::BeforeTheMoves),
            _ => false,
        };
        let touches = start == 0 && !self.ahead[0].gap.separates();
        let has_heading = || start > 0 && self.ahead.range(..end).any(|it| it.token.kind == Kind::Heading);
        let is_headed = matches!(self.shape.result, Some(Stated::InATag | Stated::BeforeTheMoves));
        let is_ours = |note: &&Lexeme| match &note.token.kind {
            kind @ Kind::Tag(..) => !is_headed || known_tag(kind) != Some(KnownTag::Result),
            kind => *kind != Kind::Heading,
        };
        let is_owed = touches || end == self.ahead.len() || gives_result && !has_heading();
        if is_owed { self.ahead.range(..end).take_while(is_ours).count() } else { 0 }
    }

    /// How many of the first `end` notes are surely this game's, when `next` follows them with no blank line.
    fn owed_before(&self, next: &Lexeme, end: usize) -> usize {
        let end_of_line = |index: usize, end| {
            index + 1 + self.ahead.range(index + 1..end).take_while(|it| !it.opens_line).count()
        };
        if !self.ahead[0].opens_line && next.opens_line {
            // A tag on the line of the moves.
            return end_of_line(0, end);
        }
        let is_above = |note: &&Lexeme| !matches!(note.token.kind, Kind::Heading | Kind::Tag(..));
        let above = self.ahead.range(..end).take_while(is_above).count();
        let Some(index) = self.ahead.range(..above).rposition(is_result) else { return 0 };
        let is_awaited = !self.shape.is_closed()
            && (self.ahead[index].token.text == "*" || self.shape.result == Some(Stated::InATag));
        let is_nearer_below = !next.opens_line
            || self.ahead.range(..=index).any(|note| note.gap.separates())
            || self.shape.result == Some(Stated::BeforeTheMoves);
        let starts_moves = match next.token.kind {
            Kind::Number(number) => number.is_first(),
            ref kind => matches!(kind, Kind::Word | Kind::OpenArray),
        };
        let has_tag = self.ahead.range(..end).any(|note| is_outcome(&note.token.kind));
        if starts_moves && is_nearer_below && !is_awaited && !has_tag { 0 } else { end_of_line(index, above) }
    }
}

fn is_result(note: &Lexeme) -> bool {
    matches!(note.token.kind, Kind::Score(_) | Kind::Verdict(_))
}
