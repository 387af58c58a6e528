//! Lines to tokens.

use alloc::boxed::Box;
use alloc::string::String;

use super::brackets::{self, Enclosed, Search};
use super::line::{self, Context, LineKind};
use super::number::MoveNumber;
use super::token::{Kind, Listener, Token};
use super::verdict::Verdict;
use super::word::first_token;
use super::{markup, prose, words};
use crate::notation::place::Place;
use crate::notation::reader::decode::{Input, Line};
use crate::notation::{Dialect, RecordErrorKind};

/// What stands between two tokens, besides spaces and line breaks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gap {
    pub blank_line: bool,
    pub rule: bool,
}

impl Gap {
    pub fn separates(self) -> bool {
        self.blank_line || self.rule
    }
}

/// A token, and how it stands to the one before.
#[derive(Debug)]
pub(super) struct Lexeme {
    pub kind: Kind,
    pub place: Place,
    pub gap: Gap,
    /// Only comments stand before it in its line.
    pub opens_line: bool,
    /// It is `*`, which ends a game and never heads one.
    pub is_star: bool,
    /// Its text, once it has to outlast the lexer's line.
    pub kept_text: Option<String>,
    /// A remark above it that seems to state a rule. It has no bearing on where games end.
    remark: Option<Box<Line>>,
}

pub(super) struct Lexer {
    dialect: Dialect,
    line: Line,
    /// The last token is `line.text[start..end]`.
    start: usize,
    end: usize,
    /// An offset and its column, so that no line is counted twice.
    counted: (usize, usize),
    /// Whether the line has had a token other than a comment.
    line_is_open: bool,
    gap: Gap,
    remark: Option<Box<Line>>,
    cells_above: usize,
    comments: Search,
    variations: Search,
}

impl Lexer {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            line: Line::default(),
            start: 0,
            end: 0,
            counted: (0, 1),
            line_is_open: false,
            gap: Gap { blank_line: true, rule: false },
            remark: None,
            cells_above: 0,
            comments: Search::default(),
            variations: Search::default(),
        }
    }

    pub fn text(&self) -> &str {
        &self.line.text[self.start..self.end]
    }

    pub fn text_of<'a>(&'a self, lexeme: &'a Lexeme) -> &'a str {
        lexeme.kept_text.as_deref().unwrap_or_else(|| self.text())
    }

    pub fn hand_over(&self, lexeme: Lexeme, game: &mut impl Listener) {
        if let Some(line) = lexeme.remark {
            game.take(Token { kind: Kind::Remark, text: &line.text, place: line.place });
        }
        let text = lexeme.kept_text.as_deref().unwrap_or_else(|| self.text());
        game.take(Token { kind: lexeme.kind, text, place: lexeme.place });
    }

    /// The line from the last token on.
    pub fn rest_of_line(&self) -> &str {
        &self.line.text[self.start..]
    }

    pub fn is_quoted(&self) -> bool {
        self.line.text[..self.start].ends_with(words::is_quote)
    }

    /// How many cells the line above had, if it was a row of single words.
    pub fn cells_above(&self) -> usize {
        self.cells_above
    }

    /// Nearly every token is a short word or number between two spaces. This hands over the run of
    /// those that follows a word or a number, and tells whether the last is a number.
    #[inline]
    pub fn hand_over_plain_run(&mut self, game: &mut impl Listener) -> Option<bool> {
        let text = self.line.text.as_str();
        let mut place =
            Place { column: self.counted.1, ..self.line.place }.after(&text[self.counted.0..self.end]);
        let (mut end, mut is_number) = (self.end, None);
        loop {
            let (length, round) = match text.as_bytes()[end..] {
                [b' ', b'a'..=b'z', b'0'..=b'9', b' ', ..] => (2, None),
                [b' ', b'a'..=b'z', b'0'..=b'9', b'a'..=b'z', b' ', ..] => (3, None),
                [b' ', units @ b'1'..=b'9', b'.', b' ', b'a'..=b'z', ..] => (2, Some(units - b'0')),
                [b' ', tens @ b'1'..=b'9', units @ b'0'..=b'9', b'.', b' ', b'a'..=b'z', ..] => {
                    (3, Some((tens - b'0') * 10 + (units - b'0')))
                }
                _ => break,
            };
            let word = &text[end + 1..end + 1 + length];
            place.column += 1;
            match round {
                None => game.take_word(word, place),
                Some(_) if self.dialect == Dialect::Qf => game.take_word(word, place),
                Some(round) => {
                    game.take(Token { kind: Kind::Number(MoveNumber::plain(round)), text: word, place })
                }
            }
            (end, place.column, is_number) = (end + 1 + length, place.column + length, Some(round.is_some()));
        }
        (self.start, self.end, self.counted) = (end, end, (end, place.column));
        is_number
    }

    pub fn next(&mut self, input: &mut Input, context: Context) -> Option<Lexeme> {
        let kind = loop {
            let rest = self.line.text[self.end..].trim_start_matches(words::is_separator);
            self.start = self.line.text.len() - rest.len();
            self.end = self.start;
            let found = match rest.as_bytes() {
                [] => self.next_line(input, context)?,
                [b'[' | b'`' | b'*', ..] if markup::length(rest).is_some() => {
                    self.gap.rule |= markup::is_block_edge(rest);
                    self.taking(markup::length(rest).unwrap_or(1), None)
                }
                [b'{', ..] => {
                    let found =
                        self.comments.comment(&rest[1..], self.line.place.line, self.start_is_bare(), input);
                    Some(self.enclosed(found, input))
                }
                [b'(', ..] if Verdict::parse(rest).is_none() => {
                    let found = self.variations.variation(rest, self.line.place.line, input);
                    Some(self.enclosed(found, input))
                }
                [b'[', ..] => {
                    let (kind, length) = brackets::square(rest);
                    self.taking(length, Some(kind))
                }
                [b']', ..] => self.taking(1, Some(Kind::CloseArray)),
                [b'#'] | [b'#', b' ' | b'\t', ..] => self.taking(rest.len(), None),
                _ => {
                    let (kind, length) = first_token(rest, self.dialect);
                    self.taking(length, kind)
                }
            };
            if let Some(kind) = found {
                break kind;
            }
        };
        let opens_line = !self.line_is_open;
        self.line_is_open |= !matches!(kind, Kind::Comment(_));
        let (offset, column) = self.counted;
        self.counted = (self.start, column + self.line.text[offset..self.start].chars().count());
        let place = Place { column: self.counted.1, ..self.line.place };
        Some(Lexeme {
            kind,
            place,
            gap: core::mem::take(&mut self.gap),
            opens_line,
            is_star: self.text() == "*",
            kept_text: None,
            remark: self.remark.take(),
        })
    }

    /// Whether only a margin or an array's bracket stands before the token in its line.
    fn start_is_bare(&self) -> bool {
        const WIDEST: usize = 64;
        self.start <= WIDEST
            && matches!(markup::without_margin(&self.line.text[..self.start]).trim_end(), "" | "[")
    }

    fn taking<T>(&mut self, bytes: usize, token: T) -> T {
        self.end = self.start + bytes;
        token
    }

    /// `None` at the end of the input. Otherwise the token that the line starts with, if that is known.
    fn next_line(&mut self, input: &mut Input, context: Context) -> Option<Option<Kind>> {
        let line = input.next()?;
        self.cells_above = line::cells(&self.line.text);
        self.enter(line);
        self.line_is_open &= self.line.is_piece;
        if let Some(fault) = self.line.fault {
            self.line.text.clear();
            return Some(Some(Kind::Fault(fault.into())));
        } else if self.line.is_piece {
            return Some(None);
        }
        let (mut kind, length) = (None, self.line.text.len());
        (self.start, self.end) = (length, length);
        match line::classify(&self.line.text, self.dialect, context, input) {
            LineKind::Blank => self.gap.blank_line = true,
            LineKind::Rule => self.gap.rule = true,
            LineKind::Remark => {
                if prose::settings(&self.line.text).next().is_some() && self.remark.is_none() {
                    self.remark = Some(Box::new(self.line.clone()));
                }
            }
            LineKind::Tokens(offset) => (self.start, self.end) = (offset, offset),
            LineKind::StartsWith(first, start, end) => {
                (kind, self.start, self.end) = (Some(first), start, end)
            }
        }
        self.gap.rule |= markup::is_block_edge(&self.line.text);
        Some(kind)
    }

    fn enter(&mut self, line: Line) {
        (self.start, self.end, self.counted) = (0, 0, (0, line.place.column));
        self.line = line;
    }

    fn enclosed(&mut self, found: Result<Enclosed, RecordErrorKind>, input: &mut Input) -> Kind {
        let Enclosed { kind, lines_on, after } =
            found.unwrap_or_else(|fault| Enclosed { kind: Kind::Fault(fault.into()), lines_on: 0, after: 0 });
        if let Some(last) = (0..lines_on).filter_map(|_| input.next()).last() {
            self.enter(last);
        }
        self.end = self.line.text.len() - after;
        kind
    }
}
