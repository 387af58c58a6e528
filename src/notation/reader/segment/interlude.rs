//! An interlude is the notes and results that follow moves, held until it is plain which game they touch.

use alloc::collections::VecDeque;

use super::lexer::Lexeme;
use super::number::Turn;
use super::shape::{Phase, Shape, Stated, is_outcome, known_tag};
use super::token::Kind;
use crate::notation::limits;
use crate::notation::tags::KnownTag;

#[derive(Default)]
pub(super) struct Interlude {
    held: VecDeque<Lexeme>,
    /// Where the paragraph under way begins among them.
    paragraph: usize,
    bytes: usize,
    has_score: bool,
    has_tag: bool,
    has_verdict: bool,
    has_heading: bool,
}

impl Interlude {
    pub fn len(&self) -> usize {
        self.held.len()
    }

    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// Whether what is held leaves the game above no way to go on.
    pub fn ends_game(&self) -> bool {
        self.has_score || self.has_tag || self.has_verdict
    }

    /// Whether `token` could belong to the game above or to the one below.
    #[inline]
    pub fn admits(&self, token: &Lexeme, shape: &Shape) -> bool {
        let is_loose = token.opens_line || !self.is_empty();
        self.bytes <= limits::GAME_TEXT_BYTES
            && match token.kind {
                Kind::Comment(_) | Kind::Prose | Kind::Heading | Kind::Verdict(_) => is_loose,
                Kind::Score(_) if token.is_star && shape.phase == Phase::Closed => false,
                Kind::Score(_) => is_loose && !self.has_score && !self.has_tag,
                Kind::Tag { .. } => is_outcome(&token.kind),
                _ => false,
            }
    }

    /// `token` has its own text.
    pub fn hold(&mut self, token: Lexeme) {
        self.bytes += 1 + match &token.kind {
            Kind::Comment(text) => text.len(),
            _ => token.kept_text.as_ref().map_or(0, |text| text.len()),
        };
        self.has_score |= matches!(token.kind, Kind::Score(_));
        self.has_tag |= matches!(token.kind, Kind::Tag { .. });
        self.has_verdict |= matches!(token.kind, Kind::Verdict(_));
        self.has_heading |= token.kind == Kind::Heading;
        self.held.push_back(token);
    }

    /// A blank line or the end of the input has come. How many tokens belong to the game above?
    pub fn owed_at_a_break(&mut self, shape: &Shape, is_last: bool) -> usize {
        let start = core::mem::replace(&mut self.paragraph, self.held.len());
        let is_headed = matches!(shape.result, Some(Stated::InATag | Stated::BeforeTheMoves));
        let mut paragraph = self.held.range(start..);
        let touches = start == 0 && self.held.front().is_some_and(|first| !first.gap.separates());
        let gives_result =
            match paragraph.find(|token| !matches!(token.kind, Kind::Comment(_))).map(|token| &token.kind) {
                Some(Kind::Score(_)) => {
                    shape.result.is_none()
                        || shape.result == Some(Stated::InATag) && shape.phase != Phase::Closed
                }
                Some(Kind::Verdict(_)) => shape.result != Some(Stated::BeforeTheMoves),
                _ => false,
            };
        if !(touches || is_last || gives_result && (start == 0 || !self.has_heading)) {
            return 0;
        }
        let is_ours = |token: &&Lexeme| match token.kind {
            Kind::Heading => false,
            Kind::Tag { .. } => !is_headed || known_tag(&token.kind) == Some(KnownTag::Ending),
            _ => true,
        };
        self.held.iter().take_while(is_ours).count()
    }

    /// `next` follows with no blank line. How many tokens belong to the game above, whatever `next` does?
    pub fn owed_before(&self, next: &Lexeme, shape: &Shape) -> usize {
        let Some(first) = self.held.front() else { return 0 };
        if !first.opens_line && next.opens_line {
            // A tag on the line of the moves.
            return 1 + self.held.iter().skip(1).take_while(|token| !token.opens_line).count();
        }
        let above =
            || self.held.iter().take_while(|token| !matches!(token.kind, Kind::Heading | Kind::Tag { .. }));
        let is_result =
            |(_, token): &(usize, &Lexeme)| matches!(token.kind, Kind::Score(_) | Kind::Verdict(_));
        let Some((index, result)) = above().enumerate().filter(is_result).last() else { return 0 };
        let is_awaited =
            shape.phase != Phase::Closed && (result.is_star || shape.result == Some(Stated::InATag));
        let is_nearer_below = !next.opens_line
            || above().take(index + 1).any(|token| token.gap.separates())
            || shape.result == Some(Stated::BeforeTheMoves);
        let starts_moves = match next.kind {
            Kind::Number(number) => number.round == 1 && number.turn == Turn::Exactly(0),
            Kind::Word | Kind::OpenArray => true,
            _ => false,
        };
        if starts_moves && is_nearer_below && !is_awaited && !self.has_tag {
            return 0;
        }
        index + 1 + above().skip(index + 1).take_while(|token| !token.opens_line).count()
    }

    /// Takes out the first `count` tokens.
    pub fn release(&mut self, count: usize) -> VecDeque<Lexeme> {
        let mut released = core::mem::take(self).held;
        released.drain(count.min(released.len())..).for_each(|token| self.hold(token));
        self.paragraph = self.held.len();
        released
    }
}
