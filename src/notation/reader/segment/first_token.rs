//! What a run of characters with no space in it is.

use super::number::MoveNumber;
use super::token::Kind;
use super::verdict::Verdict;
use super::words;
use crate::notation::score::Score;
use crate::notation::{Dialect, RecordErrorKind, limits};

/// The token that `rest` starts with, and its length. Marks that stand alone are no token.
pub(super) fn first_token(rest: &str, dialect: Dialect) -> (Option<Kind>, usize) {
    let ends_word = |&(offset, character): &(usize, char)| match character {
        '(' | '$' | '`' => offset > 0 && dialect != Dialect::Qf,
        '/' => {
            dialect != Dialect::Qf
                && offset > 0
                && offset < 8
                && dialect.spells_a_move(words::without_marks(&rest[..offset]))
        }
        '*' => offset > 0 && rest[offset..].starts_with("**"),
        _ => words::ends_word(character),
    };
    let word = &rest[..rest.char_indices().find(ends_word).map_or(rest.len(), |(offset, _)| offset)];
    let is_move_shaped = matches!(word.as_bytes(), [_, b'0'..=b'9', ..] | [_] | [_, _] | [_, _, b'0'..=b'9']);
    let kind = match word.as_bytes() {
        _ if word.len() > limits::TOKEN_BYTES => Kind::Fault(RecordErrorKind::TokenTooLong.into()),
        _ if dialect == Dialect::Qf => Kind::Word,
        [first, ..] if first.is_ascii_alphabetic() && is_move_shaped => Kind::Word,
        [first, ..] if first.is_ascii_alphabetic() || *first == b'(' => {
            let phrase = rest.strip_suffix(']').unwrap_or(rest);
            match Verdict::parse(phrase) {
                Some(verdict) => {
                    return (
                        Some(Kind::Verdict(verdict)),
                        phrase.trim_end_matches(words::is_separator).len(),
                    );
                }
                None => Kind::Word,
            }
        }
        _ if words::without_marks(word).is_empty() || words::is_glyph(word) => return (None, word.len()),
        _ => match (Score::parse(words::without_marks(word)), MoveNumber::split_off(word)) {
            (Some(score), _) => Kind::Score(score),
            (_, Some((number, length))) => {
                let is_later = ["..", "…"].iter().any(|dots| rest[length..].trim_start().starts_with(dots));
                return (Some(Kind::Number(if is_later { number.later() } else { number })), length);
            }
            _ => Kind::Word,
        },
    };
    (Some(kind), word.len())
}
