//! Move numbers, and whether they agree with the moves.

use crate::board::Player;
use crate::notation::RecordErrorKind;
use crate::state::GameState;

/// `12.`, `12)`, `12`, `12...` or `12b.`: a round, and a turn within it.
#[derive(Clone, Copy, Debug)]
pub(super) struct MoveNumber {
    round: u64,
    turn: Turn,
    is_punctuated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Turn {
    /// From 0.
    Exactly(u8),
    /// Any but the first.
    Later,
}

impl MoveNumber {
    /// The number that `word` starts with, and its length.
    pub fn split_off(word: &str) -> Option<(Self, usize)> {
        let rest = word.trim_start_matches(|character: char| character.is_ascii_digit());
        let round = word[..word.len() - rest.len()].parse::<u32>().ok()?.into();
        let (letter, rest) = match rest.as_bytes() {
            // As a table of floating-point numbers has it.
            b".0" => (None, ""),
            [letter @ (b'a'..=b'd' | b'A'..=b'D'), b'.' | b')', ..] => {
                (Some(letter.to_ascii_lowercase() - b'a'), &rest[1..])
            }
            _ => (None, rest),
        };
        let after = rest.trim_start_matches(['.', '…', ')', ':']);
        let punctuation = &rest[..rest.len() - after.len()];
        let has_ellipsis = punctuation.contains("..") || punctuation.contains('…');
        let turn = letter.map_or(if has_ellipsis { Turn::Later } else { Turn::Exactly(0) }, Turn::Exactly);
        let is_punctuated = !punctuation.is_empty();
        (is_punctuated || after.is_empty())
            .then_some((Self { round, turn, is_punctuated }, word.len() - after.len()))
    }

    /// The same, followed by an ellipsis that stands apart: `1. ... e8`.
    pub fn later(self) -> Self {
        Self { turn: Turn::Later, ..self }
    }

    /// Whether it is surely a move number, and not a year or a count.
    pub fn is_likely(self) -> bool {
        self.is_punctuated && self.round < 1000
    }
}

/// Counts turns. A skipped player of four has one, whether or not the record says `pass`.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    players: u64,
    /// Moves and passes in the record.
    written: u64,
    /// Skips that the record went past without a `pass`.
    unwritten: u64,
    /// Skips just now, for which a `pass` may still come.
    open_skips: u64,
}

impl Numbering {
    pub fn new(start: &GameState) -> Self {
        Self { players: start.players().len() as u64, written: 0, unwritten: 0, open_skips: 0 }
    }

    #[inline]
    pub fn count_word(&mut self) {
        self.written += 1;
    }

    /// Notes who was skipped after a move by `mover`.
    #[inline]
    pub fn note_skips(&mut self, mover: Player, state: &GameState) {
        self.unwritten += core::mem::take(&mut self.open_skips);
        let mut next = state.player_count().after(mover);
        while next != state.turn() {
            next = state.player_count().after(next);
            self.open_skips += 1;
        }
    }

    pub fn pass(&mut self) -> Result<(), RecordErrorKind> {
        self.open_skips = self.open_skips.checked_sub(1).ok_or(RecordErrorKind::IllegalPass)?;
        Ok(())
    }

    /// Takes a game's first number on trust where the game may begin in the middle.
    pub fn begin_at(&mut self, number: MoveNumber, start: &GameState, is_opening: bool) {
        let round = if is_opening { 1 } else { number.round.max(1) };
        let seat = start.player_count().seat(start.turn()) as u64;
        self.written = (round - 1) * self.players + if number.turn == Turn::Exactly(0) { 0 } else { seat };
    }

    pub fn check(&self, number: MoveNumber) -> Result<(), RecordErrorKind> {
        let is_at = |turns: u64| {
            turns / self.players + 1 == number.round
                && match number.turn {
                    Turn::Exactly(turn) => turns % self.players == turn.into(),
                    Turn::Later => !turns.is_multiple_of(self.players),
                }
        };
        let turns = self.written + self.unwritten;
        if is_at(self.written) || (turns..=turns + self.open_skips).any(is_at) {
            return Ok(());
        }
        Err(RecordErrorKind::WrongMoveNumber((turns / self.players + 1) as usize))
    }

    /// Whether `number` can only be the first of another game.
    pub fn is_restarted_by(&self, number: MoveNumber) -> bool {
        number.round == 1 && (number.turn == Turn::Exactly(0) || self.written >= self.players)
    }

    /// The turns left in the round that is under way.
    pub fn left_in_round(&self, has_begun: bool) -> usize {
        let left = self.players - (self.written + self.unwritten) % self.players;
        if has_begun || left < self.players { left as usize } else { 0 }
    }
}
