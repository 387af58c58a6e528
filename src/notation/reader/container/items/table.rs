//! Tables with a header row, as spreadsheets and databases export them.

use alloc::string::String;
use alloc::vec::Vec;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator::Any};

use super::window::Window;
use super::{Field, Header, Item, Moves, Refusal, lines_of, refusal, with_likely_field};
use crate::notation::RecordErrorKind::{BadRow, LineTooLong, RepeatedTag, RowTooLong};
use crate::notation::place::Place;
use crate::notation::reader::container::header::{cells, is_remark};
use crate::notation::reader::decode::Input;
use crate::notation::reader::text::{Kind, Token, words};
use crate::notation::{RecordWarningKind, limits};

const SUMMARIES: &[&str] = &["total", "totals", "subtotal", "grand", "sum", "average", "mean", "count"];

pub struct Table {
    parser: Reader,
    window: Window,
    delimiter: char,
    names: Vec<String>,
    /// The column of the moves.
    column: usize,
    /// In the last column, moves need no quotes to hold the delimiter.
    ends_with_moves: bool,
    /// How far a stray quote made the parser read. A row above this line must end in its own line, which keeps
    /// the time linear.
    strayed_to: usize,
    /// A row too long is refused before its end is seen, and the rest is passed over later.
    is_skipping: bool,
}

#[derive(Default)]
struct Row {
    cells: Vec<(String, Place)>,
    /// How many bytes of the window it takes.
    length: usize,
    /// It came to an end, and no quote in it took in what belongs to other cells or rows.
    is_whole: bool,
}

impl Table {
    pub fn new(input: &mut Input, Header { delimiter, names, moves_column, lines }: Header) -> Self {
        (0..lines).for_each(|_| drop(input.next()));
        let (window, column) = (Window::dropping_zeros(), moves_column.unwrap_or_default());
        let parser = ReaderBuilder::new().delimiter(delimiter as u8).terminator(Any(b'\n')).build();
        let ends_with_moves = names[column + 1..].iter().all(String::is_empty);
        Self { parser, window, delimiter, names, column, ends_with_moves, strayed_to: 0, is_skipping: false }
    }

    pub fn next(&mut self, input: &mut Input, moves: &Moves) -> Option<Result<Item, Refusal>> {
        loop {
            if self.window.rest().is_empty() && !self.window.grow(input) {
                self.is_skipping = false;
                return self.window.fault(input).map(Err);
            }
            let line = self.window.first_line();
            if self.is_skipping {
                self.is_skipping = !ends_row(&mut self.parser, line.as_bytes());
            } else if !is_remark(line, self.delimiter) {
                match self.item(input, moves).transpose() {
                    None => continue,
                    item => return item,
                }
            }
            self.window.advance(line.len());
        }
    }

    /// The game in the next row. `None` if that is the header again, or a row of totals.
    fn item(&mut self, input: &mut Input, moves: &Moves) -> Result<Option<Item>, Refusal> {
        let (start, Row { cells, length, is_whole }) = (self.window.place, self.row(input));
        let (text, columns) = (self.window.rest()[..length].trim_end(), self.names.len());
        let hides_rows =
            text.contains('\n') && text.lines().filter(|it| self.is_row(it, moves)).nth(1).is_some();
        let is_cut_off = !is_whole && !hides_rows && length == self.window.rest().len();
        if length > limits::LINE_BYTES + 1 && (is_whole || !hides_rows) {
            self.is_skipping = !is_whole;
            self.window.advance(length);
            return Err(refusal(RowTooLong, start, ""));
        } else if is_cut_off && input.peek(0).is_some_and(|line| line.fault == Some(LineTooLong)) {
            self.window.fault(input);
            return Err(refusal(RowTooLong, start, ""));
        } else if !is_whole || hides_rows && cells.len() != columns {
            // The quote is taken for a stray one, so the lines below it are rows.
            self.strayed_to = self.strayed_to.max(start.after(text).line);
            self.window.advance(self.window.first_line().len());
            return Err(refusal(BadRow, start, ""));
        }
        self.window.advance(length);
        let texts = || cells.iter().map(|(text, _)| text.trim());
        // Where files were joined, the header comes again.
        let is_header = texts().map(|text| text.trim_matches(words::is_separator)).eq(&self.names);
        if is_header || self.is_summary(&cells) {
            return Ok(None);
        } else if cells.len() <= self.column || cells.len() > columns && !self.ends_with_moves {
            return Err(refusal(BadRow, start, ""));
        }
        let doubt = hides_rows.then(|| Token::new(Kind::Doubt(RecordWarningKind::UnclearQuote), "", start));
        let explained = |it| with_likely_field(it, moves.likely_field(self.names.iter().zip(texts())));
        let mut item = Item { doubt, ..Item::default() };
        for (index, &(ref text, place)) in cells.iter().enumerate() {
            if index == self.column || index > self.column && self.ends_with_moves {
                item.moves.extend(lines_of(text, place).map_err(explained)?);
            } else if moves.are_in(&self.names[index]) && moves.start(text) && *text != cells[self.column].0 {
                return Err(refusal(RepeatedTag, place, &self.names[index]));
            } else if !matches!(text.trim(), "" | "NULL" | "\\N") {
                item.fields.push(Field { name: self.names[index].clone(), value: text.trim().into(), place });
            }
        }
        Ok(Some(item))
    }

    /// Whether a line would be a row by itself, and more than moves.
    fn is_row(&self, line: &str, moves: &Moves) -> bool {
        let cells = cells(line, self.delimiter);
        (cells.len() == self.names.len() || cells.len() > self.names.len() && self.ends_with_moves)
            && moves.start(cells[self.column])
            && cells.iter().any(|cell| !moves.start(cell) && !cell.is_empty())
    }

    /// Whether it is a spreadsheet's row of totals, which has no moves.
    fn is_summary(&self, cells: &[(String, Place)]) -> bool {
        let moves = cells.get(self.column).map_or("", |(text, _)| text.trim());
        cells.iter().find_map(|(text, _)| words::of(text).next()).is_some_and(|label| {
            words::is_one_of(label.trim_end_matches(':'), SUMMARIES) && (moves.is_empty() || moves == label)
        })
    }

    /// The row at the start of the window. A quoted cell may go on in the lines below.
    fn row(&mut self, input: &mut Input) -> Row {
        let (mut row, mut place, mut is_torn) = (Row::default(), self.window.place, false);
        let bound = (place.line < self.strayed_to).then(|| self.window.first_line().len());
        let (mut cell, mut cell_start, mut buffer) = (Vec::new(), 0, [0; 512]);
        self.parser.reset();
        loop {
            let text = bound.map_or(self.window.rest(), |bound| &self.window.rest()[..bound]);
            // A space may stand between the delimiter and a quote.
            if row.length == cell_start {
                row.length = text.len() - text[cell_start..].trim_start_matches(' ').len();
            }
            if row.length == text.len() {
                if bound.is_some() || row.length > limits::LINE_BYTES + 1 || !self.window.grow(input) {
                    return row;
                }
                continue;
            }
            let (result, read, written) = self.parser.read_field(&text.as_bytes()[row.length..], &mut buffer);
            row.length += read;
            cell.extend_from_slice(&buffer[..written]);
            let ReadFieldResult::Field { record_end } = result else { continue };
            let spaced = &text[core::mem::replace(&mut cell_start, row.length)..row.length];
            let raw = spaced[..spaced.len() - 1].trim_start_matches(' ');
            let quoted = raw.strip_prefix('"');
            // The library reads on past a closing quote, where a stray quote has met another.
            if quoted.is_some_and(|inside| !is_closed(inside)) {
                if raw.contains('\n') && raw.contains(self.delimiter) {
                    return row;
                }
                is_torn |= raw.contains(['\n', self.delimiter]);
            }
            let value = String::from_utf8(core::mem::take(&mut cell)).unwrap_or_default();
            let lead_in = &spaced[..spaced.len() - 1 - quoted.unwrap_or(raw).len()];
            if row.cells.len() < self.names.len() || !value.trim().is_empty() {
                row.cells.push((value, place.after(lead_in)));
            }
            place = place.after(spaced);
            if record_end {
                return Row { is_whole: !is_torn || row.cells.len() == self.names.len(), ..row };
            }
        }
    }
}

/// Whether what follows a cell's opening quote ends with its closing one.
fn is_closed(inside: &str) -> bool {
    inside.trim_end().strip_suffix('"').is_some_and(|it| !it.split("\"\"").any(|part| part.contains('"')))
}

/// Gives the parser one more line of a row that is not wanted.
fn ends_row(parser: &mut Reader, mut line: &[u8]) -> bool {
    let (mut result, mut read, mut buffer) = (ReadFieldResult::InputEmpty, 0, [0; 512]);
    while read < line.len() {
        line = &line[read..];
        (result, read, _) = parser.read_field(line, &mut buffer);
    }
    result == ReadFieldResult::Field { record_end: true }
}
