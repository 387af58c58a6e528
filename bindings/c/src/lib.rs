//! `libquoridor`. The comments on public items become those of `include/quoridor.h`.

// Each uses only those above it.

mod text;

mod failure;

mod options;
mod seat;

mod host;
mod position;

mod results;

#[expect(unsafe_code)]
mod boundary;
