//! Any moves, legal or not: no panic, a refusal changes nothing, and everyone keeps a path.

#![no_main]

use quoridor::GameState;
use support::agreement::{same_position, same_verdict};
use support::bridge::{rules, to_move};
use support::reference::Action;
use support::script::{AnyPlace, AnyRules};

libfuzzer_sys::fuzz_target!(|input: (AnyRules, Vec<(bool, AnyPlace)>)| {
    let mut position = input.0.start();
    let mut state = GameState::new(rules(&position));
    for (is_wall, place) in input.1 {
        let board = &position.board;
        let action = if is_wall { Action::Wall(place.fence(board)) } else { Action::Pawn(place.cell(board)) };
        same_verdict(&state, &position, action);
        if state.play(to_move(action)).is_ok() {
            position.play(action);
        }
        same_position(&state, &position);
    }
});
