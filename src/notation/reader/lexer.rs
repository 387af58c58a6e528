//! Lines to tokens.

use alloc::collections::VecDeque;
use alloc::string::String;

use super::lines::{Line, Lines, Source};
use super::numbering::MoveNumber;
use super::{title, words};
use crate::notation::error::Spot;
use crate::notation::escape::unescape_until;
use crate::notation::score::Score;
use crate::notation::{Dialect, RecordErrorKind, limits, tags};

/// The text of a word or a title is [`Lexer::text`].
pub(super) enum Token {
    Word,
    Number(MoveNumber),
    Score(Score),
    Comment(String),
    /// Its value. Its name is [`Lexer::tag_name`].
    Tag(String),
    Title,
    OpenArray,
    CloseArray,
    Fault(RecordErrorKind),
}

pub(super) struct Lexer<S> {
    dialect: Dialect,
    lines: Lines<S>,
    /// Lines that were searched for the end of a comment.
    read_ahead: VecDeque<Line>,
    line: String,
    line_number: usize,
    /// The last token is `line[start..end]`.
    start: usize,
    end: usize,
    /// An offset and the characters before it, so that no line is counted twice.
    counted: (usize, usize),
    /// Whether the line has had a token other than a comment.
    line_is_open: bool,
    opens_line: bool,
    follows_blank_line: bool,
}

impl<S: Source> Lexer<S> {
    pub fn new(source: S, dialect: Dialect) -> Self {
        Self {
            dialect,
            lines: Lines::new(source),
            read_ahead: VecDeque::new(),
            line: String::new(),
            line_number: 0,
            start: 0,
            end: 0,
            counted: (0, 0),
            line_is_open: false,
            opens_line: true,
            follows_blank_line: true,
        }
    }

    #[inline]
    pub fn text(&self) -> &str {
        &self.line[self.start..self.end]
    }

    /// The line from the last token on.
    pub fn rest_of_line(&self) -> &str {
        &self.line[self.start..]
    }

    pub fn tag_name(&self) -> &str {
        let text = self.text().trim_start_matches('[').trim_start();
        &text[..tags::name_length(text)]
    }

    /// Whether only comments stand before the last token in its line.
    #[inline]
    pub fn opens_line(&self) -> bool {
        self.opens_line
    }

    pub fn follows_blank_line(&self) -> bool {
        self.follows_blank_line
    }

    pub fn is_quoted(&self) -> bool {
        self.line[..self.start].ends_with(words::is_quote)
    }

    pub fn spot(&mut self) -> Spot {
        let (offset, characters) = self.counted;
        self.counted = (self.start, characters + self.line[offset..self.start].chars().count());
        Spot::new(self.line_number, self.counted.1 + 1, self.text())
    }

    #[inline]
    pub fn next_token(&mut self) -> Option<Token> {
        self.follows_blank_line &= !self.line_is_open;
        if self.line_is_open
            && let Some(length) = words::plain_word_after_a_space(&self.line.as_bytes()[self.end..])
        {
            (self.start, self.opens_line) = (self.end + 1, false);
            return Some(self.taking(length, Token::Word));
        }
        let token = loop {
            let rest = self.line[self.end..].trim_start_matches(words::is_separator);
            self.start = self.line.len() - rest.len();
            self.end = self.start;
            let found = match rest.as_bytes() {
                [] => self.next_line()?,
                [b'{', ..] => Some(self.comment()),
                [b'[', ..] => Some(self.bracket()),
                [b']', ..] => Some(self.taking(1, Token::CloseArray)),
                [b'#'] | [b'#', b' ' | b'\t', ..] => self.taking(rest.len(), None),
                _ => self.word(),
            };
            if let Some(token) = found {
                break token;
            }
        };
        self.opens_line = !self.line_is_open;
        self.line_is_open |= !matches!(token, Token::Comment(_));
        Some(token)
    }

    #[inline]
    fn taking<T>(&mut self, bytes: usize, token: T) -> T {
        self.end = self.start + bytes;
        token
    }

    /// `None` at the end of the input. Otherwise a token, if the whole line is one.
    fn next_line(&mut self) -> Option<Option<Token>> {
        let line = self.read_ahead.pop_front().or_else(|| self.lines.next())?;
        let fault = line.as_ref().err().copied();
        self.enter(line.unwrap_or_default(), 1);
        self.line_is_open = false;
        if let Some(kind) = fault {
            return Some(Some(Token::Fault(kind)));
        }
        let text = self.line.trim_start_matches(words::is_separator);
        self.follows_blank_line |= text.is_empty();
        self.start = self.line.len() - text.len();
        let is_title = || !text.starts_with(['[', '{']) && title::is_title(text, self.dialect);
        Some(match words::is_remark(text) {
            true => self.taking(text.len(), None),
            false if is_title() => {
                self.taking(text.trim_end_matches(words::is_separator).len(), Some(Token::Title))
            }
            false => self.taking(0, None),
        })
    }

    fn enter(&mut self, line: String, lines_on: usize) {
        self.line = line;
        self.line_number += lines_on;
        (self.start, self.end, self.counted) = (0, 0, (0, 0));
    }

    /// `None` for marks that stand alone.
    #[inline]
    fn word(&mut self) -> Option<Token> {
        let rest = &self.line[self.start..];
        let word = &rest[..rest.find(words::ends_word).unwrap_or(rest.len())];
        let (length, token) = match word.as_bytes() {
            _ if word.len() > limits::TOKEN_BYTES => {
                (word.len(), Token::Fault(RecordErrorKind::TokenTooLong))
            }
            [first, ..] if first.is_ascii_alphabetic() || self.dialect == Dialect::Qf => {
                (word.len(), Token::Word)
            }
            _ if words::without_marks(word).is_empty() => return self.taking(word.len(), None),
            _ => match (Score::parse(words::without_marks(word)), MoveNumber::split_off(word)) {
                (Some(score), _) => (word.len(), Token::Score(score)),
                (_, Some((number, length)))
                    if ["..", "…"].iter().any(|dots| rest[length..].trim_start().starts_with(dots)) =>
                {
                    (length, Token::Number(number.later()))
                }
                (_, Some((number, length))) => (length, Token::Number(number)),
                _ => (word.len(), Token::Word),
            },
        };
        self.taking(length, Some(token))
    }

    /// A tag, or the start of an array.
    fn bracket(&mut self) -> Token {
        let rest = &self.line[self.start..];
        let (name, after_name) = {
            let inside = rest[1..].trim_start();
            inside.split_at(tags::name_length(inside))
        };
        let Some(quoted) = after_name.trim_start().strip_prefix(['"', '“']).filter(|_| !name.is_empty())
        else {
            return match title::is_prose(name) && !words::is_pass(name) {
                true => self.taking(rest.len(), Token::Fault(RecordErrorKind::TagSyntax)),
                false => self.taking(1, Token::OpenArray),
            };
        };
        let closing = if after_name.trim_start().starts_with('"') { '"' } else { '”' };
        let mut value = String::new();
        let after_value = unescape_until(quoted, &[closing], &mut value)
            .map(|offset| &quoted[offset + closing.len_utf8()..]);
        match after_value.and_then(|after| after.trim_start().strip_prefix(']')) {
            Some(after) => self.taking(rest.len() - after.len(), Token::Tag(value)),
            None => self.taking(rest.len(), Token::Fault(RecordErrorKind::TagSyntax)),
        }
    }

    /// A comment may run over lines. One that meets another `{` first is not closed, and then the
    /// lines after it are read as if it were not there.
    fn comment(&mut self) -> Token {
        const BRACES: &[char] = &['{', '}'];
        let mut text = String::new();
        let mut line = &self.line[self.start + 1..];
        let mut lines_on = 0;
        let mut is_blank = true;
        let after = loop {
            if is_blank && words::opens_other_format(line) {
                return self.taking(self.line.len() - self.start, Token::Fault(RecordErrorKind::OtherFormat));
            }
            is_blank &= line.trim().is_empty();
            if let Some(offset) = unescape_until(line, BRACES, &mut text) {
                break line[offset..].strip_prefix('}').map(str::len);
            }
            text.push('\n');
            if text.len() > limits::GAME_TEXT_BYTES {
                break None;
            }
            if lines_on == self.read_ahead.len() {
                self.read_ahead.extend(self.lines.next());
            }
            match self.read_ahead.get(lines_on) {
                Some(Ok(next)) => (line, lines_on) = (next, lines_on + 1),
                _ => break None,
            }
        };
        let Some(after) = after else {
            return self.taking(self.line.len() - self.start, Token::Fault(RecordErrorKind::UnclosedComment));
        };
        let last = self.read_ahead.drain(..lines_on).next_back();
        if let Some(Ok(last)) = last {
            self.enter(last, lines_on);
        }
        self.taking(self.line.len() - after - self.start, Token::Comment(text))
    }
}
