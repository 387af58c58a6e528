use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use super::error_kind::FORMS;
use super::place::Spot;
use super::{Dialect, RecordErrorKind};
use crate::board::variant::{Seating, Size};
use crate::game::Kept;
use crate::position::{GameState, Position};

/// Why a game of a file is refused, and where.
///
/// It displays as the place and then the [`message`](Self::message).
///
/// ```
/// use quoridor::notation::Record;
///
/// let error = "1. e2 e8\n2. e3h e3v".parse::<Record>().unwrap_err();
/// assert_eq!((error.code(), error.token()), ("wall_crosses", "e3v"));
/// assert_eq!((error.line(), error.column(), error.ply()), (2, 8, 4));
/// assert_eq!(error.state().unwrap().walls().len(), 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}, ply {}: {}", self.line(), self.column(), self.ply(), self.message())]
pub struct RecordError(pub(super) Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Details {
    pub kind: RecordErrorKind,
    pub spot: Spot,
    pub ply: usize,
    pub position: Option<Kept>,
    pub hint: Option<Hint>,
    pub legal_in: Option<Dialect>,
    /// Another board, or other players, or both, with which the whole game is legal.
    pub legal_with: (Option<Size>, Option<Seating>),
}

/// A cause, with any advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fault {
    pub kind: RecordErrorKind,
    pub hint: Option<Hint>,
}

impl Fault {
    /// Words that are no title where they stand.
    pub fn of_title(dialect: Dialect) -> Self {
        Self { kind: RecordErrorKind::NotAMove(dialect), hint: Some(Hint::Title) }
    }
}

impl From<RecordErrorKind> for Fault {
    fn from(kind: RecordErrorKind) -> Self {
        Self { kind, hint: None }
    }
}

/// Advice to add to a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    /// The line goes on with the game above.
    Continuation,
    /// The words are a title, and not moves.
    Title,
    /// The message names squares in the modern dialect, which is not the record's.
    ModernNames,
    /// What a file that is not read seems to be.
    Format(&'static str),
    /// The token is the name of a field that seems to have the moves.
    LikelyField,
}

impl RecordError {
    pub(super) fn new(Fault { kind, hint }: Fault, spot: Spot, ply: usize, position: Option<Kept>) -> Self {
        Self(Box::new(Details { kind, spot, ply, position, hint, legal_in: None, legal_with: (None, None) }))
    }

    /// A fault of the whole game.
    pub(crate) fn of_game(kind: RecordErrorKind) -> Self {
        Self::new(kind.into(), Spot::default(), 1, None)
    }

    /// The cause.
    #[must_use]
    pub fn kind(&self) -> RecordErrorKind {
        self.0.kind
    }

    /// The [code of the cause](RecordErrorKind::code).
    #[must_use]
    pub fn code(&self) -> &'static str {
        self.0.kind.code()
    }

    /// The line of the input, from 1.
    #[must_use]
    pub fn line(&self) -> usize {
        self.0.spot.place.line
    }

    /// The place in that line, in characters from 1.
    #[must_use]
    pub fn column(&self) -> usize {
        self.0.spot.place.column
    }

    /// The ply that was to be read next, from 1.
    #[must_use]
    pub fn ply(&self) -> usize {
        self.0.ply
    }

    /// The text at fault, shortened, and escaped so that it is safe to print.
    #[must_use]
    pub fn token(&self) -> &str {
        &self.0.spot.token
    }

    /// The position that the game had reached. `None` if the fault is before its moves, or the game
    /// is not a standard one.
    #[must_use]
    pub fn state(&self) -> Option<&GameState> {
        self.0.position.as_ref()?.standard()
    }

    /// The same in any game.
    #[must_use]
    pub fn position(&self) -> Option<Position> {
        self.0.position.as_ref().map(Kept::position)
    }

    /// Another dialect in which the whole game is legal.
    ///
    /// ```
    /// use quoridor::notation::{Dialect, Record};
    ///
    /// let error = "e2 e8 he3".parse::<Record>().unwrap_err();
    /// assert_eq!(error.legal_in(), Some(Dialect::Prefix));
    /// ```
    #[must_use]
    pub fn legal_in(&self) -> Option<Dialect> {
        self.0.legal_in
    }

    /// The token, the cause and any advice, without the place.
    #[must_use]
    pub fn message(&self) -> String {
        let subject = self.0.spot.subject();
        let advice = match self.0.hint {
            None => "",
            Some(Hint::Format(name)) => return format!("this looks like {name}, which is not read: {FORMS}"),
            Some(Hint::LikelyField) => {
                return format!("{} (`{}` looks as if it holds them)", self.0.kind, self.token());
            }
            Some(Hint::ModernNames) => " (in modern names)",
            Some(Hint::Continuation) => {
                " (this line starts a new game: to go on with the one above, number the moves, or choose the paragraphs layout)"
            }
            Some(Hint::Title) => {
                " (a title needs a line of its own, before a game, with nothing like a move in it)"
            }
        };
        let count = |seating: Seating| seating.players().len();
        let other = match (self.legal_in(), self.0.legal_with) {
            (Some(dialect), _) => format!("in the {dialect} dialect"),
            (_, (Some(size), Some(seating))) => format!("on {size} with {} players", count(seating)),
            (_, (Some(size), None)) => format!("on {size}"),
            (_, (None, Some(seating))) => format!("with {} players", count(seating)),
            (_, (None, None)) => return format!("{subject}{}{advice}", self.0.kind),
        };
        format!("{subject}{}{advice} (the whole game is legal {other})", self.0.kind)
    }
}
