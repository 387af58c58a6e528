//! Why a call is refused, as the exceptions of `_errors.py` with the codes of the protocol.

use std::fmt::Display;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use pythonize::pythonize;
pub use quoridor::fault::Code;
use quoridor::fault::Fault;
use quoridor::notation::RecordError;
use quoridor::variant::IllegalEntry;

/// Makes exceptions of a code.
pub trait Refuse {
    fn because(self, message: impl Display) -> PyErr;
    fn in_field(self, field: &str, message: impl Display) -> PyErr;
}

impl Refuse for Code {
    fn because(self, message: impl Display) -> PyErr {
        refused(Fault::new(self, message))
    }

    fn in_field(self, field: &str, message: impl Display) -> PyErr {
        refused(Fault::in_field(self, field, message))
    }
}

pub fn refused(fault: impl Into<Fault>) -> PyErr {
    let fault = fault.into();
    exception("QuoridorError", &fault, &fault, |_| Ok(()))
}

/// `subject` says what was refused.
pub fn illegal(subject: impl Display, reason: IllegalEntry) -> PyErr {
    exception("IllegalMoveError", &reason.into(), &format_args!("{subject}: {reason}"), |_| Ok(()))
}

pub fn refused_record(error: &RecordError) -> PyErr {
    exception("RecordError", &error.into(), error, |place| {
        place.set_item("line", error.line())?;
        place.set_item("column", error.column())?;
        place.set_item("ply", error.ply())?;
        place.set_item("position", error.position().map(|position| position.to_string()))
    })
}

/// Marks an error as being about one game of a batch.
pub fn in_game(game: usize, error: PyErr) -> PyErr {
    Python::attach(|py| error.value(py).setattr("game", game)).err().unwrap_or(error)
}

fn exception(
    class: &str,
    fault: &Fault,
    message: &dyn Display,
    add_fields: impl FnOnce(&Bound<PyDict>) -> PyResult<()>,
) -> PyErr {
    let made = Python::attach(|py| {
        let fields = PyDict::new(py);
        if let Some(detail) = fault.detail() {
            fields.set_item("detail", pythonize(py, &detail)?)?;
        }
        add_fields(&fields)?;
        let class = py.import("quoridor_rules._errors")?.getattr(class)?;
        class.call((message.to_string(), fault.code()), Some(&fields)).map(PyErr::from_value)
    });
    made.unwrap_or_else(|failure| failure)
}
