//! `Board.legal_moves`.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyString};
use quoridor::variant::MoveSet;

use crate::arguments::Any;
use crate::names;

/// The legal moves of one position: pawn moves, then walls. Later moves on the board do not change it.
///
/// It can be iterated, counted, asked `in`, and indexed, which is all that `random.choice` needs.
///
/// >>> moves = Board().legal_moves
/// >>> len(moves), moves[0], "e2" in moves, "e3" in moves
/// (131, 'd1', True, False)
#[pyclass(module = "quoridor_rules", frozen, sequence, eq)]
#[derive(PartialEq)]
pub struct LegalMoves(pub MoveSet);

#[pymethods]
impl LegalMoves {
    fn __len__(&self) -> usize {
        self.0.len()
    }

    /// The same as `len`, as python-chess spells it.
    fn count(&self) -> usize {
        self.0.len()
    }

    fn __contains__(&self, name: &Any) -> bool {
        let mv = name.cast::<PyString>().ok().and_then(|name| name.to_str().ok()?.parse().ok());
        mv.is_some_and(|mv| self.0.contains(mv))
    }

    fn __getitem__<'py>(&self, index: &Any<'py>) -> PyResult<Any<'py>> {
        let py = index.py();
        match index.extract::<usize>() {
            Ok(index) => match self.0.nth(index) {
                Some(mv) => Ok(names::of_move(py, mv).into_any()),
                None => Err(PyIndexError::new_err("there are not that many legal moves")),
            },
            // Slices, negative numbers and mistakes are as a list has them.
            Err(_) => self.list(py)?.as_any().get_item(index),
        }
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.list(py)?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("<LegalMoves {:?}>", self.0)
    }
}

impl LegalMoves {
    fn list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.0.iter().map(|mv| names::of_move(py, mv)))
    }
}
