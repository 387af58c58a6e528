//! Judging and playing. A verdict crosses as a number, so that JavaScript builds each refusal only once.

use std::cell::RefCell;
use std::collections::HashMap;

use common::stored::too_many_plies;
use common::to_json;
use quoridor::fault::Fault;
use quoridor::notation::limits::GAME_PLIES;
use quoridor::variant::{Entry, IllegalEntry};
use wasm_bindgen::prelude::*;

use crate::codes::{self, EntryCode};
use crate::slots::{Held, Slot, with_held};

/// 0 allows the entry. Any other stands for one refusal, for as long as the module lives.
pub type Verdict = usize;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Refusal {
    Illegal(IllegalEntry),
    TooManyPlies,
}

thread_local! {
    /// Only a few thousand refusals exist.
    static NUMBERED: RefCell<HashMap<Refusal, Verdict>> = RefCell::default();
}

fn numbered(judgement: Result<(), Refusal>) -> Verdict {
    let Err(refusal) = judgement else { return 0 };
    NUMBERED.with_borrow_mut(|numbered| {
        let next = numbered.len() + 1;
        *numbered.entry(refusal).or_insert(next)
    })
}

fn check_length(held: &Held) -> Result<(), Refusal> {
    match held {
        Held::Game(game) if game.moves().len() >= GAME_PLIES => Err(Refusal::TooManyPlies),
        _ => Ok(()),
    }
}

#[wasm_bindgen]
pub fn check(slot: Slot, entry: EntryCode) -> Verdict {
    numbered(with_held(slot, |held| {
        check_length(held)?;
        match (codes::entry(entry), held) {
            (Entry::Move(mv), Held::Position(position)) => position.check(mv).map_err(Into::into),
            (entry, &mut Held::Position(mut position)) => position.enter(entry),
            (entry, Held::Game(game)) => game.position().enter(entry),
        }
        .map_err(Refusal::Illegal)
    }))
}

#[wasm_bindgen]
pub fn play(slot: Slot, entry: EntryCode) -> Verdict {
    numbered(with_held(slot, |held| {
        check_length(held)?;
        match held {
            Held::Position(position) => position.enter(codes::entry(entry)),
            Held::Game(game) => game.enter(codes::entry(entry)),
        }
        .map_err(Refusal::Illegal)
    }))
}

/// The JSON of the fault that a verdict stands for.
#[wasm_bindgen]
pub fn refusal(verdict: Verdict) -> String {
    let refusal = NUMBERED.with_borrow(|numbered| {
        numbered.iter().find_map(|(&refusal, &number)| (number == verdict).then_some(refusal))
    });
    to_json(&refusal.map(|refusal| match refusal {
        Refusal::Illegal(reason) => Fault::from(reason),
        Refusal::TooManyPlies => too_many_plies(),
    }))
}
