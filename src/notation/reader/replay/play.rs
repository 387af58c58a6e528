//! Words to moves on a board.

use super::numbering::Numbering;
use crate::game::History;
use crate::notation::reader::segment::words;
use crate::notation::{Dialect, RecordErrorKind, limits, lode, qf};

/// One reading of a game's words.
pub(super) struct Play {
    dialect: Dialect,
    pub history: History,
    pub numbering: Numbering,
    /// The player to move gave up.
    pub is_resigned: bool,
    is_over: bool,
}

impl Play {
    pub fn new(dialect: Dialect, history: History) -> Self {
        Self {
            dialect,
            numbering: Numbering::new(history.start()),
            history,
            is_resigned: false,
            is_over: false,
        }
    }

    /// Counts a word, and plays it.
    #[inline]
    pub fn word(&mut self, word: &str) -> Result<(), RecordErrorKind> {
        let counted = self.numbering.count_word();
        counted.and_then(|()| self.play(word))
    }

    /// Whether all of `words`, which have a space after each, can be played.
    pub fn plays_all(&mut self, words: &str) -> bool {
        words.split_terminator(' ').all(|word| self.play(word).is_ok())
    }

    #[inline(always)]
    fn play(&mut self, word: &str) -> Result<(), RecordErrorKind> {
        if self.is_over {
            return Err(RecordErrorKind::AfterResult);
        }
        let mv = match self.dialect.read_move(word, self.history.state()) {
            Ok(mv) => mv,
            Err(kind) => return self.play_other(word, kind),
        };
        if self.history.moves().len() == limits::GAME_PLIES {
            return Err(RecordErrorKind::TooManyPlies);
        }
        let mover = self.history.state().turn();
        self.history.play(mv).map_err(RecordErrorKind::Illegal)?;
        self.numbering.note_skips(mover, self.history.state());
        Ok(())
    }

    /// A word that is not the bare name of a move.
    #[cold]
    fn play_other(&mut self, word: &str, as_a_move: RecordErrorKind) -> Result<(), RecordErrorKind> {
        let bare = words::without_marks(word);
        if bare.len() < word.len() {
            self.play(bare)
        } else if self.dialect == Dialect::Qf {
            self.is_over = true;
            qf::Code::parse(word).map_err(RecordErrorKind::Qf)?.replay(&mut self.history)
        } else if words::is_pass(word) {
            self.numbering.pass()
        } else if self.dialect == Dialect::Lode && lode::is_resignation(word) {
            self.is_resigned = true;
            self.is_over = true;
            Ok(())
        } else {
            Err(as_a_move)
        }
    }
}
