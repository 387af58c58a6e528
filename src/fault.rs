//! A refusal as data, the same in the protocol and in every language's package.
//!
//! Rust programs can match on the typed errors. This is for those that pass one on.
//!
//! ```
//! use quoridor::fault::{Code, Fault};
//! use quoridor::variant::Position;
//!
//! let fault = Fault::from(Position::default().check("e3".parse()?).unwrap_err());
//! assert_eq!((fault.code(), fault.detail().is_some()), ("no_pawn_to_jump", true));
//! assert_eq!(Fault::in_field(Code::BadRequest, "seed", "it is negative").message(), "`seed`: it is negative");
//! # Ok::<(), quoridor::ParseMoveError>(())
//! ```

use alloc::string::{String, ToString};
use core::fmt::Display;

use crate::game::IllegalEntry;
use crate::notation::{RecordError, RecordErrorKind};
use crate::position::StartError;
use crate::referee::Refusal;
use crate::rulebook::IllegalMove;

/// The causes that have no error type with a code of its own. `docs/protocol.md` says when each is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Code {
    /// `bad_request`: a field or an argument is missing, or is not what it should be.
    BadRequest,
    /// `bad_settings`: no game can be played under these rules or clocks.
    BadSettings,
    /// `bad_position`: it is no legal position, or does not belong to the rules.
    BadPosition,
    /// `not_a_move`: the text names no move.
    NotAMove,
    /// `too_many_plies`: the game is as long as it may be.
    TooManyPlies,
    /// `bad_json`: the request is not one JSON object.
    BadJson,
    /// `bad_snapshot`: it is the snapshot of no game.
    BadSnapshot,
    /// `line_too_long`: the request is past the limit.
    LineTooLong,
    /// `no_such_game`: no game has that name.
    NoSuchGame,
    /// `game_exists`: a game has that name already.
    GameExists,
    /// `too_many_games`: the host holds as many as it may.
    TooManyGames,
    /// `too_many_bytes`: the games fill the memory that they may.
    TooManyBytes,
}

impl Code {
    const fn name(self) -> &'static str {
        match self {
            Self::BadRequest => "bad_request",
            Self::BadSettings => "bad_settings",
            Self::BadPosition => "bad_position",
            Self::NotAMove => "not_a_move",
            Self::TooManyPlies => "too_many_plies",
            Self::BadJson => "bad_json",
            Self::BadSnapshot => "bad_snapshot",
            Self::LineTooLong => "line_too_long",
            Self::NoSuchGame => "no_such_game",
            Self::GameExists => "game_exists",
            Self::TooManyGames => "too_many_games",
            Self::TooManyBytes => "too_many_bytes",
        }
    }
}

/// A refusal: a code for programs, which never changes, and a message for people, which may. For an illegal
/// move it also has the reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[error("{message}")]
pub struct Fault {
    code: &'static str,
    message: String,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    detail: Option<IllegalMove>,
}

impl Fault {
    /// Messages can quote the input, which can be megabytes.
    const MAX_MESSAGE_BYTES: usize = 400;

    /// A fault with this code. A message of over 400 bytes is cut short.
    pub fn new(code: Code, message: impl Display) -> Self {
        Self::saying(code.name(), &message)
    }

    fn saying(code: &'static str, message: &dyn Display) -> Self {
        let mut message = message.to_string();
        if let Some(end) = (Self::MAX_MESSAGE_BYTES..message.len()).find(|&end| message.is_char_boundary(end))
        {
            message.truncate(end);
        }
        Self { code, message, detail: None }
    }

    /// A fault in one field or argument, which the message names first.
    pub fn in_field(code: Code, field: impl Display, message: impl Display) -> Self {
        Self::new(code, format_args!("`{field}`: {message}"))
    }

    /// The code, such as `wall_crosses` or `bad_request`.
    #[must_use]
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The message.
    #[must_use]
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Why a move is illegal, if that is the fault.
    #[must_use]
    pub fn detail(&self) -> Option<IllegalMove> {
        self.detail
    }
}

impl From<IllegalMove> for Fault {
    fn from(reason: IllegalMove) -> Self {
        Self { detail: Some(reason), ..Self::saying(reason.code(), &reason) }
    }
}

impl From<IllegalEntry> for Fault {
    fn from(reason: IllegalEntry) -> Self {
        match reason {
            IllegalEntry::Move(reason) => reason.into(),
            IllegalEntry::Leave(_) => Self::saying(reason.code(), &reason),
        }
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Illegal(reason) => reason.into(),
            _ => Self::saying(refusal.code(), &refusal),
        }
    }
}

impl From<StartError> for Fault {
    fn from(error: StartError) -> Self {
        let code = match error {
            StartError::Rules(_) => Code::BadSettings,
            StartError::FirstWithPosition => Code::BadRequest,
            StartError::Position { .. } => Code::BadPosition,
        };
        Self::in_field(code, error.field(), error)
    }
}

impl From<RecordErrorKind> for Fault {
    fn from(kind: RecordErrorKind) -> Self {
        match kind {
            RecordErrorKind::Illegal(reason) => reason.into(),
            _ => Self::saying(kind.code(), &kind),
        }
    }
}

/// The message is without the place.
impl From<&RecordError> for Fault {
    fn from(error: &RecordError) -> Self {
        Self { message: error.message(), ..error.kind().into() }
    }
}
