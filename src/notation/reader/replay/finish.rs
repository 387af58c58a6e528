//! The verdict on a game whose tokens are all in.

use super::Replay;
use super::play::Play;
use super::winner::Winner;
use crate::game::History;
use crate::notation::error::{Fault, Hint};
use crate::notation::place::Spot;
use crate::notation::reader::reading::Reading;
use crate::notation::reader::segment::{Seam, Verdict};
use crate::notation::record::Record;
use crate::notation::tags::is_fen;
use crate::notation::{RecordError, RecordErrorKind, RecordWarningKind};

impl Replay<'_> {
    /// `None` if nothing was read but comments.
    pub fn finish(&mut self, seam: Seam) -> Option<Reading> {
        let play = self.play.take().unwrap_or_else(|| self.begin_with_no_moves());
        if !self.has_body && self.error.is_none() && self.spots.first_tag.is_none() {
            return None;
        }
        for (opening, spot) in core::mem::take(&mut self.doubts.openings) {
            if self.memory.lacks_opening(&opening, self.dialect) {
                self.doubts.warn(RecordWarningKind::IgnoredOpening, spot);
            }
        }
        let record = match self.error.take() {
            Some(error) => Err(self.explained(error, &play.history)),
            None => self.record(play, seam),
        };
        Some(Reading { warnings: self.doubts.take_warnings(record.as_ref().ok()), record })
    }

    fn begin_with_no_moves(&mut self) -> Play {
        if let Some(spot) = self.spots.title.take().filter(|_| !self.has_body) {
            // With no game after it, it was no title.
            self.refuse(
                Fault { kind: RecordErrorKind::NotAMove(self.dialect), hint: Some(Hint::Title) },
                spot,
            );
        }
        let play = self.begin();
        if let Some(spot) = self.spots.first_tag.clone()
            && !(self.has_body || self.header.has_position() || self.fen.is_some())
        {
            self.refuse(RecordErrorKind::TagsAlone.into(), spot);
        }
        play
    }

    fn record(&mut self, play: Play, seam: Seam) -> Result<Record, RecordError> {
        if self.memory.is_also_a_continuation(&play.history, seam, self.dialect) {
            let spot = Spot::new(self.spots.first_word.unwrap_or_default(), self.memory.first_word());
            self.doubts.warn(RecordWarningKind::UnclearLayout, spot);
        }
        let mut record = Record::of_history(play.history);
        record.notes = core::mem::take(&mut self.notes);
        if let Err(kind) = self.settle(&mut record, play.is_resigned) {
            let (spot, position) =
                (self.spots.result.take().unwrap_or_default(), record.history.now().clone());
            return Err(RecordError::new(kind.into(), spot, record.moves().len() + 1, Some(position)));
        }
        if self.fen.is_some() {
            record.notes.remove_tag(is_fen);
        }
        Ok(record)
    }

    /// Gives the record the result that is stated, if all that is said of it agrees.
    fn settle(&mut self, record: &mut Record, is_resigned: bool) -> Result<(), RecordErrorKind> {
        let resignation = if is_resigned { Verdict::RESIGNATION } else { Verdict::default() };
        self.stated.add(Verdict { score: self.header.score, ..resignation })?;
        self.stated.settle(self.header.ending, record)?;
        for (value, spot) in core::mem::take(&mut self.doubts.winners) {
            match Winner::of(&value, record) {
                winner if winner.agrees_with(record) => {}
                // A record that was written has a `Result` tag, and may keep any text beside it.
                Winner::Sure(winner) if self.header.score.is_none() => {
                    self.spots.result = Some(spot);
                    self.stated.add(Verdict { winner: Some(winner), ..Verdict::default() })?;
                    self.stated.settle(self.header.ending, record)?;
                }
                _ => self.doubts.warn(RecordWarningKind::IgnoredWinner, spot),
            }
        }
        Ok(())
    }

    /// Says what else the words could be, if a move was at fault.
    fn explained(&mut self, mut error: RecordError, history: &History) -> RecordError {
        let is_illegal = matches!(error.kind(), RecordErrorKind::Illegal(_));
        let may_continue = is_illegal && self.spots.first_word.is_some() && self.spots.first_tag.is_none();
        let continued = |words| may_continue.then(|| self.memory.continued(words, self.dialect)).flatten();
        let whole = continued(&self.memory.words);
        if whole.is_some() || error.ply() == 1 && continued(self.memory.first_word()).is_some() {
            error.0.hint = Some(Hint::Continuation);
        }
        if whole.is_none() && self.is_word_at_fault && (is_illegal || error.code() == "not_a_move") {
            error.0.legal_in = self.memory.other_dialect(history, self.dialect);
        }
        if is_illegal && error.legal_in().is_none() && error.0.hint != Some(Hint::Continuation) {
            let start = |size, seating| self.header.with_game(size, seating).start(self.rules).ok();
            error.0.legal_with = self.memory.other_game(history, self.dialect, start).unwrap_or_default();
        }
        self.memory.remember(whole.as_ref());
        error
    }
}
