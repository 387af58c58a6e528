//! Lines to tokens.

use alloc::boxed::Box;
use alloc::string::String;

use super::brackets::{self, Enclosed, Search};
use super::first_token::first_token;
use super::line::{self, Context, LineKind};
use super::token::{Kind, Listener, Token};
use super::verdict::Verdict;
use super::{markup, plain, prose, words};
use crate::notation::place::Place;
use crate::notation::reader::decode::{Input, Line};
use crate::notation::{Dialect, RecordErrorKind};

/// What stands between two tokens, besides spaces and line breaks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gap {
    pub blank_line: bool,
    /// Or anything else that parts games as `-----` does.
    pub ruled_line: bool,
}

impl Gap {
    pub fn separates(self) -> bool {
        self.blank_line || self.ruled_line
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
            gap: Gap { blank_line: true, ruled_line: false },
            remark: None,
            cells_above: 0,
            comments: Search::default(),
            variations: Search::default(),
        }
    }

    #[inline]
    pub fn text(&self) -> &str {
        &self.line.text[self.start..self.end]
    }

    pub fn text_of<'a>(&'a self, lexeme: &'a Lexeme) -> &'a str {
        lexeme.kept_text.as_deref().unwrap_or_else(|| self.text())
    }

    #[inline]
    pub fn hand_over(&self, lexeme: Lexeme, game: &mut impl Listener) {
        if let Some(line) = lexeme.remark {
            game.take(Token::new(Kind::Remark, &line.text, line.place));
        }
        let text = lexeme.kept_text.as_deref().unwrap_or_else(|| self.text());
        match lexeme.kind {
            Kind::Word => game.take_word(text, lexeme.place),
            kind => game.take(Token::new(kind, text, lexeme.place)),
        }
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

    /// Nearly every token is a short word or number. This hands over the run of
    /// those that follows a word or a number, and tells whether the last is a number.
    #[inline]
    pub fn hand_over_plain_run(&mut self, game: &mut impl Listener) -> Option<bool> {
        let (text, line) = (self.line.text.as_str(), self.line.place.line);
        let column = self.counted.1 + characters(&text[self.counted.0..self.end]);
        let place = |offset: usize| Place { line, column: column + (offset - self.end) };
        let (mut end, mut is_number) = (self.end, None);
        loop {
            let start = end + plain::gap(&text.as_bytes()[end..]);
            let rest = &text.as_bytes()[start..];
            if let Some(length) = plain::word(rest) {
                (end, is_number) = (start + length, Some(false));
                game.take_word(&text[start..end], place(start));
            } else if let Some((number, length)) = plain::number(rest).filter(|_| self.dialect != Dialect::Qf)
            {
                (end, is_number) = (start + length, Some(true));
                game.take(Token::new(Kind::Number(number), &text[start..end], place(start)));
            } else {
                break;
            }
        }
        (self.counted, self.start, self.end) = ((end, place(end).column), end, end);
        is_number
    }

    pub fn next(&mut self, input: &mut Input, context: Context) -> Option<Lexeme> {
        let kind = loop {
            let rest = self.line.text[self.end..].trim_start_matches(words::is_separator);
            self.start = self.line.text.len() - rest.len();
            self.end = self.start;
            let found = match rest.as_bytes() {
                [] => self.next_line(input, context)?,
                bytes if plain::word(bytes).is_some() => self.taking(plain::word(bytes)?, Some(Kind::Word)),
                bytes if plain::number(bytes).is_some() && self.dialect != Dialect::Qf => {
                    let (number, length) = plain::number(bytes)?;
                    self.taking(length, Some(Kind::Number(number)))
                }
                [b'[' | b'`' | b'*', ..] if markup::length(rest).is_some() => {
                    self.gap.ruled_line |= markup::is_block_edge(rest);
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
                // It parts moves, but starts no line and no `//`.
                [b'/', ..]
                    if self.line_is_open
                        && !rest[1..].trim_start().starts_with('/')
                        && self.dialect != Dialect::Qf =>
                {
                    self.taking(1, None)
                }
                [b'n', b'u', b'l', b'l', ..] if self.is_null(context) => self.taking(4, Some(Kind::Null)),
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
        self.counted = (self.start, column + characters(&self.line.text[offset..self.start]));
        let place = Place { column: self.counted.1, ..self.line.place };
        Some(Lexeme {
            kind,
            place,
            gap: core::mem::take(&mut self.gap),
            opens_line,
            is_star: self.line.text.as_bytes()[self.start..self.end] == *b"*",
            kept_text: None,
            remark: self.remark.take(),
        })
    }

    /// Whether the next word is JSON's `null`, in an array or after one.
    fn is_null(&self, context: Context) -> bool {
        let (before, rest) = self.line.text.split_at(self.start);
        let is_word = rest[4..].chars().next().is_none_or(words::ends_word) && !self.is_quoted();
        is_word && (context == Context::Array || before.trim_end_matches([',', ' ']).ends_with(']'))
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
        let is_piece = self.line.is_cut;
        self.enter(line);
        self.line_is_open &= is_piece;
        if let Some(fault) = self.line.fault {
            self.line.text.clear();
            return Some(Some(Kind::Fault(fault.into())));
        } else if is_piece || plain::starts_with_tokens(self.line.text.as_bytes()) {
            return Some(None);
        }
        let (mut kind, length) = (None, self.line.text.len());
        (self.start, self.end) = (length, length);
        match line::classify(&self.line.text, self.dialect, context, input) {
            LineKind::Blank => self.gap.blank_line = true,
            LineKind::Ruled => self.gap.ruled_line = true,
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
        self.gap.ruled_line |= markup::is_block_edge(&self.line.text);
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

/// Quicker than `chars().count()` for the few bytes between two tokens.
#[inline]
fn characters(text: &str) -> usize {
    text.bytes().filter(|byte| !matches!(byte, 0x80..0xc0)).count()
}
