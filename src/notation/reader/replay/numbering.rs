//! Whether move numbers agree with the moves.

use super::Outlook;
use crate::board::Player;
use crate::game::Kept;
use crate::notation::RecordErrorKind::{self, WrongMoveNumber};
use crate::notation::reader::text::{MoveNumber, Turn};

/// What the numbers of a game count.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scheme {
    /// There has been no number.
    Unnumbered,
    /// There has been only one, so it is too early to tell. Holds that number, and the turns before it.
    Either(u64, u64),
    /// `1. e2 e8 2. e3`.
    Rounds,
    /// `1. e2 2. e8 3. e3`. Holds the last number, and the turns before it.
    Plies(u64, u64),
}

/// Counts turns. A player who is skipped or has left still uses one up, whether or not the record says `pass`.
#[derive(Clone, Copy)]
pub struct Numbering {
    scheme: Scheme,
    players: u64,
    /// Moves and passes in the record.
    written: u64,
    /// Skips that the record went past without a `pass`.
    unwritten: u64,
    /// Skips just now, for which a `pass` may still come.
    open_skips: u64,
}

impl Numbering {
    pub fn new(start: &Kept) -> Self {
        let players = start.seating().players().len() as u64;
        Self { scheme: Scheme::Unnumbered, players, written: 0, unwritten: 0, open_skips: 0 }
    }

    /// Refuses a word with no number where the others have one, since a move was probably lost.
    #[inline]
    pub fn count_word(&mut self) -> Result<(), RecordErrorKind> {
        self.written += 1;
        match self.scheme {
            Scheme::Plies(last, written) if self.written > written + 1 => {
                Err(WrongMoveNumber(last as usize + 1))
            }
            _ => Ok(()),
        }
    }

    /// Notes who was skipped after a move by `mover`.
    #[inline]
    pub fn note_skips(&mut self, mover: Player, position: &Kept) {
        self.unwritten += core::mem::take(&mut self.open_skips);
        // Nobody is skipped in a game of two.
        if self.players > 2 {
            self.note_skips_from(position.seating().everyone().after(mover), position);
        }
    }

    /// Notes who was skipped when the turn should have been that of `next`.
    #[inline]
    pub fn note_skips_from(&mut self, mut next: Player, position: &Kept) {
        while next != position.turn() {
            next = position.seating().everyone().after(next);
            self.open_skips += 1;
        }
    }

    pub fn pass(&mut self) -> Result<(), RecordErrorKind> {
        self.open_skips = self.open_skips.checked_sub(1).ok_or(RecordErrorKind::IllegalPass)?;
        Ok(())
    }

    /// Starts the count. A game from the opening begins at 1, and one from another position at any number.
    pub fn begin_at(&mut self, number: MoveNumber, start: &Kept, is_opening: bool) {
        let round = if is_opening { 1 } else { number.round.max(1) };
        let seat = start.seating().seat(start.turn()) as u64;
        self.written = (round - 1) * self.players + if number.turn == Turn::Exactly(0) { 0 } else { seat };
        self.scheme = Scheme::Either(number.round, self.written);
    }

    #[inline]
    pub fn check(&mut self, number: MoveNumber) -> Result<(), RecordErrorKind> {
        let is_next_ply = |last, written| number.round == last + 1 && self.written == written + 1;
        let by_plies = Scheme::Plies(number.round, self.written);
        self.scheme = match self.scheme {
            Scheme::Either(_, written) if written == self.written => return self.check_round(number),
            Scheme::Either(last, written)
                if is_next_ply(last, written) && self.check_round(number).is_err() =>
            {
                by_plies
            }
            Scheme::Plies(last, written) if is_next_ply(last, written) => by_plies,
            Scheme::Plies(last, written) => Err(WrongMoveNumber((last + self.written - written) as usize))?,
            _ => Scheme::Rounds,
        };
        if self.scheme == Scheme::Rounds { self.check_round(number) } else { Ok(()) }
    }

    fn check_round(&self, number: MoveNumber) -> Result<(), RecordErrorKind> {
        let is_at = |turns: u64| {
            turns / self.players + 1 == number.round
                && match number.turn {
                    Turn::Exactly(turn) => turns % self.players == u64::from(turn),
                    Turn::Later => !turns.is_multiple_of(self.players),
                }
        };
        let turns = self.written + self.unwritten;
        if is_at(self.written) || (turns..=turns + self.open_skips).any(is_at) {
            return Ok(());
        }
        Err(WrongMoveNumber((turns / self.players + 1) as usize))
    }

    /// The part of an outlook that is about turns.
    pub fn outlook(&self) -> Outlook {
        let round_length = if matches!(self.scheme, Scheme::Plies(..)) { 1 } else { self.players };
        Outlook {
            round_length: round_length as usize,
            turns_in_round: ((self.written + self.unwritten) % round_length) as usize,
            is_past_first_round: self.written >= self.players,
            ..Outlook::default()
        }
    }
}
