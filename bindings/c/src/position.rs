//! Positions and moves, from text.

use std::ffi::CStr;

use quoridor::Move;
use quoridor::fault::{Code, Fault};
use quoridor::variant::{self, Entry, IllegalEntry, PartialRules};

use crate::failure::{Failure, Status, utf8};
use crate::options;

/// A legal position of any game. It has no history.
#[derive(Clone)]
pub struct Position(pub(crate) variant::Position);

impl Position {
    pub(crate) fn opening(options: &str) -> Result<Self, Failure> {
        match options::read::<PartialRules>("options", options)?.start(None) {
            Ok((_, position)) => Ok(Self(position)),
            Err(error) => Err(Failure::Refused(Status::QuoridorBadSettings, error.into())),
        }
    }

    pub(crate) fn parse(text: &str) -> Result<Self, Failure> {
        text.parse().map(Self).map_err(|error| {
            Failure::Refused(Status::QuoridorBadPosition, Fault::in_field(Code::BadPosition, "text", error))
        })
    }

    #[inline]
    pub(crate) fn check(&self, name: Option<&CStr>) -> Result<(), Failure> {
        match entry(name)? {
            Entry::Move(mv) => Ok(self.0.check(mv).map_err(IllegalEntry::Move)?),
            other => Ok(self.clone().0.enter(other)?),
        }
    }

    pub(crate) fn play(&mut self, name: Option<&CStr>) -> Result<(), Failure> {
        Ok(self.0.enter(entry(name)?)?)
    }
}

/// The name of a move is ASCII, so only other text need be checked as UTF-8.
#[inline]
fn entry(name: Option<&CStr>) -> Result<Entry, Failure> {
    match name.map(|name| Move::from_ascii(name.to_bytes())) {
        Some(Ok(mv)) => Ok(mv.into()),
        _ => any_entry(utf8("move", name)?),
    }
}

#[cold]
fn any_entry(name: &str) -> Result<Entry, Failure> {
    name.parse().map_err(|error| {
        Failure::Refused(Status::QuoridorNotAMove, Fault::in_field(Code::NotAMove, "move", error))
    })
}
