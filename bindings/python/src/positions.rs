//! Positions side by side, for `_positions.py`, which has checked the shapes of the arrays and the places.

use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use quoridor::GameState;
use quoridor::variant::{Position, View};

use crate::actions::{self, seat_number};
use crate::board::Board;

/// A `GameState` is far smaller than a `Position`, and the speed of a large tree depends on its size in memory.
#[derive(Clone)]
enum Kept {
    Standard(GameState),
    Other(Box<Position>),
}

impl Kept {
    fn position(&self) -> Position {
        match self {
            Self::Standard(state) => (*state).into(),
            Self::Other(position) => **position,
        }
    }
}

#[pyclass(module = "quoridor_rules._native")]
#[derive(Default)]
pub struct Store(Vec<Kept>);

#[pymethods]
impl Store {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn append(&mut self, board: &Board) {
        let position = board.0.position();
        self.0.push(position.to_standard().map_or_else(|| Kept::Other(position.into()), Kept::Standard));
    }

    fn position(&self, place: usize) -> String {
        self.0[place].position().to_string()
    }

    fn gather(&self, places: PyReadonlyArray1<usize>) -> Self {
        Self(places.as_array().iter().map(|&place| self.0[place].clone()).collect())
    }

    /// A source of one fills every place.
    fn scatter(&mut self, places: PyReadonlyArray1<usize>, source: &Self) {
        let pairs = places.as_array().into_iter().zip(source.0.iter().cycle());
        pairs.for_each(|(&place, kept)| self.0[place] = kept.clone());
    }

    fn step(
        slf: &Bound<Self>,
        actions: PyReadonlyArray1<i64>,
        places: PyReadonlyArray1<usize>,
    ) -> PyResult<()> {
        let (actions, places) = (actions.as_array(), places.as_array());
        // Making an exception runs Python code, which may let another thread in. So each position is copied, and
        // nothing is borrowed while it is judged.
        let judge = |&place: &usize| {
            let position = slf.try_borrow()?.0[place].position();
            actions::judge(place, &position, actions[place])
        };
        let moves = places.iter().map(judge).collect::<PyResult<Vec<_>>>()?;
        let positions = &mut slf.try_borrow_mut()?.0;
        places.iter().zip(moves).for_each(|(&place, mv)| match &mut positions[place] {
            Kept::Standard(state) => state.play_unchecked(mv),
            Kept::Other(position) => position.play_unchecked(mv),
        });
        Ok(())
    }

    fn write_observations(&self, out: PyReadwriteArray1<u8>) -> PyResult<()> {
        self.write(out, |view, row| view.write_planes(row).expect("it has their shape"))
    }

    fn write_masks(&self, out: PyReadwriteArray1<u8>) -> PyResult<()> {
        self.write(out, |view, row| view.write_legal_mask(row).expect("it has an entry for each action"))
    }

    fn turns<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        PyArray1::from_iter(py, self.positions().map(|position| seat_number(&position, position.turn())))
    }

    fn winners<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        let winner = |position: Position| Some(seat_number(&position, position.winner()?) as i8);
        PyArray1::from_iter(py, self.positions().map(|position| winner(position).unwrap_or(-1)))
    }

    fn hashes<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u64>> {
        PyArray1::from_iter(py, self.positions().map(|position| position.position_hash().into()))
    }
}

impl Store {
    fn positions(&self) -> impl Iterator<Item = Position> {
        self.0.iter().map(Kept::position)
    }

    fn write(&self, mut out: PyReadwriteArray1<u8>, fill: impl Fn(View, &mut [u8])) -> PyResult<()> {
        let out = out.as_slice_mut()?;
        let rows = out.chunks_exact_mut(out.len().checked_div(self.0.len()).unwrap_or(1));
        self.positions().zip(rows).for_each(|(position, row)| fill(position.view(position.turn()), row));
        Ok(())
    }
}
