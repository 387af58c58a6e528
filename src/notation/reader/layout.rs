//! How one game is told from the next. `docs/records.md` states these rules for users.

use super::lexer::{Lexer, Token};
use super::lines::Source;
use super::numbering::MoveNumber;
use super::replay::Replay;
use super::words;
use crate::notation::RecordErrorKind;
use crate::notation::score::Score;

/// The shape of a game so far, whether or not it is legal.
#[derive(Default)]
pub(super) struct Layout {
    pub has_tags: bool,
    pub has_words: bool,
    /// A tag had no blank line before it, so the file is not double-spaced.
    has_close_tags: bool,
    starts_with_number: bool,
    ends_with_number: bool,
    pub is_in_array: bool,
    /// Its result or its `]` has been read.
    pub is_closed: bool,
}

impl Layout {
    /// Whether there is more to it than tags, a title and comments.
    pub fn has_body(&self) -> bool {
        self.has_words || self.starts_with_number || self.is_closed
    }

    #[inline]
    pub fn note(&mut self, token: &Token, lexer: &Lexer<impl Source>) {
        match token {
            Token::Tag(_) | Token::Fault(RecordErrorKind::TagSyntax) => {
                self.has_tags = true;
                self.has_close_tags |= !lexer.follows_blank_line();
            }
            Token::Word | Token::Fault(_) => (self.has_words, self.ends_with_number) = (true, false),
            Token::Number(_) => {
                self.starts_with_number |= !self.has_words;
                self.ends_with_number = true;
            }
            Token::Score(_) => self.is_closed = true,
            Token::OpenArray => self.is_in_array = true,
            Token::CloseArray => self.is_closed |= core::mem::take(&mut self.is_in_array),
            Token::Comment(_) | Token::Title => {}
        }
    }

    /// Whether `token` belongs to the next game. `replay` is absent if the moves have not begun.
    #[inline]
    pub fn is_ended_by(&self, token: &Token, lexer: &Lexer<impl Source>, replay: Option<&Replay>) -> bool {
        if !self.has_body() {
            return matches!(token, Token::Tag(_)) && self.has_close_tags && lexer.follows_blank_line();
        }
        match token {
            Token::Tag(_) | Token::Title | Token::OpenArray => true,
            _ if !lexer.opens_line() => false,
            Token::CloseArray => false,
            Token::Comment(_) | Token::Fault(RecordErrorKind::TagSyntax) => true,
            _ if self.is_in_array => !lexer.is_quoted(),
            _ if self.is_closed => true,
            Token::Score(_) => false,
            Token::Number(number) => replay.is_none_or(|replay| replay.numbering.is_restarted_by(*number)),
            _ if self.has_tags && !lexer.follows_blank_line() => false,
            Token::Fault(_) => true,
            Token::Word => {
                !replay.is_some_and(|replay| self.starts_with_number && self.was_wrapped(replay, lexer))
            }
        }
    }

    /// Whether a line that starts with no number goes on with this numbered game.
    fn was_wrapped(&self, replay: &Replay, lexer: &Lexer<impl Source>) -> bool {
        let room = replay.numbering.left_in_round(self.ends_with_number);
        let finishes_round = moves_before_a_number(lexer.rest_of_line()).nth(room).is_none();
        // Games hardly ever open with a wall, yet as a new game such a line would be legal.
        let opens_with_wall = !lexer.follows_blank_line() && replay.is_wall(lexer.text());
        replay.history.state().winner().is_none() && (finishes_round || opens_with_wall)
    }
}

fn moves_before_a_number(line: &str) -> impl Iterator<Item = &str> {
    let uncommented = line.split('{').enumerate().map(|(index, part)| match index {
        0 => part,
        _ => part.split_once('}').map_or("", |(_, after)| after),
    });
    uncommented.flat_map(words::of).filter(|word| !words::without_marks(word).is_empty()).take_while(|word| {
        MoveNumber::split_off(word).is_none() && Score::parse(word).is_none() && !word.starts_with('#')
    })
}
