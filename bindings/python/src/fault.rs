//! Why a call is refused, as the exceptions of `_errors.py` with the codes of the protocol.

use std::fmt::Display;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use quoridor::IllegalMove;
use quoridor::notation::{RecordError, RecordErrorKind};
use quoridor::variant::IllegalEntry;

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
    pub fn because(self, message: impl Display) -> PyErr {
        let code = match self {
            Self::BadRequest => "bad_request",
            Self::BadSettings => "bad_settings",
            Self::BadPosition => "bad_position",
            Self::NotAMove => "not_a_move",
            Self::TooManyPlies => "too_many_plies",
        };
        exception("QuoridorError", code, &message, None, |_| Ok(()))
    }

    pub fn in_field(self, field: &str, message: impl Display) -> PyErr {
        self.because(format_args!("`{field}`: {message}"))
    }
}

/// `subject` says what was refused.
pub fn illegal(subject: impl Display, reason: IllegalEntry) -> PyErr {
    let detail = if let IllegalEntry::Move(reason) = reason { Some(reason) } else { None };
    exception("IllegalMoveError", reason.code(), &format_args!("{subject}: {reason}"), detail, |_| Ok(()))
}

pub fn refused_record(error: &RecordError) -> PyErr {
    let detail = if let RecordErrorKind::Illegal(reason) = error.kind() { Some(reason) } else { None };
    exception("RecordError", error.code(), error, detail, |place| {
        place.set_item("line", error.line())?;
        place.set_item("column", error.column())?;
        place.set_item("ply", error.ply())?;
        place.set_item("position", error.position().map(|position| position.to_string()))
    })
}

pub fn refused_note(kind: RecordErrorKind) -> PyErr {
    exception("QuoridorError", kind.code(), &kind, None, |_| Ok(()))
}

/// Marks an error as being about one game of a batch.
pub fn in_game(game: usize, error: PyErr) -> PyErr {
    Python::attach(|py| error.value(py).setattr("game", game)).err().unwrap_or(error)
}

fn exception(
    class: &str,
    code: &str,
    message: &dyn Display,
    detail: Option<IllegalMove>,
    add_fields: impl FnOnce(&Bound<PyDict>) -> PyResult<()>,
) -> PyErr {
    let made = Python::attach(|py| {
        let fields = PyDict::new(py);
        if let Some(json) = detail.and_then(|detail| serde_json::to_string(&detail).ok()) {
            fields.set_item("detail", py.import("json")?.call_method1("loads", (json,))?)?;
        }
        add_fields(&fields)?;
        let class = py.import("quoridor_rules._errors")?.getattr(class)?;
        class.call((message.to_string(), code), Some(&fields)).map(PyErr::from_value)
    });
    made.unwrap_or_else(|failure| failure)
}
