use crate::board::by_name;

/// What a line break between bare moves means. Numbers, tags and results still mean what they say.
///
/// ```
/// use quoridor::notation::{Layout, RecordReader};
///
/// let count = |layout| RecordReader::new().with_layout(layout).read(b"e2 e8\ne3h e6h").count();
/// assert_eq!((count(Layout::Lines), count(Layout::Paragraphs)), (2, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// A line that starts with a move starts a game.
    Lines,
    /// A game runs to a blank line, a ruled line, a heading or its result.
    Paragraphs,
}

impl Layout {
    const ALL: [Self; 2] = [Self::Lines, Self::Paragraphs];

    const fn name(self) -> &'static str {
        match self {
            Self::Lines => "lines",
            Self::Paragraphs => "paragraphs",
        }
    }
}

/// The text names no layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a layout is lines or paragraphs")]
#[non_exhaustive]
pub struct ParseLayoutError;

by_name!(Display for Layout);
by_name!(FromStr for Layout, else ParseLayoutError);
