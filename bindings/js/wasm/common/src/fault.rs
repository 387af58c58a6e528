//! Why a call is refused, with the codes of the protocol.

use std::fmt::Display;

use quoridor::IllegalMove;
use quoridor::notation::{RecordError, RecordErrorKind};
use quoridor::variant::{IllegalEntry, Position};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::json::to_json;

#[wasm_bindgen(raw_module = "../../src/faults.ts")]
extern "C" {
    #[wasm_bindgen(js_name = errorFromJson)]
    fn error_from_json(json: &str) -> JsValue;
}

/// The causes for which the library has no code of its own.
#[derive(Clone, Copy)]
pub enum Code {
    BadRequest,
    BadSettings,
    BadPosition,
    NotAMove,
    TooManyPlies,
}

impl Code {
    pub fn because(self, message: impl Display) -> Fault {
        let code = match self {
            Self::BadRequest => "bad_request",
            Self::BadSettings => "bad_settings",
            Self::BadPosition => "bad_position",
            Self::NotAMove => "not_a_move",
            Self::TooManyPlies => "too_many_plies",
        };
        Fault::new(code, &message, None)
    }

    pub fn in_field(self, field: &str, message: impl Display) -> Fault {
        self.because(format_args!("`{field}`: {message}"))
    }
}

/// What a `QuoridorError` is made from.
#[derive(Serialize)]
pub struct Fault {
    code: &'static str,
    message: String,
    detail: Option<IllegalMove>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Box<Place>>,
}

/// Where in a file of records.
#[derive(Serialize)]
struct Place {
    line: usize,
    column: usize,
    ply: usize,
    position: Option<Position>,
}

impl Fault {
    fn new(code: &'static str, message: &dyn Display, detail: Option<IllegalMove>) -> Self {
        Self { code, message: message.to_string(), detail, place: None }
    }
}

impl From<IllegalEntry> for Fault {
    fn from(reason: IllegalEntry) -> Self {
        let detail = if let IllegalEntry::Move(reason) = reason { Some(reason) } else { None };
        Self::new(reason.code(), &reason, detail)
    }
}

impl From<RecordErrorKind> for Fault {
    fn from(kind: RecordErrorKind) -> Self {
        Self::new(kind.code(), &kind, None)
    }
}

impl From<RecordError> for Fault {
    fn from(error: RecordError) -> Self {
        let detail = if let RecordErrorKind::Illegal(reason) = error.kind() { Some(reason) } else { None };
        let place = Place {
            line: error.line(),
            column: error.column(),
            ply: error.ply(),
            position: error.position(),
        };
        Self { place: Some(Box::new(place)), ..Self::new(error.code(), &error.message(), detail) }
    }
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        error_from_json(&to_json(&fault))
    }
}
