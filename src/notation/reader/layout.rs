//! How one game is told from the next. `docs/records.md` states these rules for users.

use super::lexer::{Lexer, Token};
use super::lines::Source;
use super::numbering::{MoveNumber, Numbering};
use super::words;
use crate::notation::RecordErrorKind;
use crate::notation::score::Score;

/// The shape of a game so far, whether or not it is legal.
#[derive(Default)]
pub(super) struct Layout {
    pub has_tags: bool,
    pub has_words: bool,
    has_numbers: bool,
    ends_with_number: bool,
    pub is_in_array: bool,
    /// Its result or its `]` has been read.
    pub is_closed: bool,
}

impl Layout {
    /// Whether there is more to it than tags, a title and comments.
    pub fn has_body(&self) -> bool {
        self.has_words || self.has_numbers || self.is_closed
    }

    #[inline]
    pub fn note(&mut self, token: &Token) {
        match token {
            Token::Tag(_) | Token::Fault(RecordErrorKind::TagSyntax) => self.has_tags = true,
            Token::Word | Token::Fault(_) => (self.has_words, self.ends_with_number) = (true, false),
            Token::Number(_) => (self.has_numbers, self.ends_with_number) = (true, true),
            Token::Score(_) => self.is_closed = true,
            Token::OpenArray => self.is_in_array = true,
            Token::CloseArray => self.is_closed |= core::mem::take(&mut self.is_in_array),
            Token::Comment(_) | Token::Title => {}
        }
    }

    /// Whether `token` belongs to the next game. `numbering` is absent if the moves have not begun.
    #[inline]
    pub fn is_ended_by(
        &self,
        token: &Token,
        lexer: &Lexer<impl Source>,
        numbering: Option<&Numbering>,
        is_won: bool,
    ) -> bool {
        if !self.has_body() {
            return false;
        }
        match token {
            Token::Tag(_) | Token::Title | Token::OpenArray => true,
            _ if !lexer.opens_line() => false,
            Token::CloseArray => false,
            Token::Comment(_) | Token::Fault(RecordErrorKind::TagSyntax) => true,
            _ if self.is_in_array => !lexer.is_quoted(),
            _ if self.is_closed => true,
            Token::Score(_) => false,
            Token::Number(number) => numbering.is_none_or(|numbering| numbering.is_restarted_by(*number)),
            _ if self.has_tags && !lexer.follows_blank_line() => false,
            Token::Fault(_) => true,
            Token::Word => {
                let room = numbering.map_or(0, |numbering| numbering.left_in_round(self.ends_with_number));
                !self.has_numbers || is_won || moves_before_a_number(lexer.rest_of_line()).nth(room).is_some()
            }
        }
    }
}

/// A numbered game that was wrapped in mid-round has only the rest of that round before a number.
fn moves_before_a_number(line: &str) -> impl Iterator<Item = &str> {
    let uncommented = line.split('{').enumerate().map(|(index, part)| match index {
        0 => part,
        _ => part.split_once('}').map_or("", |(_, after)| after),
    });
    uncommented.flat_map(words::of).filter(|word| !words::without_marks(word).is_empty()).take_while(|word| {
        MoveNumber::split_off(word).is_none() && Score::parse(word).is_none() && !word.starts_with('#')
    })
}
