//! Reading records as standard ones.

use core::str::FromStr;

use super::Record;
use crate::notation::{InMemory, RecordError, RecordErrorKind, RecordReader, Scope, record};

impl RecordReader {
    /// Most programs want [`readings`](Self::readings), which takes every variant and gives warnings.
    /// This gives each game in `text` as a standard [`Record`], or why it is refused.
    ///
    /// ```
    /// use quoridor::notation::RecordReader;
    ///
    /// let games = RecordReader::new().read(b"e2 e8\ne2 e5\nd1 e8 d2\n");
    /// let plies: Vec<_> = games.map(|game| game.map(|record| record.moves().len()).ok()).collect();
    /// assert_eq!(plies, [Some(2), None, Some(3)]);
    /// ```
    pub fn read(self, text: &[u8]) -> impl Iterator<Item = Result<Record, RecordError>> {
        self.start(Scope::Standard, InMemory::new(text)).map(|reading| standard(reading.into_record()?))
    }

    /// Most programs want [`readings_from`](Self::readings_from). This is [`read`](Self::read) for a stream.
    /// If reading fails, that is the last item.
    ///
    /// ```
    /// use quoridor::notation::RecordReader;
    ///
    /// // Or `BufReader::new(File::open("games.txt")?)`.
    /// let file = std::io::Cursor::new("1. e2 e8\r\n2. e3 e7\r\n");
    /// let records: Vec<_> = RecordReader::new().read_from(file).collect::<Result<_, _>>()?;
    /// assert_eq!(records[0].to_string(), "e2 e8 e3 e7");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "std")]
    pub fn read_from(
        self,
        input: impl std::io::BufRead,
    ) -> impl Iterator<Item = Result<Record, RecordError>> {
        self.start(Scope::Standard, crate::notation::Streamed(input))
            .map(|reading| standard(reading.into_record()?))
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        standard(RecordReader::read_one(text, Scope::Standard)?)
    }
}

fn standard(record: record::Record) -> Result<Record, RecordError> {
    record.into_standard().ok_or_else(|| RecordError::of_game(RecordErrorKind::NotStandard))
}
