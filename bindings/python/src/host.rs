//! The protocol's host, for `_referee.py`.

use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use quoridor::protocol;

#[pyclass(module = "quoridor_rules._native", frozen)]
#[derive(Default)]
pub struct Host(Mutex<protocol::Host>);

#[pymethods]
impl Host {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn answer(&self, request: &str) -> String {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).answer(request).unwrap_or_default()
    }
}
