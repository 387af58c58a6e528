//! The protocol's host, with a place for its last reply.

use std::ffi::{CStr, CString};

use quoridor::protocol::{self, Limits};

use crate::failure::{caught, given};

/// Refereed games by name, which answer the requests of the protocol.
pub struct Host {
    games: protocol::Host,
    reply: CString,
}

/// The reply for a null host. It is a constant, since there is no host to keep it in.
pub(crate) const NO_HOST: &CStr =
    cr#"{"id":null,"ok":false,"error":{"code":"null_pointer","message":"`host`: it is NULL"}}"#;

impl Host {
    pub(crate) fn new(limits: Limits) -> Self {
        Self { games: protocol::Host::new(limits), reply: CString::default() }
    }

    pub(crate) fn answer(&mut self, request: Option<&CStr>) -> CString {
        let reply = caught(|| Ok(self.games.answer(given("request", request)?.to_bytes())));
        // JSON has no raw NUL.
        CString::new(reply.map_or_else(|failure| failure.reply(), Option::unwrap_or_default))
            .unwrap_or_default()
    }

    /// Frees the last reply. It is not part of `answer`, since the caller's request may point into that reply.
    pub(crate) fn keep(&mut self, reply: CString) -> &CStr {
        self.reply = reply;
        &self.reply
    }
}
