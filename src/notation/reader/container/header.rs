//! Telling the header of a table of games from a title.

use alloc::string::String;
use alloc::vec::Vec;

use super::{HEAD_BYTES, Moves};
use crate::notation::reader::decode::Input;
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
    /// If none has the name, one that looks as if it holds the moves.
    pub moves_column: Result<usize, usize>,
    pub lines: usize,
}

impl Header {
    /// The header that line `index` of the input starts, if it does.
    pub fn find(input: &mut Input, index: usize, moves: &Moves) -> Option<Self> {
        let first = input.peek(index).filter(|line| line.text.len() < HEAD_BYTES)?.text.clone();
        // A line of moves may have any word in a comment.
        if moves.start(&first) && (first.contains(['{', '(', '#']) || !prose::is_prose(&first)) {
            return None;
        }
        let (mut text, mut lines) = (first.clone(), 1);
        while has_open_quote(&text) && lines < REACH {
            let is_names =
                |line: &str| line.len() < HEAD_BYTES && line.split(DELIMITERS).all(|it| is_name(it, moves));
            let Some(line) = input.peek(index + lines).filter(|line| is_names(&line.text)) else { break };
            (text, lines) = (text + "\n" + &line.text, lines + 1);
        }
        let (text, lines) = if has_open_quote(&text) { (first, 1) } else { (text, lines) };
        let mut splits = Vec::from(DELIMITERS.map(|delimiter| (delimiter, cells(&text, delimiter))));
        splits.retain(|(_, names)| names.len() > 1);
        splits.sort_by_key(|(_, names)| core::cmp::Reverse(names.len()));
        let named = splits.iter().find(|(_, names)| names.iter().any(|name| moves.are_in(name)));
        let &(delimiter, ref names) = named.or(splits.first())?;

        let is_row = |text: &str| {
            has_open_quote(text) || !markup::is_remark(text.trim_start_matches(words::is_separator))
        };
        let below =
            (index + lines..).take(REACH).find(|&at| input.peek(at).is_some_and(|it| is_row(&it.text)));
        let row = below
            .and_then(|below| input.peek(below))
            .filter(|line| line.fault.is_none() || !line.text.is_empty());
        let row = row.map(|line| (cells(&line.text, delimiter), has_open_quote(&line.text)));
        // A title has a space after each comma, and an export has none.
        let is_title = text.contains(", ") || text.contains("; ") || !prose::is_prose(&text);
        let moves_column = match names.iter().position(|name| moves.are_in(name)) {
            Some(column) => {
                let others =
                    Vec::from_iter(names.iter().filter(|name| !name.is_empty() && !moves.are_in(name)));
                let is_score_sheet = matches!(others[..], [only] if words::is_one_of(only, TURN_COLUMNS));
                let fits = |(row, goes_on): (Vec<&str>, bool)| {
                    goes_on || row.len() > 1 && !is_one_game(&row, names.len(), is_title, moves)
                };
                let is_table = (column > 0 || !others.is_empty()) && !is_score_sheet && row.is_none_or(fits);
                Ok(is_table.then_some(column)?)
            }
            None => {
                let (row, _) =
                    row.filter(|(row, _)| row.len() == names.len() && holds_moves(row, names[0], moves))?;
                let likely = moves.likely_field(names.iter().copied().zip(row))?;
                Err(names
                    .iter()
                    .position(|&name| name == likely)
                    .filter(|_| !is_title && names.iter().all(|it| is_name(it, moves)))?)
            }
        };
        let names = names.iter().map(|name| name.chars().take(NAME_CHARACTERS).collect()).collect();
        Some(Self { delimiter, names, moves_column, lines })
    }
}

/// Whether a cell is no move, or is one that is more often a player.
fn is_name(cell: &str, moves: &Moves) -> bool {
    !moves.start(cell) || words::is_one_of(cell.trim_matches(words::is_separator), &["p1", "p2", "p3", "p4"])
}

pub fn has_open_quote(text: &str) -> bool {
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
    let is_text = |cell: &&str| {
        prose::is_title(cell, moves.dialect) && !cell.ends_with(':') && Verdict::parse(cell).is_none()
    };
    let is_id = |(index, cell): (usize, &&str)| {
        cell.parse::<u64>().is_ok_and(|id| id != 1 || index > 0 || words::is_one_of(first_name, ID_COLUMNS))
    };
    let before = row.iter().take_while(|cell| !moves.start(cell)).filter(|cell| !cell.is_empty());
    !row.iter().any(|cell| cell.contains(['{', '#', '(']))
        && (row.iter().any(is_text) || before.enumerate().any(is_id))
}
