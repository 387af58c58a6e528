//! Short cuts for the ASCII that nearly all records are made of. None changes what is read.

use super::number::MoveNumber;

#[inline]
fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b',' | b'\t' | b';' | b'"')
}

/// How many separators `bytes` starts with.
#[inline]
pub(super) fn gap(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|&&byte| is_separator(byte)).count()
}

/// The length of a word such as `e2`, `e3h` or `he3` at the start of `bytes`.
#[inline]
pub(super) fn word(bytes: &[u8]) -> Option<usize> {
    let ends_at = |length: usize| bytes.get(length).is_none_or(|&byte| is_separator(byte)).then_some(length);
    match bytes {
        [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', b'a'..=b'z' | b'A'..=b'Z', ..] => ends_at(3),
        [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..] => ends_at(2),
        [b'h' | b'v', b'a'..=b'z', b'0'..=b'9', ..] => ends_at(3),
        _ => None,
    }
}

/// A number such as `12.` that a word follows, and its length.
#[inline]
pub(super) fn number(bytes: &[u8]) -> Option<(MoveNumber, usize)> {
    match *bytes {
        [units @ b'1'..=b'9', b'.', b' ', b'a'..=b'z', ..] => Some((MoveNumber::plain(units - b'0'), 2)),
        [tens @ b'1'..=b'9', units @ b'0'..=b'9', b'.', b' ', b'a'..=b'z', ..] => {
            Some((MoveNumber::plain((tens - b'0') * 10 + (units - b'0')), 3))
        }
        _ => None,
    }
}

/// Whether a line starts with a move, perhaps after a number, or with a tag.
#[inline]
pub(super) fn starts_with_tokens(line: &[u8]) -> bool {
    if let [b'[', b'A'..=b'Z', rest @ ..] = line {
        let name = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        return rest[name..].starts_with(b" \"");
    }
    let line = line.strip_prefix(b"[").unwrap_or(line);
    let digits = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let marks =
        line[digits..].iter().take_while(|&&byte| is_separator(byte) || byte == b'.' || byte == b')').count();
    (digits == 0 || marks > 0) && word(&line[digits + marks..]).is_some()
}
