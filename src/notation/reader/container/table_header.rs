//! Telling the header of a table of games from a title.

use alloc::string::String;
use alloc::vec::Vec;

use super::field_name::is_named;
use crate::notation::Dialect;
use crate::notation::reader::decode::Input;
use crate::notation::reader::segment::{Verdict, markup, prose, words};

const DELIMITERS: [u8; 4] = *b"\t;,|";
/// Beside one of these, `moves` heads one game's score sheet, which is plain text.
const TURN_COLUMNS: &[&str] = &["turn", "ply", "move", "move no", "move no.", "move #", "move number"];
/// Under one of these, a number is no move number.
const ID_COLUMNS: &[&str] = &["id", "game", "game_id", "gameid", "game id"];
/// How far below a header its first row may be.
const REACH: usize = 8;

pub(super) enum Found {
    /// With its delimiter.
    Table(u8),
    NoMovesColumn,
}

/// What line `index` of the input heads, if anything.
pub(super) fn find(input: &mut Input, index: usize, dialect: Dialect, moves_field: &str) -> Option<Found> {
    let line = &input.peek(index)?.text;
    // A title has a space after each comma, and an export has none.
    let is_title = line.contains(", ") || line.contains("; ") || !prose::is_prose(line);
    let mut splits: Vec<(u8, Vec<String>)> = DELIMITERS
        .iter()
        .map(|&delimiter| (delimiter, cells(line, delimiter).map(String::from).collect()))
        .collect();
    splits.retain(|(_, names)| names.len() > 1);
    splits.sort_by_key(|(_, names)| core::cmp::Reverse(names.len()));
    splits.first()?;
    let is_row = |text: &str| !markup::is_remark(text.trim_start_matches(words::is_separator));
    let below =
        (index + 1..=index + REACH).find(|&below| input.peek(below).is_some_and(|line| is_row(&line.text)));
    let row = below.and_then(|below| input.peek(below)).map(|line| line.text.as_str());

    for (delimiter, names) in &splits {
        let Some(column) = names.iter().position(|name| is_named(name, moves_field)) else { continue };
        let mut others = names.iter().filter(|name| !name.is_empty() && !is_named(name, moves_field));
        let is_score_sheet =
            others.clone().count() == 1 && others.all(|name| words::is_one_of(name, TURN_COLUMNS));
        let fits = (column > 0 || names[1..].iter().any(|name| !name.is_empty()))
            && row.is_none_or(|row| {
                row.contains(char::from(*delimiter)) && !is_one_game(row, *delimiter, names.len(), dialect)
            });
        return (fits && !is_score_sheet).then_some(Found::Table(*delimiter));
    }
    let (delimiter, names) = &splits[0];
    let row: Vec<&str> = cells(row?, *delimiter).collect();
    let has_names = !is_title && names.iter().all(|name| !prose::starts_with_a_move(name, dialect));
    (has_names && row.len() == names.len() && holds_moves(&row, &names[0], dialect))
        .then_some(Found::NoMovesColumn)
}

/// The cells of one line, roughly: enough to tell what it is.
fn cells(line: &str, delimiter: u8) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_cell = move |character| {
        is_quoted ^= character == '"';
        character == char::from(delimiter) && !is_quoted
    };
    line.split(ends_cell).map(|cell| cell.trim_matches(words::is_separator))
}

/// Whether a row is only moves with commas between, as under a title such as `Openings, moves`.
fn is_one_game(row: &str, delimiter: u8, columns: usize, dialect: Dialect) -> bool {
    let cells: Vec<&str> = cells(row, delimiter).collect();
    let is_moves = |(index, cell): (usize, &&str)| {
        prose::starts_with_a_move(cell, dialect) || index > 0 && cell.is_empty()
    };
    cells.iter().enumerate().all(is_moves)
        && (cells.len() != columns || cells.iter().all(|cell| words::of(cell).count() == 1))
}

/// Whether a row has moves beside something that no line of moves could have.
fn holds_moves(row: &[&str], first_name: &str, dialect: Dialect) -> bool {
    let Some(column) = row.iter().position(|cell| prose::starts_with_a_move(cell, dialect)) else {
        return false;
    };
    let is_text = |cell: &&str| {
        prose::is_title(cell, dialect) && !cell.ends_with(':') && Verdict::parse(cell).is_none()
    };
    let is_id = |(index, cell): (usize, &&str)| {
        cell.parse::<u64>().is_ok_and(|id| id != 1 || index > 0 || words::is_one_of(first_name, ID_COLUMNS))
    };
    !row.iter().any(|cell| cell.contains(['{', '#', '(']))
        && (row.iter().any(is_text)
            || row[..column].iter().filter(|cell| !cell.is_empty()).enumerate().any(is_id))
}
