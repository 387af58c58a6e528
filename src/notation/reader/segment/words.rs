//! Where the words of a line begin and end.

/// What may stand between moves: blanks, list punctuation, and quotes of every kind.
#[inline]
pub(in crate::notation::reader) fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || is_quote(character)
        || matches!(character, ',' | ';' | '|' | '\u{1a}' | '\u{200b}' | '\u{feff}')
}

#[inline]
pub(in crate::notation::reader) fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '‘' | '’' | '“' | '”' | '„')
}

#[inline]
pub(in crate::notation::reader) fn ends_word(character: char) -> bool {
    !character.is_ascii_alphanumeric() && (is_separator(character) || matches!(character, '{' | '[' | ']'))
}

/// The word without its `!` and `?` marks, or the dots that follow a number or end a sentence.
#[inline]
pub(in crate::notation::reader) fn without_marks(word: &str) -> &str {
    word.trim_end_matches(['!', '?', '.', '…'])
}

pub(in crate::notation::reader) fn of(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(ends_word).filter(|word| !word.is_empty())
}

pub(in crate::notation::reader) fn is_pass(word: &str) -> bool {
    word.eq_ignore_ascii_case("pass")
}

pub(in crate::notation::reader) fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// `$1`: PGN's way to write `!`.
pub(in crate::notation::reader) fn is_glyph(word: &str) -> bool {
    word.strip_prefix('$').is_some_and(|number| number.parse::<u8>().is_ok())
}
