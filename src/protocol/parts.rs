//! The protocol's settings and views, for a server in Rust that holds its own referees.

use alloc::string::String;

use super::fields::Fields;
use super::ops::view_of;
use super::request::SettingsGiven;
use crate::fault::Fault;
use crate::referee::variant::{Referee, Settings};

/// Reads a JSON object that has the settings of the op `create`, and no other field.
///
/// # Errors
/// As `create` does, except for what [`Referee::new`] refuses.
///
/// ```
/// use quoridor::protocol;
///
/// assert_eq!(protocol::settings(r#"{"players":4,"time_control":null}"#)?.rules().walls(), 5);
/// assert_eq!(protocol::settings(r#"{"size":"2x2"}"#).unwrap_err().code(), "bad_request");
/// assert_eq!(protocol::settings(r#"{"now":0}"#).unwrap_err().message(), "`now`: it is not a setting");
/// # Ok::<(), quoridor::fault::Fault>(())
/// ```
pub fn settings(json: &str) -> Result<Settings, Fault> {
    let mut fields = Fields::default();
    fields.read(json.trim_ascii().as_bytes())?;
    let given = SettingsGiven::read(&mut fields)?;
    fields.finish("it is not a setting").and_then(|()| given.complete())
}

/// The reply to the op `view` about this game: one JSON object.
///
/// ```
/// use quoridor::protocol::{self, Host};
/// use quoridor::referee::Millis;
/// use quoridor::variant::{Referee, Settings};
///
/// let mut host = Host::default();
/// host.answer(r#"{"op":"create","game":"a","now":0}"#);
/// let referee = Referee::new(Settings::default(), Millis::ZERO)?;
/// assert_eq!(host.answer(r#"{"op":"view","game":"a"}"#), Some(protocol::view(&referee)));
/// # Ok::<(), quoridor::referee::SettingsError>(())
/// ```
#[must_use]
pub fn view(referee: &Referee) -> String {
    view_of(referee).into_line(None)
}
