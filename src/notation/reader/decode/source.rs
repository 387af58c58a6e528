//! Where bytes come from.

use crate::notation::RecordErrorKind;

/// `BufRead`, for use without `std`. It cannot be named outside the crate.
pub trait Source {
    /// Empty at the end.
    fn fill(&mut self) -> Result<&[u8], RecordErrorKind>;
    fn consume(&mut self, bytes: usize);
}

/// The input of [`RecordReader::readings`](crate::notation::RecordReader::readings).
#[derive(Debug)]
pub struct InMemory<T> {
    text: T,
    used: usize,
}

impl<T> InMemory<T> {
    pub(crate) const fn new(text: T) -> Self {
        Self { text, used: 0 }
    }
}

impl<T: AsRef<[u8]>> Source for InMemory<T> {
    fn fill(&mut self) -> Result<&[u8], RecordErrorKind> {
        Ok(self.text.as_ref().get(self.used..).unwrap_or_default())
    }

    fn consume(&mut self, bytes: usize) {
        self.used += bytes;
    }
}

/// The input of [`RecordReader::readings_from`](crate::notation::RecordReader::readings_from).
#[cfg(feature = "std")]
#[derive(Debug)]
pub struct Streamed<R>(pub(crate) R);

#[cfg(feature = "std")]
impl<R: std::io::BufRead> Source for Streamed<R> {
    fn fill(&mut self) -> Result<&[u8], RecordErrorKind> {
        loop {
            match self.0.fill_buf().map(<[u8]>::is_empty).map_err(|error| error.kind()) {
                Ok(true) => return Ok(&[]),
                // The buffer is full now, so this reads nothing more.
                Ok(false) => return self.0.fill_buf().map_err(|error| RecordErrorKind::Io(error.kind())),
                Err(std::io::ErrorKind::Interrupted) => {}
                Err(kind) => return Err(RecordErrorKind::Io(kind)),
            }
        }
    }

    fn consume(&mut self, bytes: usize) {
        self.0.consume(bytes);
    }
}
