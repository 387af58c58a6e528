//! The tests, as one program so that they link once. `docs/testing.md` describes them.

mod helpers;
mod strategies;
mod support;

mod encoding;
mod exhaustive;
mod known_answers;
mod names;
mod paths;
mod pawn_rules;
mod positions;
mod properties;
mod sets;
mod wall_rules;
