//! A cache of referees. Each is the one game of a protocol host, so that they share no limit.

use std::cell::RefCell;

use quoridor::protocol::Host;
use wasm_bindgen::prelude::*;

use crate::slots::Slot;

thread_local! {
    static HOSTS: RefCell<Vec<Host>> = const { RefCell::new(Vec::new()) };
}

#[wasm_bindgen]
pub fn clear_host(slot: Slot) {
    HOSTS.with_borrow_mut(|hosts| {
        hosts.resize_with(hosts.len().max(slot + 1), Host::default);
        hosts[slot] = Host::default();
    });
}

#[wasm_bindgen]
pub fn answer(slot: Slot, request: &str) -> String {
    HOSTS.with_borrow_mut(|hosts| hosts[slot].answer(request)).unwrap_or_default()
}
