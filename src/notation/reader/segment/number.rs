//! Move numbers, as they are written.

/// `12.`, `12)`, `12`, `12...` or `12b.`: a round, and a turn within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub round: u64,
    pub turn: Turn,
    is_punctuated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// From 0.
    Exactly(u8),
    /// Any but the first.
    Later,
}

impl MoveNumber {
    /// `12.`
    pub fn plain(round: u8) -> Self {
        Self { round: round.into(), turn: Turn::Exactly(0), is_punctuated: true }
    }

    /// The number that `word` starts with, and its length.
    pub fn split_off(word: &str) -> Option<(Self, usize)> {
        let rest = word.trim_start_matches(|character: char| character.is_ascii_digit());
        let round = word[..word.len() - rest.len()].parse::<u32>().ok()?.into();
        let (letter, rest) = match rest.as_bytes() {
            // As a table of floating-point numbers has it.
            b".0" => (None, ""),
            [letter @ (b'a'..=b'd' | b'A'..=b'D'), b'.' | b')', ..] => {
                (Some(letter.to_ascii_lowercase() - b'a'), &rest[1..])
            }
            _ => (None, rest),
        };
        let after = rest.trim_start_matches(['.', '…', ')', ':']);
        let punctuation = &rest[..rest.len() - after.len()];
        let has_ellipsis = punctuation.contains("..") || punctuation.contains('…');
        let turn = letter.map_or(if has_ellipsis { Turn::Later } else { Turn::Exactly(0) }, Turn::Exactly);
        let is_punctuated = !punctuation.is_empty();
        (is_punctuated || after.is_empty())
            .then_some((Self { round, turn, is_punctuated }, word.len() - after.len()))
    }

    /// The same, followed by an ellipsis that stands apart: `1. ... e8`.
    pub fn later(self) -> Self {
        Self { turn: Turn::Later, ..self }
    }

    /// Whether it is surely a move number, and not a year or a count.
    pub fn is_likely(self) -> bool {
        self.is_punctuated && self.round < 1000
    }
}
