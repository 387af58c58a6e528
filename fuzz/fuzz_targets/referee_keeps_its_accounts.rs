//! Any game, and any events at any times: one end at most, exact clocks, and ticks, restores and retries that change nothing.

#![no_main]

use support::refereeing::Session;

libfuzzer_sys::fuzz_target!(|input: (u8, u32, Session)| {
    let (split, downtime, session) = input;
    session.check_accounts();
    session.check_ticks_change_nothing();
    session.check_restore_only_shifts(split, downtime);
    session.check_duplicates_only_reconnect();
});
