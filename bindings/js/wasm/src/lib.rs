//! The module inside the npm package. Its only caller is `../../src`, which checks the types of what users pass.

// Each uses only those above it.

mod json;

mod fault;

mod codes;

mod options;

mod slots;

mod position;

mod verdict;

mod game;

mod records;

mod bot;

mod referee;
