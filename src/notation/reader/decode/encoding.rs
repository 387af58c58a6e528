//! The bytes of one line as text.

use alloc::string::String;
use alloc::vec::Vec;

/// How a colour code begins, in a log saved from a terminal. Digits, `;` and `m` follow.
const COLOUR_CODE: &str = "\x1b[";

/// UTF-8, or failing that Windows-1252, which is what a Western spreadsheet saves.
pub(super) fn decode(bytes: Vec<u8>, has_control: bool) -> String {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let windows = |&byte: &u8| {
        byte.checked_sub(0x80).and_then(|index| FROM_0X80.chars().nth(index.into())).unwrap_or(byte.into())
    };
    let mut line =
        String::from_utf8(bytes).unwrap_or_else(|error| error.as_bytes().iter().map(windows).collect());
    // Not only on the first line: files get joined.
    if line.starts_with('\u{feff}') {
        line.remove(0);
    }
    if has_control && line.contains(COLOUR_CODE) { without_colours(&line) } else { line }
}

fn without_colours(line: &str) -> String {
    let mut parts = line.split(COLOUR_CODE);
    let first = String::from(parts.next().unwrap_or_default());
    parts.fold(first, |text, part| {
        match part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m') {
            Some(after) => text + after,
            None => text + COLOUR_CODE + part,
        }
    })
}
