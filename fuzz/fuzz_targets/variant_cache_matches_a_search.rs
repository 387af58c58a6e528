//! In any game, after any moves and leavings, `variant::PathCache` answers as the reference does.

#![no_main]

use support::caches::variant::{same_effects, same_paths};
use support::variants::VariantScript;

libfuzzer_sys::fuzz_target!(|script: VariantScript| {
    let (cache, expected) = script.along_a_cache(same_paths);
    same_effects(&cache, &expected);
});
