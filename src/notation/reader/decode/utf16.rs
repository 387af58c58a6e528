//! UTF-16 that has a byte-order mark, as Notepad and PowerShell save it.

use alloc::string::String;
use alloc::vec::Vec;

use super::Source;
use crate::notation::RecordErrorKind;

const CHUNK_BYTES: usize = 1 << 14;

/// A source with any such text turned into UTF-8.
pub struct Decoded<S: ?Sized> {
    /// There is no mark, so the source's bytes pass through.
    is_unmarked: bool,
    /// The mark, and then any part of a character that is still to be decoded.
    raw: Vec<u8>,
    ready: Vec<u8>,
    used: usize,
    source: S,
}

impl<S> Decoded<S> {
    pub fn new(source: S) -> Self {
        Self { is_unmarked: false, raw: Vec::new(), ready: Vec::new(), used: 0, source }
    }
}

impl<S: Source + ?Sized> Source for Decoded<S> {
    fn fill(&mut self) -> Result<&[u8], RecordErrorKind> {
        while self.used == self.ready.len() {
            if self.is_unmarked {
                return self.source.fill();
            }
            let chunk = self.source.fill()?;
            let length = chunk.len().min(if self.raw.is_empty() { 2 } else { CHUNK_BYTES });
            self.raw.extend(&chunk[..length]);
            self.source.consume(length);
            self.ready = match self.raw[..] {
                [0xff, 0xfe, ..] => decode(&mut self.raw, u16::from_le_bytes, length == 0),
                [0xfe, 0xff, ..] => decode(&mut self.raw, u16::from_be_bytes, length == 0),
                [0xfe | 0xff] if length > 0 => Vec::new(),
                _ => core::mem::take(&mut self.raw),
            };
            (self.used, self.is_unmarked) = (0, self.raw.is_empty());
            if length == 0 {
                break;
            }
        }
        Ok(&self.ready[self.used..])
    }

    fn consume(&mut self, bytes: usize) {
        if self.used < self.ready.len() { self.used += bytes } else { self.source.consume(bytes) }
    }
}

/// Takes out the whole characters after the mark, or at the end all that is left.
fn decode(raw: &mut Vec<u8>, unit: fn([u8; 2]) -> u16, is_last: bool) -> Vec<u8> {
    let mut units: Vec<u16> = raw[2..].as_chunks().0.iter().copied().map(unit).collect();
    units.pop_if(|last| !is_last && matches!(last, 0xd800..0xdc00));
    raw.drain(2..2 + 2 * units.len());
    if is_last && !raw.split_off(2).is_empty() {
        units.push(char::REPLACEMENT_CHARACTER as u16);
    }
    String::from_utf16_lossy(&units).into()
}

/// `input`, with UTF-16 that has a byte-order mark turned into UTF-8. All else passes through.
///
/// It is public only for the `quoridor` command, which reads files of positions with it. It is not promised.
#[cfg(feature = "std")]
#[doc(hidden)]
pub fn decoded(input: impl std::io::BufRead) -> impl std::io::Read {
    Decoded::new(super::Streamed(input))
}

#[cfg(feature = "std")]
impl<S: Source> std::io::Read for Decoded<S> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let mut ready = self.fill().map_err(std::io::Error::other)?;
        ready.read(buffer).inspect(|&bytes| self.consume(bytes))
    }
}
