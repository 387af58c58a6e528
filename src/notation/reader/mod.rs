//! Reading records: bytes to lines, lines to tokens, tokens to games.

mod draft;
mod layout;
mod lexer;
mod lines;
mod numbering;
mod replay;
mod title;
mod words;

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use self::draft::Draft;
use self::lexer::{Lexer, Token};
use self::lines::Source;
use super::error::Spot;
use super::{Dialect, Record, RecordError, RecordErrorKind, limits};
use crate::board::Rules;
use crate::state::GameState;

/// Reads records one after another, holding only one game and one line at a time.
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
}

impl RecordReader {
    /// A reader of the modern dialect, for which a game with no tags is standard.
    pub const fn new() -> Self {
        Self { dialect: Dialect::Modern, rules: None }
    }

    /// The same, for another dialect.
    pub const fn with_dialect(self, dialect: Dialect) -> Self {
        Self { dialect, ..self }
    }

    /// The same, with these rules wherever a game's tags do not say otherwise.
    pub const fn with_rules(self, rules: Rules) -> Self {
        Self { rules: Some(rules), ..self }
    }

    /// Each game in `text`, or why it is refused.
    pub fn read(self, text: &[u8]) -> impl Iterator<Item = Result<Record, RecordError>> {
        Records::new(self, text)
    }

    /// Each game in a stream, or why it is refused. If reading fails, that is the last item.
    #[cfg(feature = "std")]
    pub fn read_from(
        self,
        input: impl std::io::BufRead,
    ) -> impl Iterator<Item = Result<Record, RecordError>> {
        Records::new(self, lines::Stream(input))
    }
}

struct Records<S> {
    reader: RecordReader,
    lexer: Lexer<S>,
    /// The token that ended the last game, and belongs to the next.
    carried: Option<Token>,
    /// Comments that opened a line, and go to the game that the token after them does.
    leading_comments: Vec<String>,
    leading_bytes: usize,
    last_position: Option<GameState>,
}

impl<S: Source> Records<S> {
    fn new(reader: RecordReader, source: S) -> Self {
        let lexer = Lexer::new(source, reader.dialect);
        Self {
            reader,
            lexer,
            carried: None,
            leading_comments: Vec::new(),
            leading_bytes: 0,
            last_position: None,
        }
    }

    fn hand_over_comments(&mut self, draft: &mut Draft) {
        self.leading_bytes = 0;
        for text in self.leading_comments.drain(..) {
            draft.take(Token::Comment(text), &mut self.lexer);
        }
    }
}

impl<S: Source> Iterator for Records<S> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut draft = Draft::new(self.reader, self.last_position.take());
        loop {
            match self.carried.take().or_else(|| self.lexer.next_token()) {
                Some(Token::Comment(text))
                    if self.lexer.opens_line() && self.leading_bytes <= limits::GAME_TEXT_BYTES =>
                {
                    self.leading_bytes += text.len() + 1;
                    self.leading_comments.push(text);
                }
                Some(token) if draft.is_ended_by(&token, &self.lexer) => break self.carried = Some(token),
                Some(token) => {
                    if !self.leading_comments.is_empty() {
                        self.hand_over_comments(&mut draft);
                    }
                    // The rest of such a line may never end, so the refusal does not wait for it.
                    let is_last = matches!(token, Token::Fault(RecordErrorKind::LineTooLong));
                    draft.take(token, &mut self.lexer);
                    if is_last {
                        break;
                    }
                }
                None => break self.hand_over_comments(&mut draft),
            }
        }
        let game = draft.finish()?;
        self.last_position = game.as_ref().ok().map(|record| *record.state());
        Some(game)
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let mut records = Records::new(RecordReader::new(), text.as_bytes());
        let not_one = |spot| RecordError::new(RecordErrorKind::NotOneGame, spot, 1, None);
        let record = records.next().ok_or_else(|| not_one(Spot::new(1, 1, "")))??;
        match records.carried {
            Some(_) => Err(not_one(records.lexer.spot())),
            None => Ok(record),
        }
    }
}
