//! `Record`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyType};
use quoridor::{Ending, variant};

use crate::arguments::{Any, parse_optional, text, whole, wrong_type};
use crate::board::Board;
use crate::fault::{Code, Refuse, refused, refused_record};
use crate::names::{self, Name};
use crate::pickle::{self, Reduced};

/// A legal game with its tags, comments and result. It does not change, and `str` writes it.
///
/// `comments` are pairs: the plies before one, and its text. `winner` and `ending` state a result that
/// the board does not show.
///
/// >>> board = Board()
/// >>> board.push("e2")
/// >>> print(Record(board, tags={"Event": "Club night"}, winner="south", ending="resignation"))
/// [Result "1-0"]
/// [Ending "resignation"]
/// [Event "Club night"]
/// e2 1-0
#[pyclass(module = "quoridor_rules", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Record(pub variant::Record);

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (board, *, tags=None, comments=None, winner=None, ending=None))]
    fn new(
        board: &Bound<Board>,
        tags: Option<&Any>,
        comments: Option<&Any>,
        winner: Option<&Any>,
        ending: Option<&Any>,
    ) -> PyResult<Self> {
        let mut record = variant::Record::new(&board.try_borrow()?.0);
        let result = (parse_optional("winner", winner)?, parse_optional("ending", ending)?);
        record.set_result(result.0, result.1).map_err(refused)?;
        if let Some(tags) = tags {
            let tags = tags.cast::<PyMapping>().map_err(|_| wrong_type("tags", "a dict", tags))?;
            for tag in tags.items()? {
                let (name, value) = pair("tags", &tag)?;
                record.add_tag(text("tags", &name)?, text("tags", &value)?).map_err(refused)?;
            }
        }
        for comment in comments.map(Any::try_iter).transpose()?.into_iter().flatten() {
            let (plies, comment) = pair("comments", &comment?)?;
            let plies = whole("comments", &plies, 0..=record.moves().len())?;
            record.add_comment(plies, text("comments", &comment)?).map_err(refused)?;
        }
        Ok(Self(record))
    }

    /// A new board at the end of the game, with every move to take back.
    ///
    /// >>> next(read_records("e2 e8")).record.board().pop()
    /// 'e8'
    fn board(&self) -> Board {
        Board(self.0.to_game())
    }

    /// The position string before the first move.
    #[getter]
    fn start(&self) -> String {
        self.0.start().to_string()
    }

    /// The moves, and among them those who left, as `Board.push` takes them.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> Vec<Name<'py>> {
        self.0.entries().map(|entry| names::of_entry(py, entry)).collect()
    }

    /// Who won: on the board, or else by the record's word. A team is named by one of its players.
    #[getter]
    fn winner<'py>(&self, py: Python<'py>) -> Option<Name<'py>> {
        self.0.winner().map(|winner| names::of_player(py, winner))
    }

    /// "goal", "time", "walkover", "disconnection", "resignation" or "aborted", where that is known.
    #[getter]
    fn ending(&self) -> Option<&'static str> {
        self.0.ending().map(Ending::name)
    }

    /// The tags, but for those of the rules and the result. A repeated name has its first value.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let tags = PyDict::new(py);
        for (name, value) in self.0.tags() {
            if !tags.contains(name)? {
                tags.set_item(name, value)?;
            }
        }
        Ok(tags)
    }

    /// The comments in order, each after the number of plies before it.
    #[getter]
    fn comments(&self) -> Vec<(usize, &str)> {
        self.0.comments().collect()
    }

    /// The record in a dialect: "modern" (the default), "glendenning", "prefix", "northwest" or "qf".
    ///
    /// >>> next(read_records("e2 e8 e3h")).record.to_text("prefix")
    /// 'e2 e8 he3'
    #[pyo3(signature = (dialect=None))]
    fn to_text(&self, dialect: Option<&Any>) -> PyResult<String> {
        let dialect = parse_optional("dialect", dialect)?.unwrap_or_default();
        self.0.to_text(dialect).map_err(|error| Code::BadRequest.in_field("dialect", error))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py, String>> {
        pickle::reduce::<Self, _>(py, self.0.to_string())
    }

    #[classmethod]
    fn _unpickle(_class: &Bound<PyType>, version: &Any, state: &Any) -> PyResult<Self> {
        pickle::check_version(version)?;
        text("state", state)?.parse().map(Self).map_err(|error| refused_record(&error))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Record of {} plies, to '{}'>", self.0.moves().len(), self.0.position())
    }
}

fn pair<'py>(field: &str, value: &Any<'py>) -> PyResult<(Any<'py>, Any<'py>)> {
    let items = value.extract::<[Any; 2]>().map_err(|_| wrong_type(field, "pairs", value))?;
    Ok(items.into())
}
