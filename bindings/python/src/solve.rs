//! `solve` and `chance`.

use std::num::NonZero;

use pyo3::prelude::*;
use quoridor::bot::{Score, Solver};

use crate::arguments::{Any, whole};
use crate::board::Board;
use crate::fault::{Code, Refuse};
use crate::thinking::think;

/// Finds who wins a game of two with best play. It never guesses.
///
/// With `shortest` it also finds the exact plies and the best first moves. It gives up after `nodes` or
/// `millis`, and with neither after a second. `memory` is the most bytes for its tables (256 MiB). It
/// releases the GIL, and stops on Ctrl-C.
///
/// >>> solution = solve(Board(size="4x3", walls=3), shortest=True, nodes=1_000_000)
/// >>> solution.winner, solution.plies, solution.best_moves
/// ('south', 13, ['b1h'])
#[pyfunction]
#[pyo3(signature = (board, *, shortest=false, nodes=None, millis=None, memory=None, threads=None))]
pub fn solve<'py>(
    board: &Bound<'py, Board>,
    shortest: bool,
    nodes: Option<&Any>,
    millis: Option<&Any>,
    memory: Option<&Any>,
    threads: Option<&Any>,
) -> PyResult<Any<'py>> {
    let memory = memory.map(|memory| whole("memory", memory, 0..=usize::MAX)).transpose()?;
    let threads =
        threads.map(|threads| whole("threads", threads, 1..=256)).transpose()?.and_then(NonZero::new);
    let position = board.try_borrow()?.0.position();
    think(board.py(), [nodes, millis], "solution", |limits| {
        let solver =
            Solver::new().with_shortest(shortest).with_threads(threads.unwrap_or(NonZero::<usize>::MIN));
        let mut solver = memory.into_iter().fold(solver, Solver::with_memory_bytes);
        solver.solve(position, limits.budget()).map_err(|error| Code::BadPosition.because(error))
    })
}

/// The chance, from 0 to 1, that the side to move wins, given its score.
///
/// >>> chance({"estimate": 0}, Board()), chance({"win": 3}, Board())
/// (0.5, 1.0)
#[pyfunction]
pub fn chance(score: &Any, board: &Bound<Board>) -> PyResult<f64> {
    // By way of JSON, which has a `TypeError` for a wrong type, and takes no bool for a number.
    let json: String = score.py().import("json")?.call_method1("dumps", (score,))?.extract()?;
    let score: Score = serde_json::from_str(&json).map_err(|_| {
        Code::BadRequest.in_field("score", "it has one of estimate, win and loss, with a whole number")
    })?;
    Ok(score.chance(board.try_borrow()?.0.position()))
}
