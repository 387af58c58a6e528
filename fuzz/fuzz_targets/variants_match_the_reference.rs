//! In any game, with anyone leaving, `Position` has the reference's moves, and `GameState`'s.

#![no_main]

use support::variants::*;

libfuzzer_sys::fuzz_target!(|script: VariantScript| {
    let (position, expected) = script.along(same_position);
    same_verdicts(&position, &expected);
    same_as_a_game_state(&position);
    survives_rebuilding(&position);
    record_survives_writing(&quoridor::variant::Record::new(&game_steps_back_and_forth(&script)));
});
