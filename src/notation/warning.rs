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
    /// `ignored_result`: a `Winner` tag or field cannot be read, or says something else than the game's result.
    IgnoredWinner,
    /// `ignored_rule`: an `Opening` tag or field has moves that the game does not start with.
    IgnoredOpening,
    /// `ignored_rule`: an object that wraps games has more fields, or longer ones, than each game can be given.
    IgnoredField,
    /// `unclear_layout`: a quoted cell of a table takes in lines that look like rows.
    UnclearQuote,
}

impl RecordWarningKind {
    /// A name for the cause that never changes, for protocols and translations.
    #[must_use]
    pub const fn code(self) -> &'static str {
        match self {
            Self::IgnoredRule(_) | Self::IgnoredOpening | Self::IgnoredField => "ignored_rule",
            Self::IgnoredResult | Self::IgnoredWinner => "ignored_result",
            Self::UnclearLayout | Self::UnclearQuote => "unclear_layout",
            Self::UnclearResult => "unclear_result",
        }
    }
}

impl fmt::Display for RecordWarningKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::IgnoredRule(tag) => {
                return write!(f, "this is kept as text, and has no effect: if it should, write [{tag} \"...\"]");
            }
            Self::IgnoredResult => "this is kept as text, and gives the game no result: write 1-0, 0-1 or `North resigns`",
            Self::UnclearLayout => {
                "this is read as a new game, but could go on with the one before: \
                 choose the layout, lines or paragraphs, or number the moves"
            }
            Self::UnclearResult => "this result is not given to a game above it: write it straight after its game's moves",
            Self::IgnoredWinner => {
                "this is kept as text, and may not agree with the game's result: \
                 give the winner as a side, such as south, or as a result, such as 1-0"
            }
            Self::IgnoredOpening => {
                "this opening is kept as text, and the moves do not start with it: \
                 if they follow it, put it in front of them"
            }
            Self::IgnoredField => "this field is left out, since there is too much beside the games to copy into each of them",
            Self::UnclearQuote => {
                "a quoted cell in this row takes in lines that look like rows: if they are, take out the stray quotes"
            }
        })
    }
}
