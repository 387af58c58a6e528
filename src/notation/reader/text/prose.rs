//! Telling prose from a line of moves, mistyped ones included.

use super::{MoveNumber, words};
use crate::notation::move_names::leaver;
use crate::notation::tags::KnownTag;
use crate::notation::{Dialect, limits, lode, qf};

/// A title has a real word in it, and nothing that is a move or nearly one.
pub fn is_title(line: &str, dialect: Dialect) -> bool {
    let words = words::of(line);
    // `2026 final` is a title, and `3. oops` is a bad move.
    let number = words.clone().next().and_then(MoveNumber::split_off);
    !words.clone().any(|word| word.len() > limits::TOKEN_BYTES || is_nearly_a_move(word, dialect))
        && words.clone().any(|word| is_prose(word) || is_date(word))
        && !number.is_some_and(|(number, _)| number.is_punctuated && number.round < 1000)
        && !is_only_leavings(line)
}

/// Whether a line starts with a word such as `-west`, and has no prose but more of those and comments.
fn is_only_leavings(line: &str) -> bool {
    let mut words = words::of(line.split('{').next().unwrap_or(line)).map(words::without_marks);
    words.next().and_then(leaver).is_some() && words.all(|word| leaver(word).is_some() || !is_prose(word))
}

/// Three bytes of letters in a row: three Latin letters, or one Chinese character.
pub fn is_prose(word: &str) -> bool {
    word.split(|character: char| !character.is_alphabetic()).any(|letters| letters.len() >= 3)
}

fn is_date(word: &str) -> bool {
    let parts = word.split(['-', '/', '.']);
    // `1-0-0` is a result of three players, and `1-1-0` a wrong one.
    let is_points = parts.clone().all(|part| matches!(part, "0" | "1"));
    parts.clone().count() == 3 && !is_points && parts.clone().all(|part| part.parse::<u16>().is_ok())
}

pub fn is_nearly_a_move(word: &str, dialect: Dialect) -> bool {
    let word = words::without_marks(word);
    let has_letter_and_digit =
        |part: &str| part.contains(char::is_alphabetic) && part.contains(|c: char| c.is_ascii_digit());
    let starts_as_a_square =
        |part: &str| matches!(part.as_bytes(), [b'a'..=b'p' | b'A'..=b'P', b'1'..=b'9', ..]);
    let is_move_like = |part: &str| part.len() <= 4 && has_letter_and_digit(part) || starts_as_a_square(part);
    let is_of_dialect = match dialect {
        Dialect::Lode => {
            let is_compass = !word.is_empty()
                && word.trim_matches(['n', 's', 'e', 'w', 'N', 'S', 'E', 'W', '/']).is_empty();
            is_compass || lode::has_shape(word) || lode::is_resignation(word)
        }
        // A damaged code still looks unlike a word.
        Dialect::Qf => word.chars().skip(1).any(|character| character.is_ascii_uppercase()),
        _ => false,
    };
    is_of_dialect
        || word.split(|character: char| !character.is_alphanumeric()).any(is_move_like)
        || word.eq_ignore_ascii_case("pass")
        || qf::Code::parse(word).is_ok()
}

/// Whether the first word, or the one after a number, is spelled as a move.
pub fn starts_with_a_move(text: &str, dialect: Dialect) -> bool {
    let first = words::of(text).take(3).map(words::bare_move).find(|word| !word.is_empty());
    first.is_some_and(|word| {
        let word = word.trim_matches(['*', '`']);
        dialect.spells_a_move(word)
            || word.split_once('/').is_some_and(|(first, _)| dialect.spells_a_move(first))
    })
}

/// Whether prose plainly announces a game: `Game 2`, `Ann vs Bo`, or a date.
pub fn is_heading(line: &str) -> bool {
    let is_sign = |word| is_date(word) || words::is_one_of(word, &["v", "vs", "vs.", "versus"]);
    numbers_a_game(line) || words::of(line).any(is_sign)
}

/// `Game 2`, `== Match #3 ==`.
pub fn numbers_a_game(line: &str) -> bool {
    const GAME: &[&str] = &["game", "match", "round", "board", "partie", "partida", "partita", "spiel"];
    let mut parts =
        line.split(|character: char| !character.is_alphanumeric()).filter(|part| !part.is_empty());
    parts.next().is_some_and(|first| words::is_one_of(first, GAME))
        && parts.next().is_some_and(|second| second.starts_with(|c: char| c.is_ascii_digit()))
}

/// The length of a label such as `Game 1:`, if moves follow it.
pub fn label_length(line: &str, dialect: Dialect) -> Option<usize> {
    const LONGEST: usize = 120;
    let mut marks = line.char_indices().take_while(|&(offset, _)| offset < LONGEST);
    marks.find_map(|(offset, mark)| {
        let (label, moves) = line.split_at(offset + mark.len_utf8());
        let ends_label = match mark {
            ':' => !moves.starts_with(|character: char| character.is_ascii_digit()) || is_heading(label),
            '.' | ')' | '-' | '–' | '—' => moves.starts_with(' ') && is_heading(label),
            _ => false,
        };
        let moves = moves.trim_start_matches(['*', '`', ' ']);
        (ends_label
            && starts_with_a_move(moves, dialect)
            && is_title(label, dialect)
            && KnownTag::of_field(label).is_none())
        .then_some(label.len())
    })
}

/// Whether a line that names moves is a sentence about them.
pub fn is_sentence(line: &str, dialect: Dialect) -> bool {
    let is_word = |word: &&str| is_prose(word) && !is_nearly_a_move(word, dialect);
    !line.starts_with(|character: char| character.is_ascii_digit() || character == '(')
        && !line.contains(['{', '}'])
        && words::of(line).filter(is_word).nth(1).is_some()
}

/// The rules that a line seems to state, as `Walls: 0`, `size 5x5` or `3 walls each` do, and their values.
pub fn settings(line: &str) -> impl Iterator<Item = (KnownTag, &str)> {
    let pairs = line.split(' ').filter(|word| word.contains('='));
    line.split([',', ';', '(', ')']).chain(pairs).filter_map(setting)
}

pub fn setting(text: &str) -> Option<(KnownTag, &str)> {
    let text = text.trim_matches(|character| words::is_separator(character) || character == '.');
    let pairs = [
        text.split_once([':', '=']),
        text.rsplit_once([' ', '\t']),
        text.split_once(' ').map(|(value, name)| (name, value)),
    ];
    pairs.into_iter().flatten().find_map(|(name, value)| {
        let value = value.trim_matches(words::is_separator);
        let value = value.strip_suffix(" each").unwrap_or(value);
        Some((KnownTag::resembling(name, value)?, value))
    })
}
