//! The native module of the Python package. Doc comments on what Python sees are its docstrings.

use pyo3::prelude::*;

// Each uses only those above it.

mod fault;

mod actions;
mod arguments;
mod interrupt;
mod names;
mod pickle;

mod options;
mod thinking;

mod legal_moves;

mod board;

mod bot;
mod host;
mod positions;
mod record;
mod solve;

mod batch;
mod reader;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        board::Board,
        bot::Bot,
        host::Host,
        legal_moves::LegalMoves,
        positions::Store,
        reader::Reader,
        record::Record,
        solve::{chance, solve},
    };
}
