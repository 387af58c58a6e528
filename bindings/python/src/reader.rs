//! The record reader over a Python stream, for `_records.py`.

use std::io::{self, BufReader, Cursor, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};

use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pythonize::pythonize;
use quoridor::notation::{Readings, RecordReader, Streamed};

use crate::arguments::{Any, parse_optional, text};
use crate::fault::refused_record;
use crate::options::{self, Keywords};
use crate::record::Record;

/// Bytes from a Python function, which returns none at the end.
struct Chunks {
    next_chunk: Py<PyAny>,
    chunk: Cursor<Vec<u8>>,
    /// The library keeps only the kind of an I/O error, so the exception goes round it.
    failures: Sender<PyErr>,
}

impl Read for Chunks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() >= self.chunk.get_ref().len() as u64 {
            let chunk =
                Python::attach(|py| Ok(self.next_chunk.bind(py).call0()?.extract::<PyBackedBytes>()?));
            let chunk = chunk.map_err(|failure| {
                self.failures.send(failure).ok();
                io::ErrorKind::Other
            })?;
            self.chunk = Cursor::new(chunk.to_vec());
        }
        self.chunk.read(buffer)
    }
}

/// The record or the error, and a list of warnings.
type Reading<'py> = (Option<Record>, Option<Py<PyBaseException>>, Any<'py>);

#[pyclass(module = "quoridor_rules._native")]
pub struct Reader {
    readings: Readings<Streamed<BufReader<Chunks>>>,
    failures: Mutex<Receiver<PyErr>>,
}

#[pymethods]
impl Reader {
    #[new]
    fn new(
        next_chunk: Py<PyAny>,
        dialect: Option<&Any>,
        layout: Option<&Any>,
        moves_field: &Any,
        rules: &Keywords,
    ) -> PyResult<Self> {
        let said = options::partial_rules(Some(rules))?;
        options::complete(said)?;
        let dialect = parse_optional("dialect", dialect)?.unwrap_or_default();
        let reader = RecordReader::new().with_dialect(dialect).with_variant_rules(said);
        let reader = parse_optional("layout", layout)?.map_or(reader, |layout| reader.with_layout(layout));

        let (sender, receiver) = mpsc::channel();
        let chunks = Chunks { next_chunk, chunk: Cursor::default(), failures: sender };
        let readings = reader.readings_from(BufReader::new(chunks));
        Ok(Self {
            readings: readings.with_moves_field(text("moves_field", moves_field)?),
            failures: receiver.into(),
        })
    }

    fn read<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Reading<'py>>> {
        let reading = self.readings.next();
        if let Ok(failure) = self.failures.get_mut().unwrap_or_else(PoisonError::into_inner).try_recv() {
            return Err(failure);
        }
        let Some(reading) = reading else { return Ok(None) };
        let warnings = pythonize(py, reading.warnings())?;
        Ok(Some(match reading.into_record() {
            Ok(record) => (Some(Record(record)), None, warnings),
            Err(error) => (None, Some(refused_record(&error).into_value(py)), warnings),
        }))
    }
}
