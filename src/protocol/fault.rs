//! Why a request is refused.

use alloc::string::{String, ToString};
use core::fmt::Display;

use serde::Serialize;

use crate::game::IllegalEntry;
use crate::referee::Refusal;
use crate::rulebook::IllegalMove;

/// The protocol's own codes. The others are the referee's and the rules'.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Code {
    LineTooLong,
    BadJson,
    BadRequest,
    BadSettings,
    BadPosition,
    BadSnapshot,
    NotAMove,
    NoSuchGame,
    GameExists,
    TooManyGames,
    TooManyPlies,
    TooManyBytes,
    #[serde(untagged)]
    Library(&'static str),
}

#[derive(Serialize)]
pub(super) struct Fault {
    code: Code,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<IllegalMove>,
}

impl Fault {
    /// Messages can quote the request, which can be megabytes.
    const MAX_MESSAGE_BYTES: usize = 400;

    pub fn new(code: Code, message: impl Display) -> Self {
        Self::saying(code, &message)
    }

    fn saying(code: Code, message: &dyn Display) -> Self {
        let mut message = message.to_string();
        if let Some(end) = (Self::MAX_MESSAGE_BYTES..message.len()).find(|&end| message.is_char_boundary(end))
        {
            message.truncate(end);
        }
        Self { code, message, detail: None }
    }

    /// A fault in one field, which the message names first.
    pub fn in_field(code: Code, field: impl Display, message: impl Display) -> Self {
        Self::new(code, format_args!("`{field}`: {message}"))
    }
}

impl From<IllegalMove> for Fault {
    fn from(reason: IllegalMove) -> Self {
        Self { detail: Some(reason), ..Self::new(Code::Library(reason.code()), reason) }
    }
}

impl From<IllegalEntry> for Fault {
    fn from(reason: IllegalEntry) -> Self {
        match reason {
            IllegalEntry::Move(reason) => reason.into(),
            IllegalEntry::Leave(_) => Self::new(Code::Library(reason.code()), reason),
        }
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Illegal(reason) => reason.into(),
            _ => Self::new(Code::Library(refusal.code()), refusal),
        }
    }
}
