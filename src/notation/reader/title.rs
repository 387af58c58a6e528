//! Telling a title from a line of moves, mistyped ones included.

use super::numbering::MoveNumber;
use super::words;
use crate::notation::{Dialect, RecordErrorKind, limits, lode, qf};
use crate::state::GameState;

/// A title has a real word in it, and nothing that is a move or nearly one.
pub(super) fn is_title(line: &str, dialect: Dialect) -> bool {
    let words = words::of(line);
    // `2026 final` is a title, and `3. oops` is a bad move.
    let starts_numbered =
        || words.clone().next().and_then(MoveNumber::split_off).is_some_and(|(number, _)| number.is_likely());
    !words.clone().any(|word| word.len() > limits::TOKEN_BYTES || is_nearly_a_move(word, dialect))
        && words.clone().any(|word| is_prose(word) || is_date(word))
        && !starts_numbered()
}

/// Three letters in a row, or one from a script in which that can be a word.
pub(super) fn is_prose(word: &str) -> bool {
    word.split(|character: char| !character.is_alphabetic()).any(|letters| letters.len() >= 3)
}

fn is_date(word: &str) -> bool {
    let parts = word.split(['-', '/', '.']);
    parts.clone().count() == 3 && parts.clone().all(|part| part.parse::<u16>().is_ok())
}

fn is_nearly_a_move(word: &str, dialect: Dialect) -> bool {
    let word = words::without_marks(word);
    let has_letter_and_digit =
        |part: &str| part.contains(char::is_alphabetic) && part.contains(|c: char| c.is_ascii_digit());
    let starts_as_a_square =
        |part: &str| matches!(part.as_bytes(), [b'a'..=b'p' | b'A'..=b'P', b'1'..=b'9', ..]);
    let is_move_like = |part: &str| part.len() <= 4 && has_letter_and_digit(part) || starts_as_a_square(part);
    let is_of_dialect = match dialect {
        Dialect::Lode => {
            let is_compass =
                !word.is_empty() && word.trim_matches(['n', 's', 'e', 'w', 'N', 'S', 'E', 'W']).is_empty();
            // The lines that a move crosses depend on the position, so any lines will do here.
            let has_shape =
                dialect.read_move(word, &GameState::default()) != Err(RecordErrorKind::NotAMove(dialect));
            is_compass || has_shape || lode::is_resignation(word)
        }
        // A damaged code still looks unlike a word.
        Dialect::Qf => word.chars().skip(1).any(|character| character.is_ascii_uppercase()),
        _ => false,
    };
    is_of_dialect
        || word.split(|character: char| !character.is_alphanumeric()).any(is_move_like)
        || words::is_pass(word)
        || qf::Code::parse(word).is_ok()
}
