//! The four stages joined up, a game at a time.

use alloc::vec::Vec;
use core::fmt;

use super::container::{Container, Moves};
use super::decode::{Input, Lines, Source};
use super::reading::Reading;
use super::replay::{Memory, Replay, Scope};
use super::segment::Segmenter;
use crate::notation::place::Spot;
use crate::notation::{Dialect, Layout, RecordError, RecordWarning, RecordWarningKind};
use crate::position::PartialRules;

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
    stages: Stages,
    lines: Lines<S>,
}

/// All that does not depend on the type of the input.
struct Stages {
    moves: Moves,
    rules: PartialRules,
    scope: Scope,
    /// `None` until the first game is asked for.
    container: Option<Container>,
    segmenter: Segmenter,
    memory: Memory,
    /// Each cause is warned of once in a file.
    warned: Vec<RecordWarningKind>,
    /// The one error of a refused file has been given.
    has_ended: bool,
}

impl<S> Readings<S> {
    pub(super) fn new(
        dialect: Dialect,
        rules: PartialRules,
        layout: Option<Layout>,
        scope: Scope,
        source: S,
    ) -> Self {
        let stages = Stages {
            moves: Moves { dialect, field: "moves".into() },
            rules,
            scope,
            container: None,
            segmenter: Segmenter::new(dialect, layout),
            memory: Memory::default(),
            warned: Vec::new(),
            has_ended: false,
        };
        Self { stages, lines: Lines::new(Vec::new(), source) }
    }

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
    #[cfg(feature = "containers")]
    pub fn with_moves_field(mut self, name: &str) -> Self {
        self.stages.moves.field = name.chars().collect();
        self
    }

    /// Where the next game of plain text begins, if that has been seen.
    pub(super) fn next_spot(&self) -> Option<Spot> {
        self.stages.segmenter.next_spot()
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
        let mut replay = Replay::new(self.moves.dialect, self.rules, self.scope, &mut self.memory);
        let seam = match self.container.get_or_insert_with(|| Container::of(input, &self.moves)) {
            Container::Text => self.segmenter.next_game(input, &mut replay),
            #[cfg(feature = "containers")]
            Container::Items(items) => {
                items.next_game(input, &self.moves, &mut replay);
                super::segment::Seam::Marked
            }
            Container::Refused(fault, spot) => {
                let record = Err(RecordError::new(*fault, spot.clone(), 1, None));
                return (!core::mem::replace(&mut self.has_ended, true))
                    .then_some(Reading { record, warnings: Vec::new() });
            }
        };
        let mut reading = replay.finish(seam)?;
        reading.warnings.retain(|warning| !self.warned.contains(&warning.kind));
        self.warned.extend(reading.warnings.iter().map(RecordWarning::kind));
        Some(reading)
    }
}
