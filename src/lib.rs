//! The rules of the board game Quoridor: exact, `no_std` and fast.
//!
//! For a server or an interface, take the types in [`variant`], which play every game.
//! For an engine up to 9x9, take [`GameState`] and [`PathCache`], which are the quickest.
//!
//! Play moves, and learn why one is refused:
//!
//! ```
//! use quoridor::{GameState, IllegalMove, Square, Wall};
//!
//! let mut state = GameState::default();
//! state.play("e2".parse()?)?;
//! state.play("e2h".parse()?)?;
//! assert_eq!(state.play("e3".parse()?), Err(IllegalMove::WallInTheWay(Wall::horizontal(Square::E2))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Search, with legal moves as bit sets and distances kept up as you go:
//!
//! ```
//! use quoridor::{PathCache, Player};
//!
//! let paths = PathCache::default();
//! let moves = paths.state().legal_moves();
//! let best = moves.iter().min_by_key(|&mv| paths.distances_after(mv).get(Player::South));
//! assert_eq!(best.unwrap().to_string(), "e2");
//! ```
//!
//! Choose other rules, and store a position:
//!
//! ```
//! use quoridor::{GameState, Rules};
//!
//! let state = GameState::new(Rules::FOUR_PLAYERS.with_size(5, 5)?.with_walls(2)?);
//! assert_eq!(state.to_string(), " / / c1 a3 c5 e3 / 2 2 2 2 / 1 / 5x5");
//! assert_eq!(state.to_string().parse(), Ok(state));
//! # Ok::<(), quoridor::RulesError>(())
//! ```
//!
//! # Names
//!
//! A pawn move is the square that it lands on, `e2`, and a [`Wall`] is a square and `h` or `v`, `e3h`.
//! A *ply* is one player's move, and their *hand* is the walls that they have yet to place. A
//! *standard* game is one that a [`GameState`] plays: up to 9x9, for two or four.
//!
//! # Where to start
//!
//! | to | use |
//! |---|---|
//! | judge and play moves | [`GameState`], [`Move`], [`IllegalMove`], [`Rules`] |
//! | judge a client's move in any game | [`variant::Position`], as in `examples/move_handler.rs` |
//! | turn options into rules and a start | [`variant::PartialRules::start`] |
//! | put a position together | [`Setup`] |
//! | evaluate and search | [`PathCache`], [`MoveSet`], [`PositionHash`] |
//! | play on larger boards, with three, in teams, or Pinko Pallino | [`variant`], and [`variant::PathCache`] to search |
//! | train a network | [`variant::View`], [`ActionSpace`], [`Symmetry`] |
#![cfg_attr(
    feature = "alloc",
    doc = "| keep a game, with undo | [`Game`] |
| read and write records | [`notation`] |
| run clocks and connections | [`referee`] |"
)]
#![cfg_attr(feature = "protocol", doc = "| referee for another language, in JSON | [`protocol`] |")]
#![cfg_attr(
    feature = "bot",
    doc = "| play against the computer, review a game, or solve a position | [`bot`] |"
)]
//!
//! No input makes the crate panic, except an illegal move given to a `play_unchecked`.
//!
//! # Features
//!
//! With none, the crate needs neither `std` nor an allocator.
//!
//! - `alloc`: games, records and the referee.
//! - `std` (default): `alloc`, and reading records from a stream.
//! - `serde`: stored forms, which are checked as they are read. It does not need `std`.
//! - `containers`: records in tables and JSON objects. It needs only `alloc`.
//! - `protocol`: the JSON lines of `quoridor serve`, with no I/O. It needs `std`.
//! - `bot`: a computer opponent, review and the solver. It needs only `alloc`.
//! - `cli`: the `quoridor` command.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, clippy::missing_errors_doc)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// The layers, in order. Each uses only those above it.

mod board;

mod bits;

mod sets;

mod rulebook;

mod position;

mod paths;

mod encoding;
mod render;

#[cfg(feature = "alloc")]
mod game;
#[cfg(any(feature = "containers", feature = "protocol"))]
mod json_members;

#[cfg(feature = "alloc")]
pub mod notation;

#[cfg(feature = "alloc")]
pub mod referee;

#[cfg(feature = "alloc")]
pub mod fault;
#[cfg(feature = "alloc")]
mod standard;

pub mod variant;

#[cfg(feature = "bot")]
pub mod bot;

#[cfg(feature = "serde")]
mod serde;

#[cfg(feature = "protocol")]
pub mod protocol;

pub use board::{
    Direction, File, Move, Orientation, ParseMoveError, ParsePlayerError, Player, PlayerCount, PlayerSet,
    PlayerSetIter, Rank, Rules, RulesError, Size, Square, Wall,
};
pub use encoding::{ActionSpace, FromBytesError, MaskLengthError, PlanesLengthError, PositionHash, Symmetry};
#[cfg(feature = "alloc")]
pub use game::{Ending, ParseEndingError};
pub use paths::{DistanceMap, DistancesAfter, PathCache, Race, ShortestPath, WallDistances};
pub use position::{GameState, Setup};
pub use rulebook::{IllegalMove, ParsePositionError, ParsePositionErrorKind, SetupError};
pub use sets::{
    MoveList, MoveListIter, MoveSet, MoveSetIter, PawnMoves, PawnMovesIter, WallSet, WallSetIter,
};
#[cfg(feature = "alloc")]
pub use standard::Game;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(all(doctest, feature = "std", feature = "bot"))]
#[doc = concat!(include_str!("../docs/bot.md"), include_str!("../docs/performance.md"))]
#[doc = include_str!("../docs/referee.md")]
struct Manual;
