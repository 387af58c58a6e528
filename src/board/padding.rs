//! Giving a name of several parts the width and alignment that a format string asks for.

use core::fmt::{self, Write};

/// Writes `name`, padded as a whole. It may be up to 32 bytes long.
#[inline]
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, name: fmt::Arguments<'_>) -> fmt::Result {
    if f.width().is_none() && f.precision().is_none() {
        return f.write_fmt(name);
    }
    let mut gathered = Gathered::default();
    gathered.write_fmt(name)?;
    f.pad(str::from_utf8(&gathered.bytes[..gathered.length]).map_err(|_| fmt::Error)?)
}

#[derive(Default)]
struct Gathered {
    bytes: [u8; 32],
    length: usize,
}

impl Write for Gathered {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = self.length + text.len();
        self.bytes.get_mut(self.length..end).ok_or(fmt::Error)?.copy_from_slice(text.as_bytes());
        self.length = end;
        Ok(())
    }
}
