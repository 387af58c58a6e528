//! Places in the input.

use alloc::string::{String, ToString};

use super::escape::Escaped;

/// A line and a column in characters, each from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Default for Place {
    fn default() -> Self {
        Self { line: 1, column: 1 }
    }
}

impl Place {
    /// The place after `text`, which starts here.
    #[inline]
    pub fn after(self, text: &str) -> Self {
        match text.rsplit_once('\n') {
            None => Self { column: self.column + text.chars().count(), ..self },
            Some((above, last)) => {
                Self { line: self.line + above.split('\n').count(), column: last.chars().count() + 1 }
            }
        }
    }
}

/// A place, and what stands there: shortened, and safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot {
    pub place: Place,
    pub token: String,
}

impl Spot {
    pub const SHOWN_CHARACTERS: usize = 24;

    pub fn new(place: Place, token: &str) -> Self {
        let end = token.char_indices().nth(Self::SHOWN_CHARACTERS).map_or(token.len(), |(offset, _)| offset);
        let ellipsis = if end < token.len() { "..." } else { "" };
        let is_plain = token.bytes().take(end).all(|byte| matches!(byte, b' '..=b'~') && byte != b'\\');
        let shown = if is_plain { token[..end].into() } else { Escaped(&token[..end], &[]).to_string() };
        Self { place, token: shown + ellipsis }
    }

    /// How a message about it begins.
    pub fn subject(&self) -> String {
        if self.token.is_empty() { String::new() } else { ["`", &self.token, "`: "].concat() }
    }
}
