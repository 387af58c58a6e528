//! Online play: clocks, connections and endings for one game of two, with no I/O.
//!
//! A [`Referee`] reads no clock and draws no random number. The host tells it the time and what
//! happened, and gets back a verdict, both clocks, and when to wake it next. `docs/referee.md` has
//! every case.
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

mod event;
mod millis;
mod outcome;
#[expect(clippy::module_inception, reason = "the layer is named for its main type")]
mod referee;
mod reply;
mod settings;
mod snapshot;
mod timers;

pub use event::Event;
pub use millis::Millis;
pub use outcome::Outcome;
pub use referee::Referee;
pub use reply::{Accepted, Refusal, Reply};
pub use settings::{Settings, SettingsError, TimeControl};
pub use snapshot::{Snapshot, SnapshotError};
#[cfg(feature = "serde")]
pub(crate) use timers::Timers;
