//! Reading records, in four stages: `decode`, `container`, `segment` and `replay`.

mod container;
mod decode;
mod readings;
mod replay;
mod segment;

use core::str::FromStr;

pub use self::decode::InMemory;
#[cfg(feature = "std")]
pub use self::decode::Streamed;
pub use self::readings::{Reading, Readings};
use super::place::Spot;
use super::{Dialect, Layout, Record, RecordError, RecordErrorKind};
use crate::board::Rules;

/// Reads records one after another, holding only one game at a time.
///
/// ```
/// use quoridor::Rules;
/// use quoridor::notation::{Dialect, RecordReader};
///
/// let reader = RecordReader::new().with_dialect(Dialect::Prefix).with_rules(Rules::STANDARD.with_size(5, 5)?);
/// for record in reader.read(b"c2,c4,hb2\nb1,c4\n") {
///     assert_eq!(record?.rules().size().width(), 5);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct RecordReader {
    dialect: Dialect,
    rules: Option<Rules>,
    layout: Option<Layout>,
}

impl RecordReader {
    /// A reader of the modern dialect, for which a game with no tags is standard.
    pub const fn new() -> Self {
        Self { dialect: Dialect::Modern, rules: None, layout: None }
    }

    /// The same, for another dialect.
    pub const fn with_dialect(self, dialect: Dialect) -> Self {
        Self { dialect, ..self }
    }

    /// The same, with these rules wherever a game's tags do not say otherwise.
    pub const fn with_rules(self, rules: Rules) -> Self {
        Self { rules: Some(rules), ..self }
    }

    /// The same, told what a line break between bare moves means.
    pub const fn with_layout(self, layout: Layout) -> Self {
        Self { layout: Some(layout), ..self }
    }

    /// Each game in `text`, or why it is refused. [`readings`](Self::readings) gives the warnings too.
    pub fn read(self, text: &[u8]) -> impl Iterator<Item = Result<Record, RecordError>> {
        self.readings(text).map(Reading::into_record)
    }

    /// Each game in a stream, or why it is refused. If reading fails, that is the last item.
    #[cfg(feature = "std")]
    pub fn read_from(
        self,
        input: impl std::io::BufRead,
    ) -> impl Iterator<Item = Result<Record, RecordError>> {
        self.readings_from(input).map(Reading::into_record)
    }

    /// As [`read`](Self::read), with warnings. The text may be borrowed or owned.
    ///
    /// ```
    /// use quoridor::notation::RecordReader;
    ///
    /// let reading = RecordReader::new().readings("Walls: 0\ne2 e8 e3h").next().unwrap();
    /// assert_eq!(reading.record().unwrap().rules().walls(), 10);
    /// assert_eq!(reading.warnings()[0].code(), "ignored_rule");
    /// ```
    pub fn readings<T: AsRef<[u8]>>(self, text: T) -> Readings<InMemory<T>> {
        Readings::new(self, InMemory::new(text))
    }

    /// As [`read_from`](Self::read_from), with warnings.
    #[cfg(feature = "std")]
    pub fn readings_from<R: std::io::BufRead>(self, input: R) -> Readings<Streamed<R>> {
        Readings::new(self, Streamed(input))
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let not_one = |spot| RecordError::new(RecordErrorKind::NotOneGame.into(), spot, 1, None);
        let mut readings = RecordReader::new().readings(text);
        let record = readings.next().ok_or_else(|| not_one(Spot::default()))?.into_record()?;
        let spot = readings.next_spot();
        match readings.next() {
            Some(_) => Err(not_one(spot.unwrap_or_default())),
            None => Ok(record),
        }
    }
}
