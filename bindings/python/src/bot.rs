//! `Bot`.

use std::sync::Mutex;

use pyo3::prelude::*;
use pyo3::types::PyType;
use quoridor::Move;
use quoridor::bot::{self, Level};

use crate::arguments::{Any, parse, parse_as, whole, whole_u64};
use crate::board::Board;
use crate::fault::{Code, illegal};
use crate::pickle::{self, Reduced};
use crate::thinking::think;

/// A computer player for every variant, which remembers what it found from one move to the next.
///
/// `level` is "beginner", "easy", "medium", "hard", "expert" or "master" (the default), or its number
/// from 1. `seed` (0) chooses between moves that are as good.
///
/// >>> Bot("easy", seed=7)
/// Bot('easy', seed=7)
#[pyclass(module = "quoridor_rules", frozen)]
pub struct Bot {
    level: Level,
    seed: u64,
    /// `None` while it thinks. Another thread then gets a new one, and need not wait.
    idle: Mutex<Option<bot::Bot>>,
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (level=None, *, seed=None))]
    fn new(level: Option<&Any>, seed: Option<&Any>) -> PyResult<Self> {
        Ok(Self {
            level: level.map(|level| level_of("level", level)).transpose()?.unwrap_or_default(),
            seed: whole_u64("seed", seed)?.unwrap_or_default(),
            idle: Mutex::default(),
        })
    }

    /// The name of its level.
    #[getter]
    fn level(&self) -> &'static str {
        self.level.name()
    }

    /// Finds a move, or None if the game is won. The board is left as it is.
    ///
    /// It stops after `nodes` positions or `millis` milliseconds, and with neither after a second. A new
    /// bot with only `nodes` always gives the same answer. It releases the GIL, and stops on Ctrl-C.
    /// `lines` asks for so many of the best moves, which is for looking at a position and not for playing.
    ///
    /// >>> analysis = Bot().analyse(Board(" / / a7 i5 / 0 0 / 1"), nodes=1000)
    /// >>> analysis.best_move, analysis.score
    /// ('a8', {'win': 3})
    #[pyo3(signature = (board, *, nodes=None, millis=None, lines=None))]
    fn analyse<'py>(
        &self,
        board: &Bound<'py, Board>,
        nodes: Option<&Any>,
        millis: Option<&Any>,
        lines: Option<&Any>,
    ) -> PyResult<Any<'py>> {
        // A copy, so that other threads may go on using the board.
        let (game, count) = (board.try_borrow()?.0.clone(), count_of(lines)?);
        let reader = if lines.is_some() { "analysis_with_lines" } else { "analysis" };
        think(board.py(), [nodes, millis], reader, |limits| {
            Ok(self.lend(count, |bot| bot.analyse_game(&game, limits.budget())))
        })
    }

    /// Scores a move beside the best one, and marks it if it is bad. It is not played. The options are
    /// those of `analyse`.
    ///
    /// >>> review = Bot().review(Board(" / / a7 i3 / 0 0 / 1"), "a6")
    /// >>> review.score, review.best, review.mark
    /// ({'loss': 4}, 'a8', 'blunder')
    #[pyo3(signature = (board, r#move, *, nodes=None, millis=None, lines=None))]
    fn review<'py>(
        &self,
        board: &Bound<'py, Board>,
        r#move: &Any,
        nodes: Option<&Any>,
        millis: Option<&Any>,
        lines: Option<&Any>,
    ) -> PyResult<Any<'py>> {
        let mv: Move = parse_as(Code::NotAMove, "move", r#move)?;
        let (position, count) = (board.try_borrow()?.0.position(), count_of(lines)?);
        think(board.py(), [nodes, millis], "review", |limits| {
            let review = self.lend(count, |bot| bot.review(position, mv, limits.budget()));
            review.map_err(|reason| illegal(mv, reason.into()))
        })
    }

    /// Reviews each move that has been played on the board. The limits are for each move.
    ///
    /// >>> board = Board(" / / a7 i3 / 0 0 / 1")
    /// >>> board.push("a6")
    /// >>> board.push("i2")
    /// >>> [review.mark for review in Bot().review_game(board, nodes=1000)]
    /// ['blunder', None]
    #[pyo3(signature = (board, *, nodes=None, millis=None, lines=None))]
    fn review_game<'py>(
        &self,
        board: &Bound<'py, Board>,
        nodes: Option<&Any>,
        millis: Option<&Any>,
        lines: Option<&Any>,
    ) -> PyResult<Any<'py>> {
        let (game, count) = (board.try_borrow()?.0.clone(), count_of(lines)?);
        think(board.py(), [nodes, millis], "reviews", |limits| {
            Ok(self.lend(count, |bot| bot.review_game(&game, || limits.budget())))
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py, (&'static str, u64)>> {
        pickle::reduce::<Self, _>(py, (self.level.name(), self.seed))
    }

    #[classmethod]
    fn _unpickle(_class: &Bound<PyType>, version: &Any, state: &Any) -> PyResult<Self> {
        pickle::check_version(version)?;
        let (level, seed): (Any, Any) = state.extract()?;
        Self::new(Some(&level), Some(&seed))
    }

    fn __repr__(&self) -> String {
        format!("Bot('{}', seed={})", self.level, self.seed)
    }
}

impl Bot {
    fn lend<T>(&self, lines: usize, work: impl FnOnce(&mut bot::Bot) -> T) -> T {
        let bot = self.swap_idle(None).unwrap_or_else(|| bot::Bot::new(self.level).with_seed(self.seed));
        let mut bot = bot.with_lines(lines);
        let found = work(&mut bot);
        self.swap_idle(Some(bot));
        found
    }

    fn swap_idle(&self, bot: Option<bot::Bot>) -> Option<bot::Bot> {
        std::mem::replace(&mut *self.idle.lock().ok()?, bot)
    }
}

/// From its name or its number.
pub fn level_of(field: &str, value: &Any) -> PyResult<Level> {
    if value.hasattr("__index__")? {
        return Ok(Level::ALL[whole(field, value, 1..=Level::ALL.len())? - 1]);
    }
    parse(field, value)
}

fn count_of(lines: Option<&Any>) -> PyResult<usize> {
    lines.map_or(Ok(1), |lines| whole("lines", lines, 1..=usize::MAX))
}
