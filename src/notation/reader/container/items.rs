//! The items of a table or of JSON, handed on as the tokens of games.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::item::{Item, Refusal};
use super::json::Json;
use super::table::Table;
use crate::notation::place::Place;
use crate::notation::reader::decode::{InMemory, Input, Line, Lines};
use crate::notation::reader::segment::{self, Kind, Listener, Token, prose};
use crate::notation::{Dialect, RecordErrorKind};

enum Format {
    Table(Box<Table>),
    Json(Box<Json>),
}

pub(in crate::notation::reader) struct Items {
    format: Format,
    /// Lines above the first item that seem to state rules.
    settings: Vec<Line>,
    /// The faults told so far, each once, until an item is sound.
    told: Option<Vec<RecordErrorKind>>,
}

impl Items {
    /// The header is line `start` of the input.
    pub(super) fn of_table(input: &mut Input, start: usize, delimiter: u8, moves_field: &str) -> Self {
        let settings = skip_preamble(input, start);
        Self {
            format: Format::Table(Table::new(input, delimiter, moves_field).into()),
            settings,
            told: Some(Vec::new()),
        }
    }

    pub(super) fn of_json(input: &mut Input, start: usize, moves_field: &str) -> Self {
        Self {
            settings: skip_preamble(input, start),
            format: Format::Json(Json::new(moves_field).into()),
            told: Some(Vec::new()),
        }
    }

    /// Hands over the tokens of the next game, of which there are none at the end of the input.
    pub fn next_game(&mut self, input: &mut Input, dialect: Dialect, game: &mut impl Listener) {
        let item = match self.next(input) {
            None => return,
            Some(Ok(item)) => item,
            Some(Err((kind, culprit))) => {
                return game.take(Token {
                    kind: Kind::Fault(kind.into()),
                    text: &culprit.text,
                    place: culprit.place,
                });
            }
        };
        for line in self.settings.drain(..) {
            game.take(Token { kind: Kind::Prose, text: &line.text, place: line.place });
        }
        item.fields.iter().for_each(|field| field.hand_over(game));
        segment::one_game(&mut Lines::after(item.moves, InMemory::new([])), dialect, game);
        // An item is a game even if it has no moves.
        game.take(Token { kind: Kind::CloseArray, text: "", place: Place::default() });
    }

    fn next(&mut self, input: &mut Input) -> Option<Result<Item, Refusal>> {
        loop {
            let item = match &mut self.format {
                Format::Table(table) => table.next(input)?,
                Format::Json(json) => json.next(input)?,
            };
            match (&item, &mut self.told) {
                (Err((kind, _)), Some(told)) if told.contains(kind) => continue,
                (Err((kind, _)), Some(told)) => told.push(*kind),
                (Err(_), None) => {}
                (Ok(_), told) => *told = None,
            }
            return Some(item);
        }
    }
}

/// Passes over so many lines, and gives those that seem to state rules.
fn skip_preamble(input: &mut Input, lines: usize) -> Vec<Line> {
    (0..lines)
        .filter_map(|_| input.next())
        .filter(|line| prose::settings(&line.text).next().is_some())
        .collect()
}
