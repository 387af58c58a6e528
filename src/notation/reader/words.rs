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

/// A line to pass over: one that starts with `#`, a Markdown fence, or a ruled line.
pub(super) fn is_remark(line: &str) -> bool {
    line.starts_with('#')
        || line.starts_with("```") && !line.contains(|character: char| character.is_ascii_digit())
        || line
            .chars()
            .all(|character| is_separator(character) || matches!(character, '-' | '=' | '_' | ':' | '+'))
}

/// Whether what follows a `{` is a JSON object or RTF, whose moves would be lost in a comment.
pub(super) fn opens_other_format(text: &str) -> bool {
    let after_key = text
        .trim_start()
        .strip_prefix('"')
        .and_then(|key| key.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_').strip_prefix('"'));
    text.starts_with("\\rtf") || after_key.is_some_and(|after| after.trim_start().starts_with(':'))
}

pub(super) fn is_pass(word: &str) -> bool {
    word.eq_ignore_ascii_case("pass")
}
