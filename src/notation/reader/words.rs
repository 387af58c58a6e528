//! Where the words of a line begin and end.

/// What may stand between moves: blanks, list punctuation, and quotes of every kind.
#[inline]
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || is_quote(character)
        || matches!(character, ',' | ';' | '|' | '\u{1a}' | '\u{200b}' | '\u{feff}')
}

#[inline]
pub(super) fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '‘' | '’' | '“' | '”' | '„')
}

#[inline]
pub(super) fn ends_word(character: char) -> bool {
    !character.is_ascii_alphanumeric() && (is_separator(character) || matches!(character, '{' | '[' | ']'))
}

/// Nearly every token is a space, a short word that starts with a letter, and another space.
/// This gives the length of such a word, without decoding characters.
#[inline]
pub(super) fn plain_word_after_a_space(text: &[u8]) -> Option<usize> {
    match *text {
        [b' ', b'a'..=b'z', b'0'..=b'9', b' ', ..] => Some(2),
        [b' ', b'a'..=b'z', b'0'..=b'9', b'a'..=b'z', b' ', ..] => Some(3),
        _ => None,
    }
}

/// The word without its `!` and `?` marks, or the dots that follow a number or end a sentence.
#[inline]
pub(super) fn without_marks(word: &str) -> &str {
    word.trim_end_matches(['!', '?', '.', '…'])
}

pub(super) fn of(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(ends_word).filter(|word| !word.is_empty())
}

pub(super) fn is_pass(word: &str) -> bool {
    word.eq_ignore_ascii_case("pass")
}
