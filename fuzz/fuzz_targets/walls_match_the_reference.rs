//! After any pawn moves and walls, on any rules, every slot gets the reference's verdict.

#![no_main]

use support::agreement::{along, same_moves};
use support::script::Script;

libfuzzer_sys::fuzz_target!(|script: Script| {
    along(&script, |cache, position| same_moves(cache.state(), position));
});
