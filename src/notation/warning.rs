//! Doubts about a text that was read all the same.

use alloc::format;
use alloc::string::String;
use core::fmt;

use super::place::Spot;

/// A place where a text has two sensible readings. The message says which was taken, and how to choose.
///
/// A file gets one warning for each cause, with the first game that has it.
///
/// ```
/// use quoridor::notation::RecordReader;
///
/// let reading = RecordReader::new().readings("[Wall \"0\"]\ne2 e8 e3h").next().unwrap();
/// let warning = &reading.warnings()[0];
/// assert_eq!((warning.code(), warning.line(), warning.column()), ("ignored_rule", 1, 1));
/// assert!(warning.message().contains("[Walls \"...\"]"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordWarning {
    pub(super) kind: RecordWarningKind,
    pub(super) spot: Spot,
}

impl RecordWarning {
    /// The cause.
    #[must_use]
    pub fn kind(&self) -> RecordWarningKind {
        self.kind
    }

    /// The [code of the cause](RecordWarningKind::code).
    #[must_use]
    pub fn code(&self) -> &'static str {
        self.kind.code()
    }

    /// The line of the input, from 1.
    #[must_use]
    pub fn line(&self) -> usize {
        self.spot.place.line
    }

    /// The place in that line, in characters from 1.
    #[must_use]
    pub fn column(&self) -> usize {
        self.spot.place.column
    }

    /// The text in doubt, the cause and the way to choose, without the place. It is safe to print.
    #[must_use]
    pub fn message(&self) -> String {
        format!("{}{}", self.spot.subject(), self.kind)
    }
}

impl fmt::Display for RecordWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.message())
    }
}

/// The cause of a [`RecordWarning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecordWarningKind {
    /// `ignored_rule`: a tag or a line looks like the tag of this name, and says something else than
    /// what the game was judged by.
    IgnoredRule(&'static str),
    /// `ignored_result`: words seem to give a result that cannot be read, in a game with no winner.
    IgnoredResult,
    /// `unclear_layout`: a line or a string is legal as a new game, and as more of the one before.
    UnclearLayout,
    /// `unclear_result`: a result touches no moves, or tags with a result touch the game above.
    UnclearResult,
}

impl RecordWarningKind {
    /// A name for the cause that never changes, for protocols and translations.
    #[must_use]
    pub const fn code(self) -> &'static str {
        match self {
            Self::IgnoredRule(_) => "ignored_rule",
            Self::IgnoredResult => "ignored_result",
            Self::UnclearLayout => "unclear_layout",
            Self::UnclearResult => "unclear_result",
        }
    }
}

impl fmt::Display for RecordWarningKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::IgnoredRule(tag) => {
                write!(f, "this is kept as text, and has no effect: if it should, write [{tag} \"...\"]")
            }
            Self::IgnoredResult => f.write_str(
                "this is kept as text, and gives the game no result: write 1-0, 0-1 or `North resigns`",
            ),
            Self::UnclearLayout => f.write_str(
                "this is read as a new game, but could go on with the one before: \
                 choose the layout, lines or paragraphs, or number the moves",
            ),
            Self::UnclearResult => f.write_str(
                "this result is not given to a game above it: write it straight after its game's moves",
            ),
        }
    }
}
