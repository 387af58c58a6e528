use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use super::escape::Escaped;
use super::{Dialect, QfError, limits};
use crate::board::{ParsePlayerError, RulesError};
use crate::game::ParseEndingError;
use crate::state::{GameState, IllegalMove, ParsePositionError, SetupError};

/// Why a game of a file is refused, and where.
///
/// It displays as the place and then the [`message`](Self::message).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError(pub(super) Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Details {
    pub kind: RecordErrorKind,
    pub spot: Spot,
    pub ply: usize,
    pub state: Option<GameState>,
    pub hint: Option<Hint>,
    pub legal_in: Option<Dialect>,
}

/// A place in the input, and what stands there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    line: usize,
    column: usize,
    token: String,
}

impl Spot {
    const SHOWN_CHARACTERS: usize = 24;

    pub fn new(line: usize, column: usize, token: &str) -> Self {
        let end = token.char_indices().nth(Self::SHOWN_CHARACTERS).map_or(token.len(), |(offset, _)| offset);
        let ellipsis = if end < token.len() { "..." } else { "" };
        Self { line, column, token: Escaped(&token[..end], &[]).to_string() + ellipsis }
    }
}

/// What the writer may have meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    Continuation,
    Title,
    ModernNames,
}

impl RecordError {
    pub(super) fn new(kind: RecordErrorKind, spot: Spot, ply: usize, state: Option<GameState>) -> Self {
        Self(Box::new(Details { kind, spot, ply, state, hint: None, legal_in: None }))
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
        self.0.spot.line
    }

    /// The place in that line, in characters from 1.
    #[must_use]
    pub fn column(&self) -> usize {
        self.0.spot.column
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

    /// The position that the game had reached. `None` if the fault is before its moves.
    #[must_use]
    pub fn state(&self) -> Option<&GameState> {
        self.0.state.as_ref()
    }

    /// Another dialect in which the whole game is legal.
    #[must_use]
    pub fn legal_in(&self) -> Option<Dialect> {
        self.0.legal_in
    }

    /// The token, the cause and any advice, without the place.
    #[must_use]
    pub fn message(&self) -> String {
        let subject = if self.token().is_empty() { String::new() } else { format!("`{}`: ", self.token()) };
        let advice = match self.0.hint {
            None => "",
            Some(Hint::ModernNames) => " (in modern names)",
            Some(Hint::Continuation) => {
                " (each line is a new game: to go on with the one above, number the moves)"
            }
            Some(Hint::Title) => {
                "  (a title needs a line of its own, before a game, with nothing like a move in it)"
            }
        };
        let other =
            self.legal_in().map(|dialect| format!(" (the whole game is legal in the {dialect} dialect)"));
        format!("{subject}{}{advice}{}", self.0.kind, other.unwrap_or_default())
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}, ply {}: {}", self.line(), self.column(), self.ply(), self.message())
    }
}

impl core::error::Error for RecordError {}

/// The cause of a [`RecordError`], or of a refused change to a [`Record`](super::Record).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum RecordErrorKind {
    /// The move is not legal. The code is that of the reason.
    #[error("{0}")]
    Illegal(IllegalMove),
    /// `not_a_move`: the word is no move of this dialect.
    #[error("not a move of the {0} dialect, such as {examples}", examples = .0.examples())]
    NotAMove(Dialect),
    /// `not_a_move`: in Lode's notation, the lines named are not those that the pawn crosses.
    #[error("the pawn does not cross those lines")]
    WrongLines,
    /// `not_a_move`: the word is no QF code.
    #[error("not a QF code: {0}")]
    Qf(QfError),
    /// `illegal_pass`: `pass` stands where nobody was skipped.
    #[error("there is no passing: only a player of four who has no legal move is skipped")]
    IllegalPass,
    /// `wrong_move_number`: the moves so far have reached this number, and not the one written.
    #[error(
        "the moves so far are at number {0}: a move was probably lost, or the numbers do not count rounds"
    )]
    WrongMoveNumber(usize),
    /// `move_after_result`: the record goes on after its result, or after its array or QF code.
    #[error("the game goes on after its end")]
    AfterResult,
    /// `wrong_result`: the result contradicts the board, or another result.
    #[error("the result does not agree with the board, the number of players or another result")]
    WrongResult,
    /// `bad_tag`: it is not `[Name "value"]` on one line.
    #[error("a tag is [Name \"value\"], on one line")]
    TagSyntax,
    /// `bad_tag`: the name cannot be written, or is one that gives the rules or the result.
    #[error(
        "a tag's name is a letter, then letters, digits, _ and -, and is not one that gives the rules or the result"
    )]
    TagName,
    /// `bad_tag`: a tag that gives the rules or the result has a second, different value.
    #[error("this tag already has another value")]
    RepeatedTag,
    /// `bad_tag`: the `Result` tag holds no result.
    #[error("a result is 1-0, 0-1 or *, or has four numbers for four players")]
    NotAResult,
    /// `bad_tag`: the `Ending` tag holds no ending.
    #[error("{0}")]
    Ending(ParseEndingError),
    /// `bad_tag`: the `First` tag holds no player.
    #[error("{0}")]
    First(ParsePlayerError),
    /// `bad_tag`: the tags give rules that cannot be played by.
    #[error("{0}")]
    Rules(RulesError),
    /// `bad_position`: the `Position` tag holds no legal position.
    #[error("{0}")]
    Position(ParsePositionError),
    /// `bad_position`: the start position is not legal, or does not belong to the rules.
    #[error("{0}")]
    Setup(SetupError),
    /// `unclosed`: a `{` has no `}`.
    #[error("this comment is not closed")]
    UnclosedComment,
    /// `unclosed`: a `[` has no `]`.
    #[error("this array is not closed")]
    UnclosedArray,
    /// `other_format`: it is a JSON object, or RTF.
    #[error("this is a JSON object or RTF, not a record: give the moves as plain text, or as a JSON array")]
    OtherFormat,
    /// `bad_tag`: tags, other than a position, have no moves or result after them.
    #[error("no game follows these tags: they go before the moves, and each game has its own")]
    TagsAlone,
    /// `not_text`: the line has a zero byte.
    #[error("this is not UTF-8 text: it may be UTF-16, or a binary file")]
    NotText,
    /// `limit`: past [`TOKEN_BYTES`](limits::TOKEN_BYTES).
    #[error("a word is at most {} bytes long", limits::TOKEN_BYTES)]
    TokenTooLong,
    /// `limit`: past [`LINE_BYTES`](limits::LINE_BYTES).
    #[error("a line is at most {} bytes long", limits::LINE_BYTES)]
    LineTooLong,
    /// `limit`: past [`GAME_PLIES`](limits::GAME_PLIES).
    #[error("a record has at most {} plies", limits::GAME_PLIES)]
    TooManyPlies,
    /// `limit`: past [`GAME_TEXT_BYTES`](limits::GAME_TEXT_BYTES).
    #[error("a record has at most {} bytes of tags and comments", limits::GAME_TEXT_BYTES)]
    TooMuchText,
    /// `not_one_game`: text that was to be one record holds none, or several.
    #[error("the text must hold exactly one game")]
    NotOneGame,
    /// `io`: the input could not be read. No more games follow.
    #[cfg(feature = "std")]
    #[error("the input cannot be read: {0}")]
    Io(std::io::ErrorKind),
}

impl RecordErrorKind {
    /// A name for the cause that never changes, for protocols and translations.
    #[must_use]
    pub const fn code(self) -> &'static str {
        match self {
            Self::Illegal(reason) => reason.code(),
            Self::NotAMove(_) | Self::WrongLines | Self::Qf(_) => "not_a_move",
            Self::IllegalPass => "illegal_pass",
            Self::WrongMoveNumber(_) => "wrong_move_number",
            Self::AfterResult => "move_after_result",
            Self::WrongResult => "wrong_result",
            Self::TagSyntax
            | Self::TagsAlone
            | Self::TagName
            | Self::RepeatedTag
            | Self::NotAResult
            | Self::Ending(_)
            | Self::First(_)
            | Self::Rules(_) => "bad_tag",
            Self::Position(_) | Self::Setup(_) => "bad_position",
            Self::UnclosedComment | Self::UnclosedArray => "unclosed",
            Self::NotText => "not_text",
            Self::OtherFormat => "other_format",
            Self::TokenTooLong | Self::LineTooLong | Self::TooManyPlies | Self::TooMuchText => "limit",
            Self::NotOneGame => "not_one_game",
            #[cfg(feature = "std")]
            Self::Io(_) => "io",
        }
    }
}
