//! Words to moves on a board.

use super::numbering::Numbering;
use super::words;
use crate::board::{Move, PlayerCount};
use crate::game::History;
use crate::notation::score::Score;
use crate::notation::{Dialect, RecordErrorKind, limits, lode, qf};

pub(super) struct Replay {
    dialect: Dialect,
    pub history: History,
    pub numbering: Numbering,
    /// The result, if the player to move gave up.
    pub resignation: Option<Score>,
    is_over: bool,
}

impl Replay {
    pub fn new(dialect: Dialect, history: History) -> Self {
        Self {
            dialect,
            numbering: Numbering::new(history.start()),
            history,
            resignation: None,
            is_over: false,
        }
    }

    #[inline]
    pub fn play(&mut self, word: &str) -> Result<(), RecordErrorKind> {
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

    pub fn is_wall(&self, word: &str) -> bool {
        matches!(self.dialect.read_move(words::without_marks(word), self.history.state()), Ok(Move::Wall(_)))
    }

    /// A word that is not the bare name of a move.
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
            let state = self.history.state();
            // When one of four gives up, no rule says who has won.
            let winner = (state.player_count() == PlayerCount::Two).then(|| state.turn().opposite());
            // Giving up after a loss on the board adds nothing.
            self.resignation =
                state.winner().is_none().then_some(Score { winner, player_count: state.player_count() });
            self.is_over = true;
            Ok(())
        } else {
            Err(as_a_move)
        }
    }
}
