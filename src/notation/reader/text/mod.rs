//! The third stage: lines to tokens. It has no board, and does not know where games end.

mod brackets;
mod lexer;
mod line;
pub mod markup;
pub mod prose;
mod verdict;
pub mod words;

use alloc::string::String;

pub use self::brackets::Nesting;
pub use self::lexer::{Lexeme, Lexer};
pub use self::line::{Context, Gap};
pub use self::verdict::{Loser, Verdict, agree};
pub use self::words::{MoveNumber, Turn};
use crate::notation::error::Fault;
use crate::notation::place::{Place, Spot};
use crate::notation::score::Score;
use crate::notation::{RecordErrorKind, RecordWarningKind};

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// As it is written.
    pub text: String,
    pub place: Place,
}

impl Token {
    pub fn new(kind: impl Into<Kind>, text: &str, place: Place) -> Self {
        Self { kind: kind.into(), text: text.into(), place }
    }

    pub fn spot(&self) -> Spot {
        Spot::new(self.place, &self.text)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Whatever stands where a move should.
    Word,
    Number(MoveNumber),
    Score(Score),
    /// A result in words.
    Verdict(Verdict),
    /// Its name and its value.
    Tag(String, String),
    Comment(String),
    Variation(String),
    /// A line with no move in it.
    Prose,
    /// Such a line that plainly announces a game: `Game 2`.
    Heading,
    /// A `#` line that seems to state a rule. Other such lines give no token.
    Remark,
    /// What stands before the moves of a line: `Game 2:`.
    Label,
    OpenArray,
    CloseArray,
    /// JSON's `null`, in an array or after one.
    Null,
    Fault(Fault),
    /// A warning to give.
    Doubt(RecordWarningKind),
}

impl From<RecordErrorKind> for Kind {
    fn from(kind: RecordErrorKind) -> Self {
        Self::Fault(kind.into())
    }
}
