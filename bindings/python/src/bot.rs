//! `Bot`.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};
use quoridor::bot::{self, Analysis, Budget, Level, Score};

use crate::arguments::{Any, parse, whole, whole_u64};
use crate::board::Board;
use crate::interrupt::Interrupt;
use crate::names;
use crate::pickle::{self, Reduced};

const DEFAULT_TIME: Duration = Duration::from_secs(1);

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
    ///
    /// >>> analysis = Bot().analyse(Board(" / / a7 i5 / 0 0 / 1"), nodes=1000)
    /// >>> analysis.best_move, analysis.score
    /// ('a8', {'win': 3})
    #[pyo3(signature = (board, *, nodes=None, millis=None))]
    fn analyse<'py>(
        &self,
        board: &Bound<'py, Board>,
        nodes: Option<&Any>,
        millis: Option<&Any>,
    ) -> PyResult<Option<Any<'py>>> {
        let nodes = whole_u64("nodes", nodes)?;
        let time = whole_u64("millis", millis)?.map(Duration::from_millis);
        let time = time.unwrap_or(if nodes.is_some() { Duration::MAX } else { DEFAULT_TIME });
        // A copy, so that other threads may go on using the board.
        let game = board.try_borrow()?.0.clone();

        let (start, mut interrupt) = (Instant::now(), Interrupt::watch());
        let analysis = board.py().detach(|| {
            let mut bot =
                self.swap_idle(None).unwrap_or_else(|| bot::Bot::new(self.level).with_seed(self.seed));
            let budget = Budget::nodes(nodes.unwrap_or(u64::MAX));
            let analysis =
                bot.analyse_game(&game, budget.or_until(|| start.elapsed() >= time || interrupt.has_come()));
            self.swap_idle(Some(bot));
            analysis
        });
        interrupt.into_result()?;
        analysis.map(|analysis| to_python(board.py(), &analysis)).transpose()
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

fn to_python<'py>(py: Python<'py>, analysis: &Analysis) -> PyResult<Any<'py>> {
    let score = PyDict::new(py);
    match analysis.score() {
        Score::Estimate(lead) => score.set_item("estimate", lead),
        Score::Win(plies) => score.set_item("win", plies),
        Score::Loss(plies) => score.set_item("loss", plies),
    }?;
    let best_move = names::of_move(py, analysis.best_move());
    let line = names::of_moves(py, analysis.line().iter().copied());
    let fields = (best_move, score, line, analysis.depth(), analysis.nodes());
    py.import("quoridor_rules._analysis")?.call_method1("Analysis", fields)
}
