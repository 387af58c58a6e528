//! The third stage: text to tokens, and tokens to games.
//!
//! Boundaries come from syntax. Where that is not enough, it asks [`Listener::outlook`]. Moves are *bare*
//! if they have no numbers.

mod array;
mod brackets;
mod first_token;
mod interlude;
mod lexer;
mod line;
pub(super) mod markup;
mod number;
mod plain;
pub(super) mod prose;
mod shape;
mod token;
mod verdict;
pub(super) mod words;

use alloc::collections::VecDeque;

use self::array::Array;
use self::interlude::Interlude;
use self::lexer::{Lexeme, Lexer};
use self::line::Context;
pub(super) use self::number::{MoveNumber, Turn};
use self::shape::{Between, Clues, Phase, Shape, Stated, Tags, is_tag};
pub(super) use self::token::{Kind, Listener, Outlook, Token};
pub(super) use self::verdict::{Loser, Verdict};
use super::decode::Input;
use crate::notation::error::{Fault, Hint};
use crate::notation::place::{Place, Spot};
use crate::notation::{Dialect, Layout, RecordErrorKind, RecordWarningKind};

/// Hands over all of the input as the moves of one game.
#[cfg(feature = "containers")]
pub(super) fn one_game(input: &mut Input, dialect: Dialect, game: &mut impl Listener) {
    let mut lexer = Lexer::new(dialect);
    while let Some(token) = lexer.next(input, Context::Field) {
        lexer.hand_over(token, game);
        lexer.hand_over_plain_run(game);
    }
}

/// How a game stands to the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Seam {
    /// The text says that one ends and the other begins.
    #[default]
    Marked,
    /// Only a line break, prose, or the end of a string parts their moves.
    Faint,
}

/// Deals the tokens of plain text out to games.
pub(super) struct Segmenter {
    dialect: Dialect,
    layout: Option<Layout>,
    lexer: Lexer,
    /// Tokens that were read with the last game, and belong to a later one.
    waiting: VecDeque<Lexeme>,
    array: Option<Array>,
    /// That of the next game.
    seam: Seam,
    /// The last game had no tags, and those of the next begin straight below it.
    tags_touch_above: bool,
}

/// One game under way.
#[derive(Default)]
struct Segment {
    shape: Shape,
    interlude: Interlude,
    between: Between,
    /// A result before the moves that may not be theirs, if a blank line follows it.
    early_result: Option<(Place, Kind)>,
}

impl Segmenter {
    pub fn new(dialect: Dialect, layout: Option<Layout>) -> Self {
        Self {
            dialect,
            layout,
            lexer: Lexer::new(dialect),
            waiting: VecDeque::new(),
            array: None,
            seam: Seam::Marked,
            tags_touch_above: false,
        }
    }

    /// Where the next game begins, if that has been seen.
    pub fn next_spot(&self) -> Option<Spot> {
        self.waiting.front().map(|token| Spot::new(token.place, self.lexer.text_of(token)))
    }

    /// Hands over the tokens of the next game, of which there are none at the end of the input.
    pub fn next_game(&mut self, input: &mut Input, game: &mut impl Listener) -> Seam {
        let (mut segment, seam) = (Segment::default(), core::mem::take(&mut self.seam));
        let next = loop {
            let context = match segment.shape.phase {
                _ if self.array.is_some() => Context::Array,
                Phase::Numbered => Context::NumberedGame,
                _ => Context::BetweenGames,
            };
            let Some(token) = self.waiting.pop_front().or_else(|| self.lexer.next(input, context)) else {
                let owed = segment.interlude.owed_at_a_break(&segment.shape, true);
                self.release(owed, &mut segment, game);
                break None;
            };
            // The rest of such a line may never end, so the refusal does not wait for it.
            let is_endless =
                matches!(token.kind, Kind::Fault(Fault { kind: RecordErrorKind::LineTooLong, .. }));
            match self.place(token, &mut segment, game) {
                None if !is_endless => {}
                next => break next,
            }
        };
        self.close(&mut segment, next, game);
        seam
    }

    /// Gives the token back if it belongs to the next game.
    fn place(
        &mut self,
        mut token: Lexeme,
        segment: &mut Segment,
        game: &mut impl Listener,
    ) -> Option<Lexeme> {
        segment.between.gap.blank_line |= token.gap.blank_line;
        segment.between.gap.ruled_line |= token.gap.ruled_line;
        if token.kind == Kind::Null {
            if !self.array.is_some_and(Array::holds_moves) {
                return None;
            }
            token.kind = Kind::Word;
        }
        if segment.shape.phase == Phase::Preamble {
            return self.place_in_preamble(token, segment, game);
        }
        if token.gap.separates() {
            let owed = segment.interlude.owed_at_a_break(&segment.shape, false);
            self.release(owed, segment, game);
            if segment.interlude.ends_game() {
                return Some(token);
            }
        }
        if segment.interlude.admits(&token, &segment.shape) {
            segment.between.prose |= matches!(token.kind, Kind::Prose | Kind::Heading);
            segment.between.heading |= token.kind == Kind::Heading;
            token.kept_text.get_or_insert_with(|| self.lexer.text().into());
            segment.interlude.hold(token);
            return None;
        }
        if !segment.interlude.is_empty() {
            let owed = segment.interlude.owed_before(&token, &segment.shape);
            self.release(owed, segment, game);
        }
        if segment.interlude.ends_game() || self.starts_next_game(&mut token, segment, game) {
            return Some(token);
        }
        self.release(segment.interlude.len(), segment, game);
        self.hand_over(token, segment, game);
        segment.between = Between::default();
        None
    }

    fn place_in_preamble(
        &mut self,
        token: Lexeme,
        segment: &mut Segment,
        game: &mut impl Listener,
    ) -> Option<Lexeme> {
        let is_score = |kind: &Kind| matches!(kind, Kind::Score(_));
        let is_second_score = is_score(&token.kind)
            && token.opens_line
            && segment.early_result.as_ref().is_some_and(|(_, kind)| is_score(kind));
        if is_second_score || segment.shape.preamble_is_ended_by(&token, segment.between) {
            return Some(token);
        }
        let is_result = match &token.kind {
            Kind::Score(_) | Kind::Verdict(_) => !token.is_star && segment.shape.tags == Tags::None,
            kind => self.tags_touch_above && shape::is_outcome(kind),
        };
        if token.gap.separates()
            && let Some((place, _)) = segment.early_result
        {
            doubt_result(place, game);
        }
        if is_result {
            segment.early_result = Some((token.place, token.kind.clone()));
        }
        let is_comment = matches!(token.kind, Kind::Comment(_));
        self.hand_over(token, segment, game);
        if !is_comment {
            segment.between = Between::default();
        }
        None
    }

    fn starts_next_game(&mut self, token: &mut Lexeme, segment: &Segment, game: &impl Listener) -> bool {
        let Segment { shape, between, .. } = segment;
        let clues = Clues { dialect: self.dialect, layout: self.layout, lexer: &self.lexer, game };
        let starts = match (&token.kind, &mut self.array) {
            (Kind::Tag { .. } | Kind::OpenArray, _) => true,
            (Kind::CloseArray, array) => array.is_none() && between.prose,
            (Kind::Label, _) => {
                // `Better: e3h`, under a game, is no game.
                let is_aside = !(shape.has_label
                    || between.gap.separates()
                    || between.prose
                    || prose::is_heading(self.lexer.text()));
                if is_aside {
                    token.kind = Kind::Fault(Fault {
                        kind: RecordErrorKind::NotAMove(self.dialect),
                        hint: Some(Hint::Title),
                    });
                }
                true
            }
            (Kind::Word | Kind::Number(_), Some(array)) if self.lexer.is_quoted() => {
                array.starts_game(token, &clues)
            }
            _ if !token.opens_line => false,
            (Kind::Comment(_) | Kind::Prose | Kind::Heading | Kind::Score(_) | Kind::Verdict(_), _) => true,
            (kind, _) if is_tag(kind) => true,
            (_, Some(_)) => !self.lexer.is_quoted(),
            _ => shape.is_ended_by(token, *between, &clues),
        };
        let is_marked = shape.phase == Phase::Closed || between.gap.separates() || between.heading;
        let is_bare = matches!(token.kind, Kind::Word)
            || matches!(token.kind, Kind::Label) && !prose::is_heading(self.lexer.text());
        if starts && is_bare && !is_marked && self.layout.is_none() {
            self.seam = Seam::Faint;
        }
        starts
    }

    /// Hands over the first `count` tokens of the interlude.
    fn release(&mut self, count: usize, segment: &mut Segment, game: &mut impl Listener) {
        if count == 0 {
            return;
        }
        for held in segment.interlude.release(count) {
            self.hand_over(held, segment, game);
        }
    }

    fn hand_over(&mut self, token: Lexeme, segment: &mut Segment, game: &mut impl Listener) {
        segment.shape.note(&token, segment.between);
        let is_move_text = matches!(token.kind, Kind::Word | Kind::Number(_));
        match (&token.kind, &mut self.array) {
            (Kind::OpenArray, array) => *array = Some(Array::new(token.place)),
            (Kind::CloseArray, None) => return,
            (Kind::CloseArray, array) => {
                *array = None;
                (segment.shape.phase, segment.shape.has_moves) = (Phase::Closed, true);
            }
            (_, Some(array)) => array.note(&token),
            (_, None) => {}
        }
        self.lexer.hand_over(token, game);
        if is_move_text && self.array.is_none_or(Array::is_one_game) {
            let shape = &mut segment.shape;
            shape.ends_with_number = self.lexer.hand_over_plain_run(game).unwrap_or(shape.ends_with_number);
        }
    }

    /// Ends a game, and keeps what was read past it.
    fn close(&mut self, segment: &mut Segment, next: Option<Lexeme>, game: &mut impl Listener) {
        let is_next_string = self.lexer.is_quoted()
            && next.as_ref().is_some_and(|next| matches!(next.kind, Kind::Word | Kind::Number(_)));
        if let Some(array) = self.array.take_if(|_| !is_next_string) {
            game.take(Token::new(Kind::Fault(RecordErrorKind::UnclosedArray.into()), "[", array.place));
        }
        if let (Some((place, Kind::Score(_))), Phase::Preamble) = (&segment.early_result, segment.shape.phase)
        {
            doubt_result(*place, game);
        }
        next.into_iter().for_each(|token| self.waiting.push_front(token));
        if !segment.interlude.is_empty() {
            let held = segment.interlude.release(segment.interlude.len());
            held.into_iter().rev().for_each(|token| self.waiting.push_front(token));
        }
        let is_bare = segment.shape.tags == Tags::None && segment.shape.result != Some(Stated::AfterTheMoves);
        self.tags_touch_above = is_bare
            && self.waiting.front().is_some_and(|first| is_tag(&first.kind) && !first.gap.separates());
    }
}

fn doubt_result(place: Place, game: &mut impl Listener) {
    game.take(Token::new(Kind::Doubt(RecordWarningKind::UnclearResult), "", place));
}
