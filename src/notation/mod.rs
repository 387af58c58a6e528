//! Game records, as people really save them, in six dialects.
//!
//! A [`RecordReader`] streams [`Record`]s out of text, checking every move. One bad game gives a
//! [`RecordError`], and does not stop those after it. Where a text has two sensible readings,
//! [`RecordReader::readings`] also gives a [`RecordWarning`]. With the `containers` feature, tables and
//! JSON objects are read too. `docs/records.md` specifies the format.
//!
//! ```
//! use quoridor::notation::{Dialect, RecordReader};
//!
//! let text = "Club night\n1. E2, e8!  2. e3h {early} e7\n\ne2 e7\n";
//! let games: Vec<_> = RecordReader::new().read(text.as_bytes()).collect();
//!
//! let first = games[0].as_ref().unwrap();
//! assert_eq!(first.to_text(Dialect::Prefix)?, "{Club night} e2 e8 he3 {early} e7");
//!
//! let error = games[1].as_ref().unwrap_err();
//! assert_eq!((error.code(), error.line(), error.column(), error.ply()), ("no_pawn_to_jump", 4, 4, 2));
//! # Ok::<(), quoridor::notation::WriteError>(())
//! ```

// Each uses only those above it.

mod compass;
mod dialect;
mod escape;
mod layout;
pub mod limits;
mod qf_error;
mod score;

mod error_kind;
mod place;
mod tags;

mod error;
mod lode;
mod notes;
mod qf;
mod warning;

mod move_names;
pub(crate) mod record;

mod writer;

mod reader;

pub use dialect::{Dialect, ParseDialectError};
pub use error::RecordError;
pub use error_kind::RecordErrorKind;
pub use escape::printable;
pub use layout::{Layout, ParseLayoutError};
pub use qf_error::QfError;
pub(crate) use reader::Scope;
pub use reader::{InMemory, Reading, Readings, RecordReader};
#[cfg(feature = "std")]
pub use reader::{Streamed, decoded};
pub use warning::{RecordWarning, RecordWarningKind};
pub use writer::WriteError;

pub use crate::standard::Record;
