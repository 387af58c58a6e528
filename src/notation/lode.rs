//! Lode's notation: pawns move by compass, and a wall is the line it lies on, then the line across it.

use alloc::string::{String, ToString};

use smallvec::SmallVec;

use super::RecordErrorKind;
use super::compass::{Heading, landing};
use crate::board::{Move, Square, Wall};
use crate::game::Kept;
use crate::position::GameState;

pub(super) fn is_resignation(word: &str) -> bool {
    word.eq_ignore_ascii_case("x")
}

/// Whether `word` is a move in some position.
pub(super) fn has_shape(word: &str) -> bool {
    // Only the lines that a move crosses depend on the position, and any lines will do.
    read_move(word.as_bytes(), &Kept::Standard(GameState::default()))
        != Err(RecordErrorKind::NotAMove(super::Dialect::Lode))
}

pub(super) fn read_move(word: &[u8], position: &Kept) -> Result<Move, RecordErrorKind> {
    let wall = match *word {
        [rank @ b'1'..=b'9', file] => Square::from_ascii(&[file, rank]).map(Wall::horizontal).ok(),
        [b'1', units @ b'0'..=b'9', file] => {
            Square::from_ascii(&[file, b'1', units]).map(Wall::horizontal).ok()
        }
        _ => Square::from_ascii(word).map(Wall::vertical).ok(),
    };
    // `n4` has the shape of a wall on file n, and is a step north. Where that wall exists, the case decides.
    let is_north = |wall: &Wall| word[0] == b'N' || word[0] == b'n' && !position.size().contains(*wall);
    match wall.filter(|wall| !is_north(wall)) {
        Some(wall) => Ok(wall.into()),
        None => read_pawn_move(word, position).map(Move::Pawn),
    }
}

fn read_pawn_move(word: &[u8], position: &Kept) -> Result<Square, RecordErrorKind> {
    let from = position.pawns()[position.turn()];
    let mut fault = RecordErrorKind::NotAMove(super::Dialect::Lode);
    // One direction is tried before two: from file e, `Ee` is a step east across the line e.
    for (directions, lines) in [1, 2].into_iter().filter_map(|count| word.split_at_checked(count)) {
        let to = match *directions.iter().map(|&letter| heading(letter)).collect::<SmallVec<[_; 2]>>() {
            [Some(only)] => landing(position, only),
            [Some(first), Some(second)] if first != (-second.0, -second.1) => {
                from.offset(first).offset(second)
            }
            _ => continue,
        };
        if lines.is_empty() || names_all(lines, &lines_crossed(from, to)) {
            return Ok(to);
        }
        let is_a_line = |line: &u8| matches!(line.to_ascii_lowercase(), b'1'..=b'8' | b'a'..=b'h');
        if lines.len() <= directions.len() && lines.iter().all(is_a_line) {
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

/// Whether `text` is the names of these lines, in either order. A move crosses two at most.
fn names_all(text: &[u8], lines: &[String]) -> bool {
    let backwards: String = lines.iter().rev().map(String::as_str).collect();
    [lines.concat(), backwards].iter().any(|names| names.as_bytes().eq_ignore_ascii_case(text))
}

/// A line has the name of the rank south of it, or the file west of it.
fn lines_crossed(from: Square, to: Square) -> SmallVec<[String; 2]> {
    let between = |a: u8, b: u8| a.min(b)..a.max(b);
    let ranks = between(from.rank().index(), to.rank().index()).map(|index| (index + 1).to_string());
    ranks
        .chain(between(from.file().index(), to.file().index()).map(|index| char::from(b'a' + index).into()))
        .collect()
}
