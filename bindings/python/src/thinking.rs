//! What the bot and the solver share: their limits, and the way back to Python.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pythonize::pythonize;
use quoridor::bot::Budget;
use serde::Serialize;

use crate::arguments::{Any, whole_u64};
use crate::interrupt::Interrupt;

const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// The limits of each search in one call.
pub struct Limits {
    nodes: u64,
    time: Duration,
    interrupt: RefCell<Interrupt>,
}

impl Limits {
    /// For one search, from now.
    pub fn budget(&self) -> Budget<'_> {
        let start = Instant::now();
        // After Ctrl-C, the searches that are left have nothing to spend.
        let nodes = if self.interrupt.borrow_mut().has_come() { 0 } else { self.nodes };
        Budget::nodes(nodes)
            .or_until(move || start.elapsed() >= self.time || self.interrupt.borrow_mut().has_come())
    }
}

/// Does `work` with the GIL released. The function of `_analysis.py` named `reader` gets the result's serde form.
pub fn think<'py, T: Serialize + Send>(
    py: Python<'py>,
    [nodes, millis]: [Option<&Any>; 2],
    reader: &str,
    work: impl FnOnce(&Limits) -> PyResult<T> + Send,
) -> PyResult<Any<'py>> {
    let (nodes, time) = (whole_u64("nodes", nodes)?, whole_u64("millis", millis)?.map(Duration::from_millis));
    let time = time.unwrap_or(if nodes.is_some() { Duration::MAX } else { DEFAULT_TIME });
    let found = py.detach(|| {
        let limits = Limits { nodes: nodes.unwrap_or(u64::MAX), time, interrupt: Interrupt::watch().into() };
        let found = work(&limits);
        limits.interrupt.into_inner().into_result().and(found)
    })?;
    py.import("quoridor_rules._analysis")?.call_method1(reader, (pythonize(py, &found)?,))
}
