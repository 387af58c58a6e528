//! The JSON that the server answers with.

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use quoridor::Player;
use quoridor::referee::Accepted;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::error::Error;
use crate::secrets::{GameId, Token};

/// A body that is JSON already.
pub struct Json(pub String);

impl Json {
    pub fn of(value: &impl Serialize) -> Self {
        Self(serde_json::to_string(value).expect("every key is a string"))
    }
}

impl IntoResponse for Json {
    fn into_response(self) -> Response {
        ([(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-store")], self.0).into_response()
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status, Json::of(&Verdict::from(Err(self)))).into_response()
    }
}

/// What came of an action.
#[derive(Serialize)]
pub struct Verdict {
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    accepted: Option<Accepted>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Error>,
}

impl From<Result<Accepted, Error>> for Verdict {
    fn from(verdict: Result<Accepted, Error>) -> Self {
        let accepted = verdict.as_ref().ok().copied().filter(|&accepted| accepted != Accepted::Noted);
        Self { ok: verdict.is_ok(), accepted, error: verdict.err() }
    }
}

/// What a socket is sent, other than views.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Notice<'a> {
    Reply {
        id: Option<Box<RawValue>>,
        #[serde(flatten)]
        verdict: Verdict,
    },
    Refused(Verdict),
    Waiting,
    Matched {
        game: &'a GameId,
        seat: Player,
        token: Token,
    },
}

impl Notice<'_> {
    pub fn refused(error: Error) -> Self {
        Self::Refused(Err(error).into())
    }
}
