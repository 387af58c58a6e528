//! Referees are the games of one protocol host, each named after its slot.

use std::cell::RefCell;

use quoridor::protocol::Host;
use wasm_bindgen::prelude::*;

thread_local! {
    static HOST: RefCell<Host> = RefCell::default();
}

#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    HOST.with_borrow_mut(|host| host.answer(request)).unwrap_or_default()
}
