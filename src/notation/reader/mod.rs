//! Reading records, in five stages:
//!
//! 1. `decode` turns bytes into lines.
//! 2. `container` tells plain text from a table, JSON or a format that is not read, and reads the items.
//! 3. `text` cuts lines into tokens.
//! 4. `boundary` says where each game of plain text ends.
//! 5. `replay` plays one game's tokens on a board.
//!
//! `text` imports `decode`, `replay` imports `text`, and `container` and `boundary` import all three.

mod boundary;
mod container;
mod decode;
mod readings;
mod replay;
mod text;

use core::str::FromStr;

pub use self::decode::InMemory;
#[cfg(feature = "std")]
pub use self::decode::{Streamed, decoded};
pub use self::readings::{Reading, Readings};
pub(crate) use self::replay::Scope;
use super::place::Spot;
use super::{Dialect, Layout, RecordError, RecordErrorKind, record};
use crate::board::Rules;
use crate::position::PartialRules;

/// Reads records one after another, holding only one game at a time.
///
/// ```
/// use quoridor::Rules;
/// use quoridor::notation::{Dialect, RecordReader};
///
/// let reader = RecordReader::new().with_dialect(Dialect::Prefix).with_rules(Rules::STANDARD.with_size(5, 5)?);
/// for reading in reader.readings("c2,c4,hb2\nb1,c4\n") {
///     assert_eq!(reading.into_record()?.rules().size().width(), 5);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct RecordReader {
    dialect: Dialect,
    rules: PartialRules,
    layout: Option<Layout>,
}

impl RecordReader {
    /// A reader of the modern dialect, for which a game with no tags is standard.
    pub const fn new() -> Self {
        Self { dialect: Dialect::Modern, rules: PartialRules::NONE, layout: None }
    }

    /// The same, for another dialect.
    ///
    /// ```
    /// use quoridor::notation::{Dialect, RecordReader};
    ///
    /// let record = RecordReader::new().with_dialect(Dialect::Lode).read(b"N S 3e").next().unwrap()?;
    /// assert_eq!(record.to_string(), "e2 e8 e3h");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with_dialect(self, dialect: Dialect) -> Self {
        Self { dialect, ..self }
    }

    /// The same, with these rules wherever a game's tags do not say otherwise.
    pub const fn with_rules(self, rules: Rules) -> Self {
        self.with_variant_rules(PartialRules::of(rules.widened()))
    }

    /// The same for [`readings`](Self::readings) of any game, with as much of the rules as is known.
    ///
    /// ```
    /// use quoridor::notation::RecordReader;
    /// use quoridor::variant::{PartialRules, Seating};
    ///
    /// let reader = RecordReader::new().with_variant_rules(PartialRules::NONE.with_seating(Seating::Three));
    /// let rules = reader.readings("[Size \"11x11\"]\nf2 b6").next().unwrap().into_record()?.rules();
    /// assert_eq!((rules.size().width(), rules.seating()), (11, Seating::Three));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with_variant_rules(self, rules: PartialRules) -> Self {
        Self { rules, ..self }
    }

    /// The same, told what a line break between bare moves means.
    pub const fn with_layout(self, layout: Layout) -> Self {
        Self { layout: Some(layout), ..self }
    }

    /// Each game in `text`, of any variant, with its warnings; or why it is refused. The text may be
    /// borrowed or owned.
    ///
    /// ```
    /// use quoridor::notation::RecordReader;
    ///
    /// let reading = RecordReader::new().readings("Walls: 0\ne2 e8 e3h").next().unwrap();
    /// assert_eq!(reading.record().unwrap().rules().walls(), 10);
    /// assert_eq!(reading.warnings()[0].code(), "ignored_rule");
    /// ```
    pub fn readings<T: AsRef<[u8]>>(self, text: T) -> Readings<InMemory<T>> {
        self.start(Scope::Variants, InMemory::new(text))
    }

    /// The same from a stream. If reading fails, that is the last item.
    ///
    /// ```
    /// use quoridor::notation::RecordReader;
    ///
    /// // Or `BufReader::new(File::open("games.txt")?)`.
    /// let file = std::io::Cursor::new("[Variant \"pinko-pallino\"]\ng2 e10\n");
    /// let record = RecordReader::new().readings_from(file).next().unwrap().into_record()?;
    /// assert_eq!(record.rules().size().to_string(), "11x11");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "std")]
    pub fn readings_from<R: std::io::BufRead>(self, input: R) -> Readings<Streamed<R>> {
        self.start(Scope::Variants, Streamed(input))
    }

    pub(crate) fn read_one(text: &str, scope: Scope) -> Result<record::Record, RecordError> {
        let not_one = |spot| RecordError::new(RecordErrorKind::NotOneGame.into(), spot, 1, None);
        let mut readings = Self::new().start(scope, InMemory::new(text));
        let record = readings.next().ok_or_else(|| not_one(Spot::default()))?.into_record()?;
        let spot = readings.stages.boundaries.next_spot();
        readings.next().map_or(Ok(record), |_| Err(not_one(spot.unwrap_or_default())))
    }
}

impl FromStr for record::Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        RecordReader::read_one(text, Scope::Variants)
    }
}
