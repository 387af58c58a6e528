//! The tests, as one program so that they link once. `docs/testing.md` describes them.

mod helpers;
mod strategies;
mod support;

mod dialects;
mod encoding;
mod exhaustive;
mod games;
mod known_answers;
mod limits;
mod names;
mod outside_data;
mod paths;
mod pawn_rules;
mod positions;
mod properties;
mod reading;
mod real_records;
mod referee;
mod sets;
mod stored;
mod variants;
mod wall_rules;

#[cfg(feature = "bot")]
mod bot;

#[cfg(feature = "serde")]
mod deserializing;
#[cfg(feature = "serde")]
mod formats;
#[cfg(feature = "serde")]
mod released;

#[cfg(feature = "protocol")]
mod protocol;

#[cfg(feature = "cli")]
mod command_line;
#[cfg(feature = "cli")]
mod serve;
