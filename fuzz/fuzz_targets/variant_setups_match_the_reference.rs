//! Any pieces on any board are refused exactly when the reference refuses them, and any text is safe to read.

#![no_main]

use support::script::AnySetup;
use support::variants::{AnyGame, same_setup, survives_rebuilding};

libfuzzer_sys::fuzz_target!(|input: (AnyGame, AnySetup, &str)| {
    let (game, pieces, text) = input;
    same_setup(game, &pieces);
    text.parse().iter().for_each(survives_rebuilding);
});
