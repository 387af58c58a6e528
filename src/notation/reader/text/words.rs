//! Where the words of a line begin and end, and the numbers among them.

use crate::notation::Dialect;

/// What may stand between moves: blanks, list punctuation, and quotes of every kind.
#[inline]
pub fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || is_quote(character)
        || matches!(character, ',' | ';' | '|' | '\u{1a}' | '\u{200b}' | '\u{feff}')
}

#[inline]
pub fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '‘' | '’' | '“' | '”' | '„')
}

#[inline]
pub fn ends_word(character: char) -> bool {
    !character.is_ascii_alphanumeric() && (is_separator(character) || matches!(character, '{' | '[' | ']'))
}

pub fn of(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(ends_word).filter(|word| !word.is_empty())
}

/// The word without its `!` and `?` marks, or the dots that follow a number or end a sentence.
#[inline]
pub fn without_marks(word: &str) -> &str {
    word.trim_end_matches(['!', '?', '.', '…'])
}

/// The word without those, and without a number in front.
pub fn bare_move(word: &str) -> &str {
    without_marks(&word[MoveNumber::split_off(word).map_or(0, |(_, length)| length)..])
}

/// Only such marks, or `$1`, which is PGN's way to write `!`.
pub fn is_mark(word: &str) -> bool {
    without_marks(word).is_empty() || word.strip_prefix('$').is_some_and(|it| it.parse::<u8>().is_ok())
}

pub fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// In any letter case, and after any spaces.
pub fn starts_with(text: &str, start: &str) -> bool {
    text.trim_start().get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start))
}

#[inline]
pub fn is_plain_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b',' | b'\t' | b';' | b'"')
}

/// The length of a word such as `e2`, `e3h` or `he3` at the start of `bytes`. Like all that is called plain, it
/// is a short cut, and changes nothing that is read.
#[inline]
pub fn plain_word(bytes: &[u8]) -> Option<usize> {
    let ends_at = |length| bytes.get(length).is_none_or(|&byte| is_plain_separator(byte)).then_some(length);
    match bytes {
        [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', b'a'..=b'z' | b'A'..=b'Z', ..] => ends_at(3),
        [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..] => ends_at(2),
        [b'h' | b'v', b'a'..=b'z', b'0'..=b'9', ..] => ends_at(3),
        _ => None,
    }
}

/// A number such as `12.` that a word follows, and its length.
#[inline]
pub fn plain_number(bytes: &[u8], dialect: Dialect) -> Option<(MoveNumber, usize)> {
    let (round, length) = match *bytes {
        _ if dialect == Dialect::Qf => return None,
        [units @ b'1'..=b'9', b'.', b' ', b'a'..=b'z', ..] => (units - b'0', 2),
        [tens @ b'1'..=b'9', units @ b'0'..=b'9', b'.', b' ', b'a'..=b'z', ..] => {
            ((tens - b'0') * 10 + (units - b'0'), 3)
        }
        _ => return None,
    };
    Some((MoveNumber { round: round.into(), turn: Turn::Exactly(0), is_punctuated: true }, length))
}

/// `12.`, `12)`, `12`, `12...` or `12b.`: a round, and a turn within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub round: u64,
    pub turn: Turn,
    pub is_punctuated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// From 0.
    Exactly(u8),
    /// Any but the first.
    Later,
}

impl MoveNumber {
    /// The number that `word` starts with, and its length.
    pub fn split_off(word: &str) -> Option<(Self, usize)> {
        let rest = word.trim_start_matches(|character: char| character.is_ascii_digit());
        let round = word[..word.len() - rest.len()].parse::<u32>().ok()?.into();
        let (letter, rest) = match rest.as_bytes() {
            // A data frame writes move number 3 as 3.0.
            b".0" => (None, ""),
            [seat @ (b'a'..=b'd' | b'A'..=b'D'), b'.' | b')', ..] => (Some((seat | b' ') - b'a'), &rest[1..]),
            _ => (None, rest),
        };
        let after = rest.trim_start_matches(['.', '…', ')', ':']);
        let punctuation = &rest[..rest.len() - after.len()];
        let has_ellipsis = punctuation.contains("..") || punctuation.contains('…');
        let turn = letter.map_or(if has_ellipsis { Turn::Later } else { Turn::Exactly(0) }, Turn::Exactly);
        let number = Self { round, turn, is_punctuated: !punctuation.is_empty() };
        (number.is_punctuated || after.is_empty()).then_some((number, word.len() - after.len()))
    }

    /// The same, where `rest` follows it. An ellipsis may stand apart: `1. ... e8`.
    pub fn before(self, rest: &str) -> Self {
        let is_later = rest.trim_start().starts_with("..") || rest.trim_start().starts_with('…');
        Self { turn: if is_later { Turn::Later } else { self.turn }, ..self }
    }

    pub fn is_first(self) -> bool {
        (self.round, self.turn) == (1, Turn::Exactly(0))
    }
}
