//! The stages joined up, a game at a time.

use alloc::vec::Vec;
use core::fmt;

use super::RecordReader;
use super::boundary::Boundaries;
use super::container::{Container, Moves};
use super::decode::{Input, Lines, Source};
use super::replay::{Memory, Replay, Scope};
use crate::notation::record::Record;
use crate::notation::{RecordError, RecordWarning, RecordWarningKind};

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
    record: Result<Record, RecordError>,
    warnings: Vec<RecordWarning>,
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

/// The games of a file, with their warnings. It owns its input and its options.
///
/// ```
/// use quoridor::notation::{InMemory, Readings, RecordReader};
///
/// let readings: Readings<InMemory<String>> = RecordReader::new().readings("e2 e8\ne3h e6h".to_owned());
/// let warnings: Vec<_> = readings.map(|reading| reading.warnings().len()).collect();
/// assert_eq!(warnings, [0, 1]);
/// ```
#[must_use]
pub struct Readings<S> {
    pub(super) stages: Stages,
    lines: Lines<S>,
}

/// All that does not depend on the type of the input.
pub(super) struct Stages {
    moves: Moves,
    /// `None` until the first game is asked for.
    container: Option<Container>,
    pub boundaries: Boundaries,
    memory: Memory,
    /// Each cause is warned of once in a file.
    warned: Vec<RecordWarningKind>,
}

impl RecordReader {
    pub(crate) fn start<S>(self, scope: Scope, source: S) -> Readings<S> {
        let moves = Moves { dialect: self.dialect, field: "moves".into() };
        let (boundaries, memory) = (Boundaries::new(self.dialect, self.layout), Memory::new(self, scope));
        let stages = Stages { moves, container: None, boundaries, memory, warned: Vec::new() };
        Readings { stages, lines: Lines::new(Vec::new(), source) }
    }
}

#[cfg(feature = "containers")]
impl<S> Readings<S> {
    /// The same, with the moves of a table or of JSON objects under this name, in any letter case,
    /// and not under `moves`. It has no effect once a game has been read.
    ///
    /// ```
    /// use quoridor::notation::RecordReader;
    ///
    /// let mut readings = RecordReader::new().readings("id,history\n7,e2 e8").with_moves_field("history");
    /// let record = readings.next().unwrap().into_record()?;
    /// assert_eq!((record.tag("id"), record.moves().len()), (Some("7"), 2));
    /// # Ok::<(), quoridor::notation::RecordError>(())
    /// ```
    pub fn with_moves_field(mut self, name: &str) -> Self {
        if self.stages.container.is_none() {
            self.stages.moves.field = name.chars().collect();
        }
        self
    }
}

impl<S: Source> Iterator for Readings<S> {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        self.stages.next(&mut self.lines)
    }
}

impl<S> fmt::Debug for Readings<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Readings").field("dialect", &self.stages.moves.dialect).finish_non_exhaustive()
    }
}

impl Stages {
    fn next(&mut self, input: &mut Input) -> Option<Reading> {
        let mut game = Replay::new(&mut self.memory);
        match self.container.get_or_insert_with(|| Container::of(input, &self.moves)) {
            Container::Text => self.boundaries.next_game(input, &mut game),
            #[cfg(feature = "containers")]
            Container::Items(items) => items.next_game(input, &self.moves, &mut game),
            Container::Refused(error) => {
                return Some(Reading { record: Err(error.take()?), warnings: Vec::new() });
            }
        }
        let (record, mut warnings) = game.finish()?;
        warnings.retain(|warning| !self.warned.contains(&warning.kind));
        self.warned.extend(warnings.iter().map(RecordWarning::kind));
        Some(Reading { record, warnings })
    }
}
