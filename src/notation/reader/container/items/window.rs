use alloc::string::String;

use super::{Refusal, refusal};
use crate::notation::RecordErrorKind;
use crate::notation::place::Place;
use crate::notation::reader::decode::Input;

/// The lines that have been read and not yet used, as one text for a library to parse.
#[derive(Default)]
pub struct Window {
    text: String,
    used: usize,
    /// Where the rest begins.
    pub place: Place,
    drops_zeros: bool,
}

impl Window {
    /// Tables of fixed width pad their text with zero bytes.
    pub fn dropping_zeros() -> Self {
        Self { drops_zeros: true, ..Self::default() }
    }

    pub fn rest(&self) -> &str {
        &self.text[self.used..]
    }

    /// With its line break.
    pub fn first_line(&self) -> &str {
        self.rest().split_inclusive('\n').next().unwrap_or_default()
    }

    pub fn advance(&mut self, bytes: usize) {
        self.place = self.place.after(&self.rest()[..bytes]);
        self.used += bytes;
    }

    /// Adds a line, unless the input has ended or has a [fault](Self::fault).
    pub fn grow(&mut self, input: &mut Input) -> bool {
        let is_sound = |fault| self.drops_zeros && fault == RecordErrorKind::NotText;
        let has_line = input.peek(0).is_some_and(|line| line.fault.is_none_or(is_sound));
        let Some(line) = has_line.then(|| input.next()).flatten() else { return false };
        if self.rest().is_empty() {
            self.place = line.place;
        }
        if self.used > self.rest().len() {
            self.text.drain(..core::mem::take(&mut self.used));
        }
        self.text.extend(line.text.split('\0').chain((!line.is_cut).then_some("\n")));
        true
    }

    /// Why it could not grow, unless the input has ended. The rest is given up.
    pub fn fault(&mut self, input: &mut Input) -> Option<Refusal> {
        let line = input.next()?;
        self.used = self.text.len();
        Some(refusal(line.fault?, line.place, ""))
    }
}
