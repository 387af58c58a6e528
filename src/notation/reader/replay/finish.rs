//! The verdict on a game whose tokens are all in.

use alloc::vec::Vec;

use super::play::Play;
use super::winner::Winner;
use super::{Doubt, Replay};
use crate::game::History;
use crate::notation::error::{Fault, Hint};
use crate::notation::place::Spot;
use crate::notation::reader::text::Verdict;
use crate::notation::record::Record;
use crate::notation::tags::is_fen;
use crate::notation::{RecordError, RecordErrorKind, RecordWarning, RecordWarningKind};

impl Replay<'_> {
    /// `None` if nothing was read but comments.
    pub fn finish(&mut self) -> Option<(Result<Record, RecordError>, Vec<RecordWarning>)> {
        let play = self.play.take().unwrap_or_else(|| self.begin_with_no_moves());
        let record = match self.error.take() {
            Some(error) => Err(self.explained(error, &play.history)),
            None if self.has_body || self.spots.first_tag.is_some() => self.record(play),
            None => return None,
        };
        let warnings = self.doubts.take_warnings(record.as_ref().ok(), self.memory);
        Some((record, warnings))
    }

    fn begin_with_no_moves(&mut self) -> Play {
        if let Some(spot) = self.spots.title.take().filter(|_| !self.has_body) {
            // With no game after it, it was no title.
            self.refuse(Fault::of_title(self.memory.dialect), spot);
        }
        let (play, is_game) =
            (self.begin(), self.has_body || self.header.has_position() || self.fen.is_some());
        if let Some(spot) = self.spots.first_tag.clone().filter(|_| !is_game) {
            self.refuse(RecordErrorKind::TagsAlone, spot);
        }
        play
    }

    fn record(&mut self, play: Play) -> Result<Record, RecordError> {
        if self.memory.is_also_a_continuation(&play.history, self.may_continue) {
            let spot = Spot::new(self.spots.first_word.unwrap_or_default(), self.memory.first_word());
            self.doubts.warn(RecordWarningKind::UnclearLayout, spot);
        }
        let mut record = Record::of_history(play.history);
        record.notes = core::mem::take(&mut self.notes);
        if self.fen.is_some() {
            record.notes.remove_tag(is_fen);
        }
        let Err(kind) = self.settle(&mut record, play.is_resigned) else { return Ok(record) };
        let (spot, position) = (self.spots.result.take().unwrap_or_default(), record.history.now().clone());
        Err(RecordError::new(kind.into(), spot, record.moves().len() + 1, Some(position)))
    }

    /// Gives the record the result that is stated, if all that is said of it agrees.
    fn settle(&mut self, record: &mut Record, is_resigned: bool) -> Result<(), RecordErrorKind> {
        let resignation = if is_resigned { Verdict::RESIGNATION } else { Verdict::default() };
        self.stated.add(Verdict { score: self.header.score, ..resignation })?;
        self.stated.settle(self.header.ending, record)?;
        // Beside a `Result` tag, `Winner` is only checked. Otherwise a record that we wrote, with any text in its
        // `Winner` tag, might not read back the same.
        for (doubt, spot) in self.doubts.open.iter().filter(|_| self.header.score.is_none()) {
            if let Doubt::Winner(value) = doubt
                && let said @ Winner::Sure(winner) = Winner::of(value, record)
                && !said.agrees_with(record)
            {
                self.spots.result = Some(spot.clone());
                self.stated.add(Verdict { winner: Some(winner), ..Verdict::default() })?;
                self.stated.settle(self.header.ending, record)?;
            }
        }
        Ok(())
    }

    /// Adds advice to the error for a bad move: the words may go on with the game above, or suit another
    /// dialect or board.
    fn explained(&mut self, mut error: RecordError, history: &History) -> RecordError {
        let is_illegal = matches!(error.kind(), RecordErrorKind::Illegal(_));
        let may_continue = is_illegal && self.spots.first_word.is_some() && self.spots.first_tag.is_none();
        let continued = |words| may_continue.then(|| self.memory.continued(words)).flatten();
        let whole = continued(&self.memory.words);
        if whole.is_some() || error.ply() == 1 && continued(self.memory.first_word()).is_some() {
            error.0.hint = Some(Hint::Continuation);
        }
        if whole.is_none() && self.spots.is_word_at_fault && (is_illegal || error.code() == "not_a_move") {
            error.0.legal_in = self.memory.other_dialect(history);
        }
        if is_illegal
            && error.legal_in().is_none()
            && !self.header.has_position()
            && error.0.hint != Some(Hint::Continuation)
        {
            let (size, seating) = (history.rules().size(), history.rules().seating());
            let other = self.memory.other_game(history, &self.header).unwrap_or((size, seating));
            error.0.legal_with =
                ((other.0 != size).then_some(other.0), (other.1 != seating).then_some(other.1));
        }
        self.memory.remember(whole.as_ref());
        error
    }
}
