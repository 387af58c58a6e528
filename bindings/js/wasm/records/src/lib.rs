//! Reading and writing records. JavaScript keeps a record as its text in the modern dialect.

use common::fault::Thrown;
use common::options::{from_json, parse, parse_optional};
use common::stored::game_from_json;
use common::to_json;
use quoridor::fault::{Code, Fault};
use quoridor::notation::{InMemory, Readings, RecordReader, RecordWarning};
use quoridor::variant::{Entry, PartialRules, Position, Record};
use quoridor::{Ending, Player};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Deserialize)]
struct Comment {
    plies: usize,
    text: String,
}

#[derive(Serialize)]
struct Described {
    text: String,
    rules: PartialRules,
    start: Position,
    position: Position,
    history: Vec<Entry>,
    winner: Option<Player>,
    ending: Option<Ending>,
    tags: Vec<(String, String)>,
    comments: Vec<Comment>,
}

fn describe(record: &Record) -> Described {
    Described {
        text: record.to_string(),
        rules: record.rules().into(),
        start: record.start(),
        position: record.position(),
        history: record.entries().collect(),
        winner: record.winner(),
        ending: record.ending(),
        tags: record.tags().map(|(name, value)| (name.into(), value.into())).collect(),
        comments: record.comments().map(|(plies, text)| Comment { plies, text: text.into() }).collect(),
    }
}

fn record(text: &str) -> Result<Record, Thrown> {
    text.parse().map_err(Thrown::in_record)
}

#[wasm_bindgen]
pub fn record_from_text(text: &str) -> Result<String, Thrown> {
    Ok(to_json(&describe(&record(text)?)))
}

#[derive(Deserialize)]
struct Notes {
    tags: Vec<(String, String)>,
    comments: Vec<Comment>,
    winner: Option<String>,
    ending: Option<String>,
}

#[wasm_bindgen]
pub fn record_from_game(game: &str, notes: &str) -> Result<String, Thrown> {
    let notes: Notes = from_json(notes)?;
    let mut record = Record::new(&game_from_json(game)?);
    record.set_result(
        parse_optional("winner", notes.winner.as_deref())?,
        parse_optional("ending", notes.ending.as_deref())?,
    )?;
    for (name, value) in &notes.tags {
        record.add_tag(name, value)?;
    }
    for Comment { plies, text } in &notes.comments {
        if *plies > record.moves().len() {
            let message = format!("the game has no ply {plies}");
            return Err(Fault::in_field(Code::BadRequest, "comments", message).into());
        }
        record.add_comment(*plies, text)?;
    }
    Ok(to_json(&describe(&record)))
}

#[wasm_bindgen]
pub fn game_from_record(text: &str) -> Result<String, Thrown> {
    Ok(to_json(&record(text)?.to_game()))
}

#[wasm_bindgen]
pub fn record_in_dialect(text: &str, dialect: &str) -> Result<String, Thrown> {
    let dialect = parse("dialect", dialect)?;
    Ok(record(text)?.to_text(dialect).map_err(|error| Fault::in_field(Code::BadRequest, "dialect", error))?)
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ReadOptions {
    rules: PartialRules,
    dialect: Option<String>,
    layout: Option<String>,
    moves_field: Option<String>,
}

#[derive(Serialize)]
struct Reading {
    record: Option<Described>,
    error: Option<Thrown>,
    warnings: Vec<RecordWarning>,
}

#[wasm_bindgen]
pub struct Reader(Readings<InMemory<Vec<u8>>>);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new(input: Vec<u8>, json: &str) -> Result<Self, Thrown> {
        let options: ReadOptions = from_json(json)?;
        options.rules.start(None)?;
        let dialect = parse_optional("dialect", options.dialect.as_deref())?.unwrap_or_default();
        let mut reader = RecordReader::new().with_dialect(dialect).with_variant_rules(options.rules);
        if let Some(layout) = parse_optional("layout", options.layout.as_deref())? {
            reader = reader.with_layout(layout);
        }
        let readings = reader.readings(input);
        Ok(Self(match &options.moves_field {
            Some(name) => readings.with_moves_field(name),
            None => readings,
        }))
    }

    /// The JSON of the next reading.
    pub fn read(&mut self) -> Option<String> {
        let reading = self.0.next()?;
        let warnings = reading.warnings().to_vec();
        Some(to_json(&match reading.into_record() {
            Ok(record) => Reading { record: Some(describe(&record)), error: None, warnings },
            Err(error) => Reading { record: None, error: Some(Thrown::in_record(error)), warnings },
        }))
    }
}
