//! The referee for programs in other languages: a line of JSON in, a line of JSON out, and no I/O.
//!
//! This is all of `quoridor serve` but its pipes. `docs/protocol.md` specifies the lines.
//!
//! ```
//! use quoridor::protocol::{Host, Limits};
//!
//! let mut host = Host::new(Limits::default().with_games(1_000));
//! host.answer(r#"{"op":"create","game":"a","now":0}"#);
//! let reply = host.answer(r#"{"op":"move","game":"a","now":900,"seat":"south","ply":1,"move":"e2"}"#);
//! assert!(reply.unwrap().starts_with(r#"{"id":null,"ok":true,"accepted":"played""#));
//! ```

// Each uses only those above it.

mod limits;
mod numbers;

mod fields;
mod games;
mod reply;

mod board;
mod values;

mod request;

mod ops;

mod host;
mod parts;

pub use host::Host;
pub use limits::Limits;
pub use parts::{settings, view};
