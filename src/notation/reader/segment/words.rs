//! Where the words of a line begin and end.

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

/// The word without its `!` and `?` marks, or the dots that follow a number or end a sentence.
#[inline]
pub fn without_marks(word: &str) -> &str {
    word.trim_end_matches(['!', '?', '.', '…'])
}

/// The word without those, and without a number in front.
pub fn bare_move(word: &str) -> &str {
    without_marks(&word[super::MoveNumber::split_off(word).map_or(0, |(_, length)| length)..])
}

pub fn of(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(ends_word).filter(|word| !word.is_empty())
}

/// `e2/e8` is two moves, though `1/2-1/2` is one word.
pub fn between_slashes(word: &str) -> impl Iterator<Item = &str> {
    word.splitn(if word.starts_with("1/2") { 1 } else { usize::MAX }, '/')
}

pub fn is_pass(word: &str) -> bool {
    word.eq_ignore_ascii_case("pass")
}

pub fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// `$1`: PGN's way to write `!`.
pub fn is_glyph(word: &str) -> bool {
    word.strip_prefix('$').is_some_and(|number| number.parse::<u8>().is_ok())
}
