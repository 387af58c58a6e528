//! A list of entries crosses in one buffer that JavaScript reads in place. Allocating would cost more than finding the moves.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::codes::{ENTRY_CODES, EntryCode};

/// How many entries have just been listed.
pub type Listed = usize;

thread_local! {
    static LIST: RefCell<[EntryCode; ENTRY_CODES]> = const { RefCell::new([0; ENTRY_CODES]) };
}

/// The list has room for each entry once.
pub fn list(codes: impl Iterator<Item = EntryCode>) -> Listed {
    LIST.with_borrow_mut(|list| {
        codes.fold(0, |listed, code| {
            list[listed] = code;
            listed + 1
        })
    })
}

#[wasm_bindgen]
pub fn list_address() -> usize {
    LIST.with_borrow(|list| list.as_ptr() as usize)
}
