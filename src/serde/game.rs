//! Games and records, which are replayed as they are read.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use super::nullable::Flaw;
use crate::board::{self, Move, Player, Rules};
use crate::game::{self, Ending, Entry, History};
use crate::notation::{Record, RecordWarning, record};
use crate::position::{GameState, Position};
use crate::standard::Game;

/// Written only: its code, message, line and column.
impl Serialize for RecordWarning {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut warning = serializer.serialize_struct("Warning", 4)?;
        warning.serialize_field("code", self.code())?;
        warning.serialize_field("message", &self.message())?;
        warning.serialize_field("line", &self.line())?;
        warning.serialize_field("column", &self.column())?;
        warning.end()
    }
}

/// Whatever stands for a start and for entries, in the forms of standard games or of any.
fn replay(
    rules: impl Into<board::variant::Rules>,
    start: Option<impl Into<Position>>,
    entries: impl IntoIterator<Item: Into<Entry>>,
) -> Result<History, Flaw> {
    let rules = rules.into();
    let mut history = History::from_position(rules, start.map_or_else(|| Position::new(rules), Into::into))?;
    for entry in entries.into_iter().map(Into::into) {
        let ply = history.moves().len() + 1;
        history.enter(entry).map_err(|reason| format!("{entry} at ply {ply} is illegal: {reason}"))?;
    }
    Ok(history)
}

fn game_from<E: Into<Entry>>(
    rules: impl Into<board::variant::Rules>,
    start: Option<impl Into<Position>>,
    played: Vec<E>,
    undone: Vec<E>,
) -> Result<game::Game, Flaw> {
    let to_undo = undone.len();
    let mut game = game::Game::replaying(&replay(rules, start, played.into_iter().chain(undone))?);
    for _ in 0..to_undo {
        game.undo();
    }
    Ok(game)
}

fn standard_start(history: &History) -> Option<GameState> {
    history.unusual_start()?.to_standard()
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct GameForm {
    rules: Rules,
    start: Option<GameState>,
    moves: Vec<Move>,
    #[serde(default)]
    undone: Vec<Move>,
}

stored!(Game as GameForm:
    |game| GameForm { rules: game.rules(), start: standard_start(game.0.history()), moves: game.moves().to_vec(), undone: game.undone().collect() },
    |form| game_from(form.rules, form.start, form.moves, form.undone).map(Game)
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "VariantGame")]
struct VariantGameForm {
    rules: board::variant::Rules,
    start: Option<Position>,
    entries: Vec<Entry>,
    #[serde(default)]
    undone: Vec<Entry>,
}

stored!(game::Game as VariantGameForm:
    |game| VariantGameForm { rules: game.rules(), start: game.history().unusual_start(), entries: game.entries().collect(), undone: game.undone().collect() },
    |form| game_from(form.rules, form.start, form.entries, form.undone)
);

stored!(Entry as text);
stored!(record::Record as text);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record")]
struct RecordForm {
    rules: Rules,
    start: Option<GameState>,
    moves: Vec<Move>,
    winner: Option<Player>,
    ending: Option<Ending>,
    tags: Vec<(String, String)>,
    comments: Vec<(usize, String)>,
}

stored!(Record as text; binary RecordForm: record_form, record_from);

fn record_form(record: &Record) -> RecordForm {
    RecordForm {
        rules: record.rules(),
        start: standard_start(&record.0.history),
        moves: record.moves().to_vec(),
        winner: record.winner(),
        ending: record.ending(),
        tags: record.tags().map(|(name, value)| (name.into(), value.into())).collect(),
        comments: record.comments().map(|(plies, text)| (plies, text.into())).collect(),
    }
}

fn record_from(mut form: RecordForm) -> Result<Record, Flaw> {
    let mut record = Record(record::Record::of_history(replay(form.rules, form.start, form.moves)?));
    record.set_result(form.winner, form.ending)?;
    form.tags.iter().try_for_each(|(name, value)| record.add_tag(name, value))?;
    // Those past the last move all go after it, in this order.
    form.comments.sort_by_key(|&(plies, _)| plies);
    form.comments.iter().try_for_each(|(plies, text)| record.add_comment(*plies, text))?;
    Ok(record)
}
