//! Telling the header of a table of games from a title.

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{HEAD_BYTES, Moves};
use crate::notation::reader::decode::{Input, Line};
use crate::notation::reader::text::{Verdict, markup, prose, words};

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
/// Beside one of these, `moves` heads one game's score sheet, which is plain text.
const TURN_COLUMNS: &[&str] = &["turn", "ply", "move", "move no", "move no.", "move #", "move number"];
/// Under one of these, a number is no move number.
const ID_COLUMNS: &[&str] = &["id", "game", "game_id", "gameid", "game id"];
/// How many lines a header may take, and how far below it its first row may be.
const REACH: usize = 8;
/// Every row copies the names, so a longer one is cut short.
const NAME_CHARACTERS: usize = 256;

#[cfg_attr(not(feature = "containers"), expect(dead_code))]
pub struct Header {
    pub delimiter: char,
    pub names: Vec<String>,
    /// The column of the moves. `Err` if none has that name, with the one that looks as if it holds them.
    pub moves_column: Result<usize, usize>,
    pub lines: usize,
}

impl Header {
    /// The header that line `index` of the input starts, if it does.
    pub fn find(input: &mut Input, index: usize, moves: &Moves) -> Option<Self> {
        let (text, lines) = first_row(input, index, moves)?;
        let mut splits = Vec::from(DELIMITERS.map(|delimiter| (delimiter, cells(&text, delimiter))));
        splits.retain(|(_, names)| names.len() > 1);
        splits.sort_by_key(|(_, names)| (!names.iter().any(|it| moves.are_in(it)), Reverse(names.len())));
        let &(delimiter, ref names) = splits.first()?;

        let is_row = |it: &Line| !is_remark(&it.text, delimiter) || it.fault.is_some();
        let below = (index + lines..).take(REACH).find(|&at| input.peek(at).is_some_and(is_row));
        let below = below.and_then(|at| input.peek(at)).map_or("", |line| &line.text);
        let row = cells(below, delimiter);
        // A title has a space after each comma, and an export has none.
        let is_title = text.contains(", ") || text.contains("; ") || !prose::is_prose(&text);
        let moves_column = if let Some(column) = names.iter().position(|name| moves.are_in(name)) {
            let others = Vec::from_iter(names.iter().filter(|name| !name.is_empty() && !moves.are_in(name)));
            let is_score_sheet = matches!(others[..], [only] if words::is_one_of(only, TURN_COLUMNS));
            let has_cells = row.len() > 1 && !is_one_game(&row, names.len(), is_title, moves);
            let fits = has_cells || below.is_empty() || has_open_quote(below);
            Ok((fits && !is_score_sheet && (column > 0 || !others.is_empty())).then_some(column)?)
        } else {
            let has_names =
                !is_title && names.len() == row.len() && names.iter().all(|it| is_name(it, moves));
            // Under a title, the row may be the header.
            let is_row = !row.iter().all(|it| is_name(it, moves)) && !row.iter().any(|it| moves.are_in(it));
            let likely = moves.likely_field(row.iter().copied().enumerate());
            Err(likely.filter(|_| has_names && is_row && holds_moves(&row, names[0], moves))?)
        };
        let names = names.iter().map(|name| name.chars().take(NAME_CHARACTERS).collect()).collect();
        Some(Self { delimiter, names, moves_column, lines })
    }
}

/// Line `index` and any that a quoted name takes in, and how many those are. `None` if it is moves.
fn first_row(input: &mut Input, index: usize, moves: &Moves) -> Option<(String, usize)> {
    let first = &input.peek(index).filter(|line| line.text.len() < HEAD_BYTES)?.text;
    // A line of moves may have any word in a comment.
    let is_moves = !is_name(first, moves) && (first.contains(['{', '(', '#']) || !prose::is_prose(first));
    let (first, mut text) = (!is_moves).then(|| (first.clone(), first.clone()))?;
    let is_names =
        |it: &&Line| it.text.len() < HEAD_BYTES && it.text.split(DELIMITERS).all(|it| is_name(it, moves));
    for lines in 1..REACH {
        if !has_open_quote(&text) {
            return Some((text, lines));
        }
        let Some(line) = input.peek(index + lines).filter(is_names) else { break };
        text.extend(["\n", &line.text]);
    }
    Some((first, 1))
}

/// Whether text starts with no move, or with one that is more often a player.
fn is_name(text: &str, moves: &Moves) -> bool {
    !moves.start(text) || words::of(text).take(1).all(|it| words::is_one_of(it, &["p1", "p2", "p3", "p4"]))
}

/// An empty row or a ruled line. A remark, or a footer such as `(2 rows)`, has no delimiter.
pub fn is_remark(line: &str, delimiter: char) -> bool {
    let text = line.trim_start_matches(words::is_separator);
    let is_remark =
        if text.starts_with(['#', '(']) { !line.contains(delimiter) } else { markup::is_remark(text) };
    is_remark && (line.starts_with('#') || !has_open_quote(line))
}

fn has_open_quote(text: &str) -> bool {
    text.matches('"').count() % 2 == 1
}

/// The cells of one line, roughly: enough to tell what it is. Quotes that do not pair up count for nothing.
pub fn cells(line: &str, delimiter: char) -> Vec<&str> {
    let (are_paired, mut is_quoted) = (!has_open_quote(line), false);
    let ends_cell = |character| {
        is_quoted ^= character == '"' && are_paired;
        character == delimiter && !is_quoted
    };
    line.split(ends_cell).take(HEAD_BYTES).map(|cell| cell.trim_matches(words::is_separator)).collect()
}

/// Whether a row is only moves with commas between, as under a title such as `Openings, moves`.
fn is_one_game(row: &[&str], columns: usize, is_title: bool, moves: &Moves) -> bool {
    row.iter().enumerate().all(|(index, cell)| moves.start(cell) || index > 0 && cell.is_empty())
        && (row.len() != columns
            || (is_title || columns == 2) && row.iter().all(|it| words::of(it).count() == 1))
}

/// Whether a row has moves beside something that no line of moves could have.
fn holds_moves(row: &[&str], first_name: &str, moves: &Moves) -> bool {
    let is_label_or_result = |cell: &str| cell.ends_with(':') || Verdict::parse(cell).is_some();
    let is_text = |cell: &&str| prose::is_title(cell, moves.dialect) && !is_label_or_result(cell);
    let is_id = |(index, cell): (usize, &&str)| {
        cell.parse::<u64>().is_ok_and(|id| id != 1 || index > 0 || words::is_one_of(first_name, ID_COLUMNS))
    };
    let before = row.iter().take_while(|cell| !moves.start(cell)).filter(|cell| !cell.is_empty());
    !row.iter().any(|cell| cell.contains(['{', '#', '(']))
        && (row.iter().any(is_text) || before.enumerate().any(is_id))
}
