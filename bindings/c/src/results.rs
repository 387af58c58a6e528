//! The three ways in which a result reaches the caller. Each `out` comes with its argument's name.

use std::fmt::Display;
use std::mem::MaybeUninit;

use quoridor::variant;

use crate::failure::{Error, Failure, Status, given, report};
use crate::position::Position;
use crate::text::{Buffer, put, put_str};

/// Gives a new handle, or null.
pub(crate) fn make<T>(
    (name, out): (&'static str, Option<&mut MaybeUninit<Option<Box<T>>>>),
    error: Option<&mut Error>,
    handle: impl FnOnce() -> Result<T, Failure>,
) -> Status {
    report(error, || {
        let out = given(name, out)?.write(None);
        handle().map(|handle| *out = Some(Box::new(handle)))
    })
}

/// Gives a fact about a position.
pub(crate) fn tell<T>(
    position: Option<&Position>,
    (name, out): (&'static str, Option<&mut MaybeUninit<T>>),
    error: Option<&mut Error>,
    fact: impl FnOnce(&variant::Position) -> Result<T, Failure>,
) -> Status {
    report(error, || {
        given(name, out)?.write(fact(&given("position", position)?.0)?);
        Ok(())
    })
}

/// Gives text about a position, or an empty string.
pub(crate) fn spell<T: Display>(
    position: Option<&Position>,
    buffer: Option<&mut Buffer>,
    error: Option<&mut Error>,
    text: impl FnOnce(&variant::Position) -> Result<T, Failure>,
) -> Status {
    report(error, || {
        let buffer = given("buffer", buffer)?;
        _ = put_str(buffer, "");
        put(buffer, text(&given("position", position)?.0)?).map_err(Failure::ShortBuffer)
    })
}
