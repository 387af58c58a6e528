//! Words to moves on a board.

use alloc::boxed::Box;

use super::header::Scope;
use super::numbering::Numbering;
use crate::game::History;
use crate::notation::move_names::leaver;
use crate::notation::reader::text::words;
use crate::notation::{Dialect, RecordErrorKind, limits, lode, qf};

/// One reading of a game's words.
pub struct Play {
    dialect: Dialect,
    scope: Scope,
    pub history: Box<History>,
    pub numbering: Numbering,
    /// The player to move gave up.
    pub is_resigned: bool,
    /// No word may follow: a QF code is a whole game, and Lode's `X` ends one.
    is_over: bool,
}

impl Play {
    #[inline]
    pub fn new(dialect: Dialect, scope: Scope, history: History) -> Self {
        let numbering = Numbering::new(history.start());
        Self { dialect, scope, numbering, history: history.into(), is_resigned: false, is_over: false }
    }

    /// Counts a word, and plays it.
    #[inline(always)]
    pub fn word(&mut self, word: &str) -> Result<(), RecordErrorKind> {
        // Leaving takes no turn.
        if leaver(word).is_none() {
            self.numbering.count_word()?;
        }
        self.play(word)
    }

    #[inline(always)]
    pub fn play(&mut self, word: &str) -> Result<(), RecordErrorKind> {
        if self.is_over {
            return Err(RecordErrorKind::AfterResult);
        }
        let mv = match self.dialect.read_on(word, self.history.now()) {
            Ok(mv) => mv,
            Err(kind) => return self.play_other(word, kind),
        };
        if self.history.moves().len() == limits::GAME_PLIES {
            return Err(RecordErrorKind::TooManyPlies);
        }
        let mover = self.history.now().turn();
        self.history.play(mv).map_err(RecordErrorKind::Illegal)?;
        self.numbering.note_skips(mover, self.history.now());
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
        } else if let Some(player) = leaver(word).filter(|_| self.scope == Scope::Variants) {
            let turn = self.history.now().turn();
            self.history.leave(player).map_err(RecordErrorKind::Leave)?;
            self.numbering.note_skips_from(turn, self.history.now());
            Ok(())
        } else if word.eq_ignore_ascii_case("pass") {
            self.numbering.pass()
        } else if self.dialect == Dialect::Lode && lode::is_resignation(word) {
            (self.is_resigned, self.is_over) = (true, true);
            Ok(())
        } else {
            Err(as_a_move)
        }
    }
}
