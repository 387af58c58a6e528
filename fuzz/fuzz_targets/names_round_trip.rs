//! No parser of a name or a position panics, and what parses is read back the same once written.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use quoridor::{GameState, Move, Player, PlayerCount, Size, Square, Wall};

fn round_trips<T: FromStr<Err: Debug + Display> + Display + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse::<T>().unwrap(), value),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    assert_eq!(Square::from_ascii(bytes), text.parse());
    assert_eq!(Wall::from_ascii(bytes), text.parse());
    assert_eq!(Move::from_ascii(bytes), text.parse());
    round_trips::<Square>(&text);
    round_trips::<Wall>(&text);
    round_trips::<Move>(&text);
    round_trips::<Player>(&text);
    round_trips::<PlayerCount>(&text);
    round_trips::<Size>(&text);
    round_trips::<GameState>(&text);
    // One more byte must not pass the limit.
    if text.len() < 1024 {
        support::variants::short_cut_changes_nothing(&text);
    }
});
