use alloc::vec::Vec;

use crate::notation::record::Record;
use crate::notation::{RecordError, RecordWarning};

/// One game of a file, or why it is refused, with any doubts about how it was read.
///
/// ```
/// use quoridor::notation::RecordReader;
///
/// let reading = RecordReader::new().readings("e2 e8\nBlack resigns").next().unwrap();
/// assert_eq!(reading.warnings()[0].code(), "ignored_result");
/// assert_eq!(reading.into_record()?.winner(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub(super) record: Result<Record, RecordError>,
    pub(super) warnings: Vec<RecordWarning>,
}

impl Reading {
    /// The game.
    ///
    /// # Errors
    /// If it is refused.
    pub fn record(&self) -> Result<&Record, &RecordError> {
        self.record.as_ref()
    }

    /// The same, to keep.
    ///
    /// # Errors
    /// If the game is refused.
    pub fn into_record(self) -> Result<Record, RecordError> {
        self.record
    }

    /// The warnings whose cause is met here for the first time in the file.
    #[must_use]
    pub fn warnings(&self) -> &[RecordWarning] {
        &self.warnings
    }
}
