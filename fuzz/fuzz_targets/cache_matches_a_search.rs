//! After any moves, `PathCache` answers as a fresh search does.

#![no_main]

use support::agreement::along;
use support::caches::standard::{same_effects, same_paths};
use support::script::Script;

libfuzzer_sys::fuzz_target!(|script: Script| {
    let (cache, position) = along(&script, same_paths);
    same_effects(&cache, &position);
});
