//! The protocol's host, with a place for its last reply.

use std::ffi::{CStr, CString};

use quoridor::protocol::{self, Limits};

use crate::failure::{caught, given};

/// Refereed games by name, which answer the requests of the protocol.
pub struct Host {
    games: protocol::Host,
    reply: CString,
}

/// With no host, there is nowhere to keep a reply that is made when it is needed.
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

    /// Apart from `answer`, since the request may lie in the reply that this frees.
    pub(crate) fn keep(&mut self, reply: CString) -> &CStr {
        self.reply = reply;
        &self.reply
    }
}
