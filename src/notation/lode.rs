//! Lode's notation: pawns move by compass, and a wall is the line it lies on, then the line across it.

use smallvec::SmallVec;

use super::RecordErrorKind;
use super::compass::{Heading, landing};
use crate::board::{Move, Square, Wall};
use crate::state::GameState;

pub(super) fn is_resignation(word: &str) -> bool {
    word.eq_ignore_ascii_case("x")
}

/// Whether `word` is a move in some position.
pub(super) fn has_shape(word: &str) -> bool {
    // Only the lines that a move crosses depend on the position, and any lines will do.
    read_move(word.as_bytes(), &GameState::default()) != Err(RecordErrorKind::NotAMove(super::Dialect::Lode))
}

pub(super) fn read_move(word: &[u8], state: &GameState) -> Result<Move, RecordErrorKind> {
    let wall = match *word {
        [rank @ b'1'..=b'9', file] => Square::from_ascii(&[file, rank]).map(Wall::horizontal).ok(),
        [_, b'1'..=b'9'] => Square::from_ascii(word).map(Wall::vertical).ok(),
        _ => None,
    };
    // `n4` has the shape of a wall on file n, and is a step north.
    match wall.filter(|_| !word[0].eq_ignore_ascii_case(&b'n')) {
        Some(wall) => Ok(wall.into()),
        None => read_pawn_move(word, state).map(Move::Pawn),
    }
}

fn read_pawn_move(word: &[u8], state: &GameState) -> Result<Square, RecordErrorKind> {
    let from = state.pawn_unchecked(state.turn());
    let mut fault = RecordErrorKind::NotAMove(super::Dialect::Lode);
    // One direction is tried before two: from file e, `Ee` is a step east across the line e.
    for (directions, lines) in [1, 2].into_iter().filter_map(|count| word.split_at_checked(count)) {
        let to = match *directions.iter().map(|&letter| heading(letter)).collect::<SmallVec<[_; 2]>>() {
            [Some(only)] => landing(state, only),
            [Some(first), Some(second)] if first != (-second.0, -second.1) => {
                from.offset(first).offset(second)
            }
            _ => continue,
        };
        let mut named: SmallVec<[u8; 2]> = lines.iter().map(u8::to_ascii_lowercase).collect();
        named.sort_unstable();
        if named.is_empty() || named == lines_crossed(from, to) {
            return Ok(to);
        }
        if named.len() <= directions.len()
            && named.iter().all(|line| matches!(line, b'1'..=b'8' | b'a'..=b'h'))
        {
            fault = RecordErrorKind::WrongLines;
        }
    }
    Err(fault)
}

fn heading(letter: u8) -> Option<Heading> {
    match letter.to_ascii_lowercase() {
        b'n' => Some((0, 1)),
        b's' => Some((0, -1)),
        b'e' => Some((1, 0)),
        b'w' => Some((-1, 0)),
        _ => None,
    }
}

/// Sorted. A line has the name of the rank south of it, or the file west of it.
fn lines_crossed(from: Square, to: Square) -> SmallVec<[u8; 2]> {
    let between = |first_name: u8, a: u8, b: u8| (a.min(b)..a.max(b)).map(move |index| first_name + index);
    between(b'1', from.rank().index(), to.rank().index())
        .chain(between(b'a', from.file().index(), to.file().index()))
        .collect()
}
