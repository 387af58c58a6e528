use super::{Dialect, QfError, limits};
use crate::board::{ParsePlayerError, RulesError};
use crate::game::{IllegalEntry, ParseEndingError};
use crate::rulebook::{IllegalMove, LeaveError, ParsePositionError, SetupError};

/// What is read, for a message about what is not.
pub(super) const FORMS: &str = if cfg!(feature = "containers") {
    "give the games as plain text, as a table with a `moves` column, or as JSON"
} else {
    "give the games as plain text, or as JSON arrays of moves"
};

/// The cause of a [`RecordError`](super::RecordError), or of a refused change to a [`Record`](super::Record).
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
    #[error("there is no passing: only a player of three or four who has no legal move is skipped")]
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
    #[error("a result is 1-0, 0-1 or *, or has a number for each of three or four players")]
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
    /// `other_format`: the file is of a format that is not read, or has a JSON object or RTF among plain text.
    #[error("JSON objects and other formats cannot stand among plain text: {FORMS}, one form to a file")]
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
    /// `unclosed`: a `(` has no `)`.
    #[error("this variation is not closed")]
    UnclosedVariation,
    /// `bad_json`: the file starts as JSON, and this is not JSON.
    #[error(
        "this is not valid JSON, which has \"double quotes\", closed brackets, and commas only between items"
    )]
    NotJson,
    /// `bad_row`: a row of a table does not fit the header.
    #[error(
        "this row does not have the header's columns: a cell with the separator in it needs \"quotes\", both closed"
    )]
    BadRow,
    /// `no_moves`: a table or a JSON object has no field of the name that is looked for.
    #[error("no column or field holds the moves: it is called `moves`, unless another moves field is chosen")]
    NoMovesField,
    /// `no_moves`: that field holds something else, such as numbers.
    #[error("the moves must be text, or a list of names such as \"e2\": another moves field may hold those")]
    NotMoves,
    /// `other_format`: it is a table or a JSON object, and the `containers` feature is off.
    #[error("tables and JSON objects are read only with the `containers` feature: {FORMS}")]
    NeedsContainers,
    /// `limit`: a JSON object is past [`LINE_BYTES`](limits::LINE_BYTES).
    #[error(
        "a JSON object is at most {} bytes long: give many games as an array, or one a line",
        limits::LINE_BYTES
    )]
    ObjectTooLong,
    /// The player cannot leave. The code is that of the reason.
    #[error("{0}")]
    Leave(LeaveError),
    /// `not_standard`: a standard record was asked for, under rules that it cannot hold.
    #[error("this is not a standard game: read it with `readings`, or as a `variant::Record`")]
    NotStandard,
    /// `limit`: a row of a table is past [`LINE_BYTES`](limits::LINE_BYTES).
    #[error("a row is at most {} bytes long", limits::LINE_BYTES)]
    RowTooLong,
}

impl RecordErrorKind {
    /// A name for the cause that never changes, for protocols and translations.
    #[must_use]
    pub const fn code(self) -> &'static str {
        match self {
            Self::Illegal(reason) => reason.code(),
            Self::NotAMove(_) | Self::WrongLines | Self::Qf(_) => "not_a_move",
            Self::Leave(reason) => reason.code(),
            Self::NotStandard => "not_standard",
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
            Self::UnclosedComment | Self::UnclosedArray | Self::UnclosedVariation => "unclosed",
            Self::NotText => "not_text",
            Self::OtherFormat | Self::NeedsContainers => "other_format",
            Self::NotJson => "bad_json",
            Self::BadRow => "bad_row",
            Self::NoMovesField | Self::NotMoves => "no_moves",
            Self::TokenTooLong
            | Self::LineTooLong
            | Self::TooManyPlies
            | Self::TooMuchText
            | Self::RowTooLong
            | Self::ObjectTooLong => "limit",
            Self::NotOneGame => "not_one_game",
            #[cfg(feature = "std")]
            Self::Io(_) => "io",
        }
    }
}

impl From<IllegalEntry> for RecordErrorKind {
    fn from(reason: IllegalEntry) -> Self {
        match reason {
            IllegalEntry::Move(reason) => Self::Illegal(reason),
            IllegalEntry::Leave(reason) => Self::Leave(reason),
        }
    }
}
