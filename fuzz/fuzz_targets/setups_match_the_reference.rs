//! A setup is refused exactly when the reference refuses it, and a played position can be rebuilt.

#![no_main]

use support::agreement::{along, same_setup, survives_rebuilding};
use support::script::{AnySetup, Script};

libfuzzer_sys::fuzz_target!(|input: (AnySetup, Script)| {
    if let Some(state) = same_setup(&input.0) {
        survives_rebuilding(&state);
    }
    along(&input.1, |cache, _| survives_rebuilding(cache.state()));
});
