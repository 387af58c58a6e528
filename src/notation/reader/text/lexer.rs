//! Lines to tokens.

use alloc::boxed::Box;
use alloc::string::String;

use super::brackets::{self, Search};
use super::line::{self, Context, Gap};
use super::{Kind, MoveNumber, Token, Verdict, markup, prose, words};
use crate::notation::place::Place;
use crate::notation::reader::decode::{Input, Line};
use crate::notation::score::Score;
use crate::notation::{Dialect, RecordErrorKind, limits};

/// A token, and how it stands to the one before.
pub struct Lexeme {
    pub token: Token,
    pub gap: Gap,
    /// Only comments stand before it in its line.
    pub opens_line: bool,
    /// A remark above it that seems to state a rule. It has no bearing on where games end.
    pub remark: Option<Box<Token>>,
}

#[derive(Default)]
pub struct Lexer {
    dialect: Dialect,
    line: Line,
    /// The last token is `line.text[start..end]`.
    start: usize,
    end: usize,
    /// An offset and the characters before it, so that no line is counted twice.
    counted: (usize, usize),
    /// Whether the line has had a token other than a comment.
    line_is_open: bool,
    /// How many cells the line above had, if it was a row of single words.
    pub cells_above: usize,
    /// The text of a token that is done with, to save an allocation.
    pub spare: String,
    comments: Search,
    asides: Search,
}

impl Lexer {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, ..Self::default() }
    }

    /// The line from the last token on.
    pub fn rest_of_line(&self) -> &str {
        &self.line.text[self.start..]
    }

    pub fn is_quoted(&self) -> bool {
        self.line.text[..self.start].ends_with(words::is_quote)
    }

    /// Nearly every token is a short word or number in ASCII. This is a short cut through the run of those
    /// that follows the last token, and it tells whether the last of them is a number.
    #[inline]
    pub fn plain_run(&mut self, mut take: impl FnMut(Option<MoveNumber>, &str, Place)) -> Option<bool> {
        let (first, from, dialect) = (self.place_of(self.end), self.end, self.dialect);
        let (text, bytes, mut end, mut is_number) = (&*self.line.text, self.line.text.as_bytes(), from, None);
        loop {
            let start = end + bytes[end..].iter().take_while(|&&it| words::is_plain_separator(it)).count();
            let place = Place { column: first.column + (start - from), ..first };
            if let Some(length) = words::plain_word(&bytes[start..]) {
                (end, is_number) = (start + length, Some(false));
                take(None, &text[start..end], place);
            } else if let Some((number, length)) = words::plain_number(&bytes[start..], dialect) {
                (end, is_number) = (start + length, Some(true));
                take(Some(number), &text[start..end], place);
            } else {
                break;
            }
        }
        (self.counted, self.start, self.end) = ((end, self.counted.1 + (end - from)), end, end);
        is_number
    }

    pub fn next(&mut self, input: &mut Input, context: Context) -> Option<Lexeme> {
        let (mut gap, mut remark) = (Gap::None, None);
        let kind = loop {
            if self.end < self.line.text.len() {
                let rest = self.line.text[self.end..].trim_start_matches(words::is_separator);
                self.start = self.line.text.len() - rest.len();
                let (kind, length) = self.token(input, context, &mut gap);
                self.end = self.start + length;
                let Some(kind) = kind else { continue };
                break kind;
            }
            let (line, is_piece) = (input.next()?, self.line.is_cut);
            (self.cells_above, self.line_is_open) =
                (line::cells(&self.line.text), self.line_is_open && is_piece);
            input.spare = core::mem::replace(&mut self.line, line).text;
            (self.start, self.end, self.counted) = (0, 0, (0, 0));
            if let Some(fault) = self.line.fault {
                self.line.text.clear();
                break fault.into();
            } else if is_piece || line::starts_with_tokens(self.line.text.as_bytes()) {
                continue;
            }
            let (text, place) = (&self.line.text, self.line.place);
            gap = gap.and(if markup::is_block_edge(text) { Gap::Ruled } else { Gap::None });
            match line::classify(text, self.dialect, context, input) {
                Ok((first, range)) => {
                    (self.start, self.end) = (range.start, range.end);
                    let Some(kind) = first else { continue };
                    break kind;
                }
                Err(Gap::None) if remark.is_none() && prose::settings(text).next().is_some() => {
                    remark = Some(Box::new(Token::new(Kind::Remark, text, place)));
                }
                Err(more) => gap = gap.and(more),
            }
            self.end = text.len();
        };
        let (opens_line, place) = (!self.line_is_open, self.place_of(self.start));
        self.line_is_open |= !matches!(kind, Kind::Comment(_));
        let mut text = core::mem::take(&mut self.spare);
        text.clear();
        text.push_str(&self.line.text[self.start..self.end]);
        Some(Lexeme { token: Token { kind, text, place }, gap, opens_line, remark })
    }

    /// The token at `start`, and its length. Marks that stand alone are no token.
    fn token(&mut self, input: &mut Input, context: Context, gap: &mut Gap) -> (Option<Kind>, usize) {
        let (before, rest) = self.line.text.split_at(self.start);
        if let Some(length) = words::plain_word(rest.as_bytes()) {
            return (Some(Kind::Word), length);
        } else if let Some((number, length)) = words::plain_number(rest.as_bytes(), self.dialect) {
            return (Some(Kind::Number(number)), length);
        } else if let Some(length) = markup::length(rest) {
            *gap = gap.and(if markup::is_block_edge(rest) { Gap::Ruled } else { Gap::None });
            return (None, length);
        }
        let ends_move = |character: char| character.is_alphanumeric() || matches!(character, '!' | '?' | '}');
        let is_after_move = || self.dialect != Dialect::Qf && before.trim_end().ends_with(ends_move);
        let enclosed = match rest.as_bytes() {
            [b'{', ..] => {
                let opens_line =
                    before.len() <= 64 && matches!(markup::without_margin(before).trim_end(), "" | "[");
                self.comments.comment(&rest[1..], &self.line, opens_line, input)
            }
            [b'(', ..] if Verdict::parse(rest).is_none() => self.asides.variation(rest, &self.line, input),
            [b'[', ..] => return brackets::square(rest),
            [b']', ..] => return (Some(Kind::CloseArray), 1),
            [] | [b'#'] | [b'#', b' ' | b'\t', ..] => return (None, rest.len()),
            // It parts moves, unless it starts `//`.
            [b'/', ..] if is_after_move() && !rest[1..].trim_start().starts_with('/') => return (None, 1),
            [b'n', b'u', b'l', b'l', ..] if words::of(rest).next() == Some("null") && !self.is_quoted() => {
                let is_empty_place =
                    context == Context::Array || before.trim_end_matches([',', ' ']).ends_with(']');
                return (Some(if is_empty_place { Kind::Null } else { Kind::Word }), 4);
            }
            _ => return first_token(rest, self.dialect),
        };
        if let Some(last) = (0..enclosed.lines_on).filter_map(|_| input.next()).last() {
            (self.line, self.start, self.counted) = (last, 0, (0, 0));
        }
        (Some(enclosed.kind), self.line.text.len() - enclosed.after - self.start)
    }

    #[inline]
    fn place_of(&mut self, offset: usize) -> Place {
        // Quicker than `chars().count()` for the few bytes between two tokens.
        let bytes = self.line.text.as_bytes()[self.counted.0..offset].iter();
        self.counted = (offset, self.counted.1 + bytes.filter(|byte| !matches!(byte, 0x80..0xc0)).count());
        Place { column: self.line.place.column + self.counted.1, ..self.line.place }
    }
}

/// What the run of characters with no space in it at the start of `rest` is, and its length.
fn first_token(rest: &str, dialect: Dialect) -> (Option<Kind>, usize) {
    let is_move = |word| dialect.spells_a_move(words::without_marks(word));
    let ends_word = |&(offset, character): &(usize, char)| match character {
        '(' | '$' | '`' | '/' if offset == 0 || dialect == Dialect::Qf => false,
        '(' | '$' | '`' => true,
        '/' => offset < 8 && is_move(&rest[..offset]),
        '*' => offset > 0 && rest[offset..].starts_with("**"),
        _ => words::ends_word(character),
    };
    let word = &rest[..rest.char_indices().find(ends_word).map_or(rest.len(), |(offset, _)| offset)];
    let is_move_shaped = matches!(word.as_bytes(), [_, b'0'..=b'9', ..] | [_] | [_, _] | [_, _, b'0'..=b'9']);
    let kind = match word.as_bytes() {
        _ if word.len() > limits::TOKEN_BYTES => RecordErrorKind::TokenTooLong.into(),
        _ if dialect == Dialect::Qf => Kind::Word,
        [first, ..] if first.is_ascii_alphabetic() && is_move_shaped => Kind::Word,
        [b'a'..=b'z' | b'A'..=b'Z' | b'(', ..] => {
            let phrase = rest.strip_suffix(']').unwrap_or(rest);
            let Some(verdict) = Verdict::parse(phrase) else { return (Some(Kind::Word), word.len()) };
            return (Some(Kind::Verdict(verdict)), phrase.trim_end_matches(words::is_separator).len());
        }
        _ if words::is_mark(word) => return (None, word.len()),
        _ => match (Score::parse(words::without_marks(word)), MoveNumber::split_off(word)) {
            (Some(score), _) => Kind::Score(score),
            (_, Some((it, length))) => return (Some(Kind::Number(it.before(&rest[length..]))), length),
            _ => Kind::Word,
        },
    };
    (Some(kind), word.len())
}
