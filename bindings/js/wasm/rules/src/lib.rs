//! Positions, games and referees.

// Each uses only those above it.

mod codes;

mod list;

mod slots;

mod position;

mod encoding;

mod verdict;

mod game;

mod referee;
