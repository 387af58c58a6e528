//! An item is one game of a container: a row or an object. Its fields become tags, and its moves text.

mod field;
mod json;
mod table;
mod values;
mod window;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use self::field::Field;
use self::json::Json;
use self::table::Table;
use super::{Header, Moves};
use crate::notation::RecordErrorKind::{self, NoMovesField, NotJson, NotMoves};
use crate::notation::error::Hint;
use crate::notation::place::{Place, Spot};
use crate::notation::reader::decode::{InMemory, Input, Line, Lines};
use crate::notation::reader::replay::Replay;
use crate::notation::reader::text::{Context, Kind, Lexer, Token, prose};

#[derive(Default)]
struct Item {
    fields: Vec<Field>,
    moves: Vec<Line>,
    doubt: Option<Token>,
}

/// Why an item cannot be read, and where.
type Refusal = Token;

fn refusal(kind: RecordErrorKind, place: Place, text: &str) -> Refusal {
    let shown = text.chars().take_while(|&character| character != '\n').take(Spot::SHOWN_CHARACTERS + 1);
    Token { kind: kind.into(), text: shown.collect(), place }
}

/// A refusal for want of moves, with the name of any field that seems to have them.
fn with_likely_field(mut refusal: Refusal, name: Option<impl Into<String>>) -> Refusal {
    if let (Kind::Fault(fault), Some(name)) = (&mut refusal.kind, name) {
        (fault.hint, refusal.text) = (Some(Hint::LikelyField), name.into());
    }
    refusal
}

enum Format {
    Table(Box<Table>),
    Json(Box<Json>),
}

pub struct Items {
    format: Format,
    /// Lines above the first item that seem to state rules.
    settings: Vec<Line>,
    /// Faults met before the first readable item. They may be the whole file's, so each is reported once.
    told: Vec<RecordErrorKind>,
    has_sound_item: bool,
}

impl Items {
    pub(super) fn new(input: &mut Input, start: usize, header: Option<Header>) -> Self {
        let above = (0..start).filter_map(|_| input.next());
        let settings = above.filter(|line| prose::settings(&line.text).next().is_some()).collect();
        let format = match header {
            Some(header) => Format::Table(Table::new(input, header).into()),
            None => Format::Json(Box::default()),
        };
        Self { format, settings, told: Vec::new(), has_sound_item: false }
    }

    /// Hands over the tokens of the next game, of which there are none at the end of the input.
    pub fn next_game(&mut self, input: &mut Input, moves: &Moves, game: &mut Replay) {
        let item = loop {
            let item = match &mut self.format {
                Format::Table(table) => table.next(input, moves),
                Format::Json(json) => json.next(input, moves),
            };
            let refusal = match item {
                None => return,
                Some(Ok(item)) => break item,
                Some(Err(refusal)) => refusal,
            };
            let Kind::Fault(fault) = refusal.kind else { continue };
            if !self.told.contains(&fault.kind) {
                let is_general =
                    !self.has_sound_item && matches!(fault.kind, NotJson | NoMovesField | NotMoves);
                self.told.extend(is_general.then_some(fault.kind));
                return game.take(&refusal);
            }
        };
        (self.has_sound_item, self.told) = (true, Vec::new());
        self.settings.drain(..).for_each(|line| game.take(&Token::new(Kind::Prose, &line.text, line.place)));
        item.doubt.into_iter().for_each(|doubt| game.take(&doubt));
        item.fields.iter().for_each(|field| field.hand_over(game));
        let (mut lexer, mut lines) = (Lexer::new(moves.dialect), Lines::new(item.moves, InMemory::new([])));
        while let Some(lexeme) = lexer.next(&mut lines, Context::Field) {
            lexeme.remark.into_iter().for_each(|remark| game.take(&remark));
            game.take(&lexeme.token);
            game.take_plain_run(&mut lexer);
        }
        // An item is a game even if it has no moves.
        game.take(&Token::new(Kind::CloseArray, "", Place::default()));
    }
}

/// The lines of a cell or a string of moves that starts at `place`.
fn lines_of(text: &str, place: Place) -> Result<Vec<Line>, Refusal> {
    if text.trim().parse::<u64>().is_ok() {
        return Err(refusal(NotMoves, place, text));
    }
    // A database writes an array as `{e2,e8}`, which is no comment.
    let inside = text.trim_end().strip_prefix('{').and_then(|text| text.strip_suffix('}'));
    let inside = inside.filter(|inside| !inside.contains('}')).map(|inside| (inside, place.after("{")));
    let (text, place) = inside.unwrap_or((text, place));
    let places = core::iter::successors(Some(place), |place| Some(place.after("\n")));
    let lines = text.split(['\n', '\r']).zip(places);
    Ok(lines.map(|(text, place)| Line { text: text.into(), place, ..Line::default() }).collect())
}
