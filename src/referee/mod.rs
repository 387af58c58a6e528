//! Online play: clocks, connections and endings for one game, with no I/O.
//!
//! A [`Referee`] reads no clock and draws no random number. The host tells it the time and what
//! happened, and gets back a verdict, the clocks, and when to wake it next. `docs/referee.md` has
//! every case. [`Referee`] is for standard games of two, and [`variant::Referee`]
//! for any game, with start positions, handicaps and tags.
//!
//! ```
//! use quoridor::referee::{Event, Millis, Referee, Settings};
//! use quoridor::{Ending, Player};
//!
//! let mut referee = Referee::new(Settings::default(), Millis::new(0))?;
//! let event = Event::Move { seat: Player::South, ply: 1, mv: "e2".parse()? };
//! let reply = referee.handle(Millis::new(1_500), event);
//! assert!(reply.verdict().is_ok());
//! assert_eq!(reply.clock(Player::South), Some(Millis::new(178_500)));
//!
//! // Nothing more is heard, so the host wakes the referee when it asked.
//! let reply = referee.handle(reply.next_deadline().unwrap(), Event::Tick);
//! let outcome = reply.ended().unwrap();
//! assert_eq!((outcome.winner(), outcome.ending()), (Some(Player::South), Ending::Time));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each uses only those above it.

mod millis;

mod departure;
mod event;
mod move_times;
mod numbering;
mod outcome;
mod settings_error;
mod time_control;

mod settings;

mod timers;

mod reply;

mod referee;

mod replay;
mod takeback;

mod judging;

mod snapshot;

mod restore;

pub use departure::Departure;
pub use event::Event;
pub use millis::Millis;
pub use outcome::Outcome;
pub use reply::{Accepted, Refusal, Reply};
pub use restore::SnapshotError;
pub(crate) use settings::{Terms, drawn};
pub use settings_error::SettingsError;
pub use snapshot::Snapshot;
pub use time_control::TimeControl;
#[cfg(feature = "serde")]
pub(crate) use {numbering::Takeback, snapshot::SinceV1, timers::Timers};

pub use crate::standard::{Referee, Settings};

/// The types for any game, which the standard game's wrap.
pub(crate) mod variant {
    pub use super::referee::Referee;
    pub use super::settings::Settings;
}
