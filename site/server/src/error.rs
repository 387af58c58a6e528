//! Why a request is refused.

use std::fmt::Display;

use axum::http::StatusCode;
use quoridor::IllegalMove;
use quoridor::fault::{Code, Fault};
use quoridor::referee::Refusal;
use serde::Serialize;

/// The protocol's `error`, with a status for HTTP.
#[derive(Clone, Serialize)]
pub struct Error {
    #[serde(skip)]
    pub status: StatusCode,
    code: &'static str,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<IllegalMove>,
}

/// The causes that are the server's own. The rest are the crate's.
#[derive(Clone, Copy)]
pub enum Cause {
    BadToken,
    BadOrigin,
    NoSuchGame,
    NoSuchRoute,
    TooSlow,
    TooLarge,
    NoFreeSeat,
    GameNotOver,
    Replaced,
    TooManyPlies,
    TooManyRequests,
    TooManySockets,
    TooManyGames,
    StorageFailed,
}

impl Cause {
    pub fn saying(self, message: impl Display) -> Error {
        let (status, code) = match self {
            Self::BadToken => (StatusCode::UNAUTHORIZED, "bad_token"),
            Self::BadOrigin => (StatusCode::FORBIDDEN, "bad_origin"),
            Self::NoSuchGame => (StatusCode::NOT_FOUND, "no_such_game"),
            Self::NoSuchRoute => (StatusCode::NOT_FOUND, "no_such_route"),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, "too_slow"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            Self::NoFreeSeat => (StatusCode::CONFLICT, "no_free_seat"),
            Self::GameNotOver => (StatusCode::CONFLICT, "game_not_over"),
            Self::Replaced => (StatusCode::CONFLICT, "replaced"),
            Self::TooManyPlies => (StatusCode::CONFLICT, "too_many_plies"),
            Self::TooManyRequests => (StatusCode::TOO_MANY_REQUESTS, "too_many_requests"),
            Self::TooManySockets => (StatusCode::TOO_MANY_REQUESTS, "too_many_sockets"),
            Self::TooManyGames => (StatusCode::SERVICE_UNAVAILABLE, "too_many_games"),
            Self::StorageFailed => (StatusCode::SERVICE_UNAVAILABLE, "storage_failed"),
        };
        Error { status, code, message: message.to_string(), detail: None }
    }
}

pub fn bad_field(field: &str, message: impl Display) -> Error {
    Fault::in_field(Code::BadRequest, field, message).into()
}

pub fn bad_setting(field: &str, message: impl Display) -> Error {
    Fault::in_field(Code::BadSettings, field, message).into()
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        let message = fault.message().to_owned();
        Self { status: StatusCode::BAD_REQUEST, code: fault.code(), message, detail: fault.detail() }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self { status: StatusCode::CONFLICT, ..Fault::from(refusal).into() }
    }
}
