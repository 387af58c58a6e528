//! Users' text inside quotes or braces, kept to one line of printable characters.

use alloc::string::String;
use core::fmt::{self, Write};

/// Text as a record would have it: on one line, with nothing that could drive or fool a terminal.
///
/// ```
/// assert_eq!(quoridor::notation::printable("a\nb\u{202e}").to_string(), r"a\nb\u202e");
/// ```
#[must_use]
pub fn printable(text: &str) -> impl fmt::Display {
    Escaped(text, &[])
}

/// Text to write between delimiters, and the characters that those are.
pub(super) struct Escaped<'a>(pub &'a str, pub &'a [char]);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '\n' => f.write_str("\\n"),
            _ if character == '\\' || self.1.contains(&character) => write!(f, "\\{character}"),
            _ if is_unprintable(character) => write!(f, "\\u{:04x}", u32::from(character)),
            _ => f.write_char(character),
        })
    }
}

/// Controls, line breaks, and the marks that hide or reorder the text around them.
fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200b}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Adds `text` to `out`, up to the first of `stops` that is not escaped. Gives that one's offset.
///
/// A backslash that begins no escape stands for itself, as in a path that someone typed.
pub(super) fn unescape_until(text: &str, stops: &[char], out: &mut String) -> Option<usize> {
    let mut offset = 0;
    while let Some(character) = text[offset..].chars().next() {
        if stops.contains(&character) {
            return Some(offset);
        }
        let (meant, length) = escape_at(&text[offset..]).unwrap_or((character, character.len_utf8()));
        out.push(meant);
        offset += length;
    }
    None
}

fn escape_at(text: &str) -> Option<(char, usize)> {
    match *text.as_bytes() {
        [b'\\', b'n', ..] => Some(('\n', 2)),
        [b'\\', literal @ (b'\\' | b'"' | b'{' | b'}'), ..] => Some((literal.into(), 2)),
        [b'\\', b'u', ..] => {
            let code =
                text.get(2..6)?.chars().try_fold(0, |code, digit| Some(code * 16 + digit.to_digit(16)?))?;
            Some((char::from_u32(code)?, 6))
        }
        _ => None,
    }
}
