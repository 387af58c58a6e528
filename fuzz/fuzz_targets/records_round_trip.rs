//! The reader takes any bytes in any dialect, and what it accepts is read back the same once written.

#![no_main]

use quoridor::notation::Dialect;
use support::round_trips::any_text_is_read_safely;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&choice, text)) = bytes.split_first() {
        let dialect = Dialect::ALL[usize::from(choice) % Dialect::ALL.len()];
        any_text_is_read_safely(text, dialect, usize::from(choice / 32) + 1);
    }
});
