//! Text that is put together on the stack, and handed to a formatter in one piece.

use core::fmt::{self, Write};

/// Writes `name` with the width and alignment that the format string asks for. It may be up to 32 bytes long.
#[inline]
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, name: fmt::Arguments<'_>) -> fmt::Result {
    if f.width().is_none() && f.precision().is_none() {
        return f.write_fmt(name);
    }
    let mut text = TextBuffer::<32>::new();
    text.write_fmt(name)?;
    f.pad(text.as_str()?)
}

pub(crate) struct TextBuffer<const BYTES: usize> {
    bytes: [u8; BYTES],
    /// Past `BYTES` if the text has not fitted.
    length: usize,
}

impl<const BYTES: usize> TextBuffer<BYTES> {
    #[inline]
    pub fn new() -> Self {
        Self { bytes: [0; BYTES], length: 0 }
    }

    /// Adds the first `length` of `bytes`. It copies them all, since a constant length needs no call.
    #[inline(always)]
    pub fn push_part(&mut self, bytes: &[u8], length: usize) {
        match self.bytes.get_mut(self.length..self.length + bytes.len()) {
            Some(room) => {
                room.copy_from_slice(bytes);
                self.length += length;
            }
            None => self.length = BYTES + 1,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, text: &str) {
        self.push_part(text.as_bytes(), text.len());
    }

    #[inline]
    pub fn as_str(&self) -> Result<&str, fmt::Error> {
        str::from_utf8(self.bytes.get(..self.length).ok_or(fmt::Error)?).or(Err(fmt::Error))
    }
}

impl<const BYTES: usize> Write for TextBuffer<BYTES> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text);
        Ok(())
    }
}
