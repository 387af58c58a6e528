//! A pickle is a call of its class's `_unpickle`, with the version of the format and then plain values.
//!
//! Pickles are stored, so `tests/golden` pins that name and those values.

use pyo3::PyTypeInfo;
use pyo3::prelude::*;

use crate::arguments::Any;
use crate::fault::{Code, Refuse};

const VERSION: u32 = 1;

/// What `__reduce__` returns.
pub type Reduced<'py, State> = (Any<'py>, (u32, State));

pub fn reduce<Class: PyTypeInfo, State>(py: Python, state: State) -> PyResult<Reduced<State>> {
    Ok((py.get_type::<Class>().getattr("_unpickle")?, (VERSION, state)))
}

pub fn check_version(version: &Any) -> PyResult<()> {
    if version.eq(VERSION)? {
        return Ok(());
    }
    Err(Code::BadRequest
        .because(format_args!("this release reads pickles of version {VERSION}, not {version}")))
}
