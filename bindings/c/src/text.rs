//! Text on its way out, written straight to the caller's memory.

use std::ffi::c_char;
use std::fmt::{self, Display, Write};
use std::mem::MaybeUninit;

/// A buffer of this many bytes has room for any text about any position.
pub const QUORIDOR_TEXT_BYTES: usize = 4096;

/// The caller need not have initialised it.
pub(crate) type Buffer = [MaybeUninit<c_char>];

/// Writes `text` and a NUL. If they do not fit it leaves an empty string, and says how many bytes they take.
pub(crate) fn put(buffer: &mut Buffer, text: impl Display) -> Result<(), usize> {
    let mut cursor = Cursor { buffer, length: 0 };
    write!(cursor, "{text}").expect("a cursor refuses nothing");
    cursor.finish()
}

/// The same for text that needs no formatting, and quicker.
pub(crate) fn put_str(buffer: &mut Buffer, text: &str) -> Result<(), usize> {
    let mut cursor = Cursor { buffer, length: 0 };
    cursor.push(text);
    cursor.finish()
}

struct Cursor<'a> {
    buffer: &'a mut Buffer,
    /// It counts on past the end of the buffer.
    length: usize,
}

impl Cursor<'_> {
    fn push(&mut self, text: &str) {
        let room = self.buffer.get_mut(self.length..).unwrap_or_default();
        for (slot, &byte) in room.iter_mut().zip(text.as_bytes()) {
            slot.write(byte as c_char);
        }
        self.length += text.len();
    }

    fn finish(self) -> Result<(), usize> {
        let fits = self.length < self.buffer.len();
        if let Some(end) = self.buffer.get_mut(if fits { self.length } else { 0 }) {
            end.write(0);
        }
        if fits { Ok(()) } else { Err(self.length + 1) }
    }
}

impl Write for Cursor<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text);
        Ok(())
    }
}
