//! Tables with a header row, as spreadsheets and databases export them.

use alloc::string::String;
use alloc::vec::Vec;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::field_name::is_named;
use super::item::{Culprit, Field, Item, Refusal, moves_of};
use crate::notation::place::Place;
use crate::notation::reader::decode::{Input, Line};
use crate::notation::reader::segment::{markup, words};
use crate::notation::{RecordErrorKind, limits};

/// Every row copies the names, so a longer one is cut short.
const NAME_CHARACTERS: usize = 256;

const SUMMARIES: &[&str] = &["total", "totals", "subtotal", "grand", "sum", "average", "mean", "count"];

pub(super) struct Table {
    parser: Reader,
    delimiter: u8,
    names: Vec<String>,
    moves_column: Option<usize>,
    last_named: Option<usize>,
}

struct Cell {
    text: String,
    place: Place,
}

impl Table {
    /// Reads the header, which is the next line.
    pub fn new(input: &mut Input, delimiter: u8, moves_field: &str) -> Self {
        let parser = ReaderBuilder::new().delimiter(delimiter).terminator(Terminator::Any(b'\n')).build();
        let mut table = Self { parser, delimiter, names: Vec::new(), moves_column: None, last_named: None };
        let header = input.next().and_then(|line| table.row(line, input).ok()).unwrap_or_default();
        table.names =
            header.into_iter().map(|cell| cell.text.trim().chars().take(NAME_CHARACTERS).collect()).collect();
        table.last_named = table.names.iter().rposition(|name| !name.is_empty());
        table.moves_column = table.names.iter().position(|name| is_named(name, moves_field));
        table
    }

    pub fn next(&mut self, input: &mut Input) -> Option<Result<Item, Refusal>> {
        loop {
            let line = input.next()?;
            let text = line.text.trim_start_matches(words::is_separator);
            let is_one_cell = !line.text.contains(char::from(self.delimiter));
            let is_remark = markup::is_remark(text) && (is_one_cell || !text.starts_with('#'));
            // A footer, such as `(2 rows)`.
            let is_footer = is_one_cell && text.starts_with('(');
            if (is_remark || is_footer) && line.fault.is_none() {
                continue;
            }
            match self.row(line, input) {
                // Files get joined.
                Ok(cells) if cells.iter().map(|cell| cell.text.trim()).eq(&self.names) => {}
                Ok(cells) if self.is_summary(&cells) => {}
                row => return Some(row.and_then(|cells| self.item(cells))),
            }
        }
    }

    /// Whether it is a spreadsheet's row of totals, which has no moves.
    fn is_summary(&self, cells: &[Cell]) -> bool {
        let label = cells.iter().find_map(|cell| words::of(&cell.text).next());
        let moves =
            self.moves_column.and_then(|column| cells.get(column)).map_or("", |cell| cell.text.trim());
        label.is_some_and(|label| {
            words::is_one_of(label.trim_end_matches(':'), SUMMARIES) && (moves.is_empty() || moves == label)
        })
    }

    fn item(&self, mut cells: Vec<Cell>) -> Result<Item, Refusal> {
        let start =
            Culprit::new(Place { column: 1, ..cells.first().map(|cell| cell.place).unwrap_or_default() }, "");
        let Some(column) = self.moves_column else { return Err((RecordErrorKind::NoMovesField, start)) };
        let mut surplus = cells.split_off(cells.len().min(self.names.len()));
        surplus.retain(|cell| !cell.text.trim().is_empty());
        let is_last = self.last_named == Some(column);
        if cells.len() <= column || !surplus.is_empty() && !is_last {
            return Err((RecordErrorKind::BadRow, start));
        }
        let mut item = Item::default();
        for (index, Cell { text, place }) in cells.into_iter().chain(surplus).enumerate() {
            // In the last column, moves need no quotes to hold the delimiter.
            if index == column || index > column && is_last {
                item.moves.extend(moves_of(&text, place)?);
            } else if !matches!(text.trim(), "" | "NULL" | "\\N") {
                item.fields.push(Field { name: self.names[index].clone(), value: text.trim().into(), place });
            }
        }
        Ok(item)
    }

    /// The row that starts in `line`. A quoted cell may go on in the lines below.
    fn row(&mut self, mut line: Line, input: &mut Input) -> Result<Vec<Cell>, Refusal> {
        let (start, mut cells, mut bytes) = (line.place, Vec::new(), 0);
        let (mut cell, mut cell_place) = (Vec::new(), None);
        let mut buffer = [0; 512];
        self.parser.reset();
        loop {
            bytes += line.text.len() + 1;
            // Exports of fixed width pad text with zero bytes.
            let fault = line.fault.filter(|&fault| fault != RecordErrorKind::NotText);
            if let Some(fault) = fault.or((bytes > limits::LINE_BYTES).then_some(RecordErrorKind::BadRow)) {
                return Err((fault, Culprit::new(start, "")));
            }
            line.text.retain(|character| character != '\0');
            if line.text.len() < limits::TOKEN_BYTES || !input.peek(0).is_some_and(|next| next.is_piece) {
                line.text.push('\n');
            }
            let (mut offset, mut counted) = (0, (0, line.place));
            while offset < line.text.len() {
                if cell_place.is_none() {
                    // A space may stand between the delimiter and a quote.
                    let rest = line.text[offset..].trim_start_matches(' ');
                    offset = line.text.len() - rest.len();
                    counted = (offset, counted.1.after(&line.text[counted.0..offset]));
                    cell_place = Some(counted.1.after(if rest.starts_with('"') { "\"" } else { "" }));
                    if rest.is_empty() {
                        break;
                    }
                }
                let (result, read, written) =
                    self.parser.read_field(&line.text.as_bytes()[offset..], &mut buffer);
                offset += read;
                cell.extend_from_slice(&buffer[..written]);
                if let ReadFieldResult::Field { record_end } = result {
                    let text = String::from_utf8(core::mem::take(&mut cell)).unwrap_or_default();
                    cells.push(Cell { text, place: cell_place.take().unwrap_or(start) });
                    if record_end {
                        return Ok(cells);
                    }
                }
            }
            line = input.next().ok_or_else(|| (RecordErrorKind::BadRow, Culprit::new(start, "")))?;
        }
    }
}
