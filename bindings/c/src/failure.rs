//! Why a call fails, as a status, a code and a sentence. Panics end here too.

use std::ffi::{CStr, c_char, c_int};
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::str::Utf8Error;

use quoridor::fault::Fault;
use quoridor::variant::IllegalEntry;

use crate::text::{put, put_str};

/// What came of a call. Later releases may add failures.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    QuoridorOk = 0,
    /// The rules refuse the move. The error's code is the reason, such as "wall_crosses".
    QuoridorIllegalMove = 1,
    /// The text names no move.
    QuoridorNotAMove = 2,
    /// The text is no legal position.
    QuoridorBadPosition = 3,
    /// Options or limits are not a JSON object, or have an unknown field or a value that it cannot take.
    QuoridorBadRequest = 4,
    /// The options contradict each other.
    QuoridorBadSettings = 5,
    QuoridorNullPointer = 6,
    QuoridorNotUtf8 = 7,
    /// The number is none of the four players.
    QuoridorOutOfRange = 8,
    /// The text and its NUL do not fit. The error's message says how many bytes they need.
    QuoridorShortBuffer = 9,
    /// A bug in the library, which it has described on standard error. Free the handle.
    QuoridorInternalError = 10,
}

/// Why a call failed. It holds its own text, so there is nothing to free.
#[repr(C)]
pub struct Error {
    /// A name that never changes: the reason for an illegal move, or else the status, such as "not_a_move".
    code: [MaybeUninit<c_char>; 32],
    /// A sentence for people, which may change.
    message: [MaybeUninit<c_char>; 480],
}

/// An illegal move is kept as it is, so that a caller who wants no sentence pays for none.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Illegal(#[from] IllegalEntry),
    #[error("{1}")]
    Refused(Status, Fault),
    #[error("`{0}`: it is NULL")]
    Null(&'static str),
    #[error("`{0}`: {1}")]
    NotUtf8(&'static str, Utf8Error),
    #[error("`player`: a player is from 0 to 3, and not {0}")]
    NoSuchPlayer(c_int),
    #[error("`capacity`: the text needs {0} bytes")]
    ShortBuffer(usize),
    #[error("the library has a bug, which it has described on standard error")]
    Panic,
}

impl Failure {
    fn status_and_code(&self) -> (Status, &'static str) {
        match self {
            Self::Illegal(reason) => (Status::QuoridorIllegalMove, reason.code()),
            Self::Refused(status, fault) => (*status, fault.code()),
            Self::Null(_) => (Status::QuoridorNullPointer, "null_pointer"),
            Self::NotUtf8(..) => (Status::QuoridorNotUtf8, "not_utf8"),
            Self::NoSuchPlayer(_) => (Status::QuoridorOutOfRange, "out_of_range"),
            Self::ShortBuffer(_) => (Status::QuoridorShortBuffer, "short_buffer"),
            Self::Panic => (Status::QuoridorInternalError, "internal_error"),
        }
    }

    /// As a reply of the protocol.
    pub fn reply(&self) -> String {
        let error = serde_json::json!({"code": self.status_and_code().1, "message": self.to_string()});
        format!(r#"{{"id":null,"ok":false,"error":{error}}}"#)
    }
}

pub(crate) fn given<T>(name: &'static str, pointer: Option<T>) -> Result<T, Failure> {
    pointer.ok_or(Failure::Null(name))
}

pub(crate) fn utf8<'a>(name: &'static str, text: Option<&'a CStr>) -> Result<&'a str, Failure> {
    given(name, text)?.to_str().map_err(|error| Failure::NotUtf8(name, error))
}

/// The crate is all safe Rust, so what a panic leaves half done can still be used and freed.
#[inline]
pub(crate) fn caught<T>(call: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or(Err(Failure::Panic))
}

/// Makes a call, and tells of any failure.
#[inline]
pub(crate) fn report(error: Option<&mut Error>, call: impl FnOnce() -> Result<(), Failure>) -> Status {
    let Err(failure) = caught(call) else { return Status::QuoridorOk };
    let (status, code) = failure.status_and_code();
    if let Some(error) = error {
        // Both fit: a `Fault` cuts a long message short, and no other quotes the input.
        _ = put_str(&mut error.code, code);
        _ = put(&mut error.message, &failure);
    }
    status
}

#[test]
fn a_panic_becomes_a_status() {
    assert_eq!(report(None, || panic!("on purpose")), Status::QuoridorInternalError);
    let reply = caught::<()>(|| panic!("on purpose")).unwrap_err().reply();
    assert!(reply.starts_with(r#"{"id":null,"ok":false,"error":{"code":"internal_error","message":"#));
}
