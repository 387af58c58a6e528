use alloc::string::String;

use super::fields::{Field, Fields};
use super::games::Games;
use super::limits::{Limits, MAX_LINE_BYTES};
use super::ops;
use super::reply::Reply;
use crate::fault::{Code, Fault};

/// Games by name, and the answer to each request about them. See the [module](super) for an example.
#[derive(Debug)]
pub struct Host {
    games: Games,
}

impl Host {
    /// The longest request. A caller that reads lines need keep only one byte more than this.
    pub const MAX_LINE_BYTES: usize = MAX_LINE_BYTES;

    /// A host with no games.
    #[must_use]
    pub fn new(limits: Limits) -> Self {
        Self { games: Games::new(limits) }
    }

    /// The reply to a request: one line of JSON, with no line break in it or after it.
    ///
    /// Any bytes get a reply, and a fault is told in it. Only a blank line gets `None`.
    ///
    /// ```
    /// use quoridor::protocol::Host;
    ///
    /// let mut host = Host::default();
    /// let reply = host.answer(r#"{"id":7,"op":"check","move":"e3"}"#).unwrap();
    /// assert!(reply.starts_with(r#"{"id":7,"ok":false,"error":{"code":"no_pawn_to_jump""#));
    /// assert_eq!(host.answer(b"\r\n"), None);
    /// ```
    pub fn answer(&mut self, line: impl AsRef<[u8]>) -> Option<String> {
        self.answer_bytes(line.as_ref())
    }

    fn answer_bytes(&mut self, line: &[u8]) -> Option<String> {
        let most = Self::MAX_LINE_BYTES;
        if line.len() > most {
            let fault = Fault::new(Code::LineTooLong, format_args!("a line is at most {most} bytes long"));
            return Some(Reply::from(fault).into_line(None));
        }
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
        if line.is_empty() {
            return None;
        }
        let mut fields = Fields::default();
        let read = fields.read(line);
        let id = fields.raw(Field::Id);
        let reply = read.and_then(|()| ops::carry_out(&mut fields, &mut self.games));
        Some(reply.unwrap_or_else(Reply::from).into_line(id))
    }
}

impl Default for Host {
    fn default() -> Self {
        Self::new(Limits::default())
    }
}
