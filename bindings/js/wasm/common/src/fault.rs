//! The library's faults, as what the package throws.

use quoridor::fault::Fault;
use quoridor::notation::RecordError;
use quoridor::variant::Position;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::to_json;

#[wasm_bindgen(raw_module = "../../src/faults.ts")]
extern "C" {
    #[wasm_bindgen(js_name = errorFromJson)]
    fn error_from_json(json: &str) -> JsValue;
}

/// What a `QuoridorError` is made from.
#[derive(Serialize)]
pub struct Thrown {
    fault: Fault,
    place: Option<Box<Place>>,
}

/// Where in a file of records.
#[derive(Serialize)]
struct Place {
    line: usize,
    column: usize,
    ply: usize,
    position: Option<Position>,
}

impl Thrown {
    pub fn in_record(error: RecordError) -> Self {
        let (line, column, ply) = (error.line(), error.column(), error.ply());
        let place = Place { line, column, ply, position: error.position() };
        Self { fault: Fault::from(&error), place: Some(Box::new(place)) }
    }
}

impl<T: Into<Fault>> From<T> for Thrown {
    fn from(fault: T) -> Self {
        Self { fault: fault.into(), place: None }
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        error_from_json(&to_json(&thrown))
    }
}
