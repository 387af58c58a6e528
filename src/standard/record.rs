use alloc::string::String;
use core::fmt;

use super::Game;
use crate::board::{Move, Player, Rules};
use crate::game::Ending;
use crate::notation::{Dialect, RecordErrorKind, WriteError, record};
use crate::position::GameState;

/// A legal game with its tags, comments and result.
///
/// `Display` writes it, and `FromStr` reads exactly one, in the modern dialect.
///
/// ```
/// use quoridor::notation::Record;
/// use quoridor::{Ending, Game, Player, Rules};
///
/// let mut game = Game::new(Rules::STANDARD.with_size(5, 5)?);
/// game.play("c2".parse()?)?;
/// let mut record = Record::new(&game);
/// record.add_tag("Event", "Club \"night\"")?;
/// record.set_result(Some(Player::South), Some(Ending::Resignation))?;
///
/// let text = r#"[Size "5x5"]
/// [Result "1-0"]
/// [Ending "resignation"]
/// [Event "Club \"night\""]
/// c2 1-0"#;
/// assert_eq!(record.to_string(), text);
/// assert_eq!(text.parse(), Ok(record));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record(pub(crate) record::Record);

impl Record {
    /// The record of a game so far, without the moves that were undone.
    ///
    /// One of more than [`GAME_PLIES`](crate::notation::limits::GAME_PLIES) can be written, and not read back.
    #[must_use]
    pub fn new(game: &Game) -> Self {
        Self(record::Record::new(&game.0))
    }

    /// The game, to step through or play on. Each call replays it.
    ///
    /// ```
    /// use quoridor::notation::Record;
    ///
    /// let mut game = "e2 e8 e3h".parse::<Record>()?.to_game();
    /// game.undo();
    /// game.play("e3".parse()?)?;
    /// assert_eq!(Record::new(&game).to_string(), "e2 e8 e3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_game(&self) -> Game {
        Game(self.0.to_game())
    }

    /// The rules.
    #[must_use]
    pub fn rules(&self) -> Rules {
        Rules::narrowed(self.0.rules())
    }

    /// The position before the first move.
    #[must_use]
    pub fn start(&self) -> &GameState {
        self.0.history.start().known_standard()
    }

    /// The moves.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        self.0.moves()
    }

    /// The position after the last move.
    #[must_use]
    pub fn state(&self) -> &GameState {
        self.0.history.now().known_standard()
    }

    /// Who won: on the board, or else by the record's word.
    #[must_use]
    pub fn winner(&self) -> Option<Player> {
        self.0.winner()
    }

    /// How the game ended, where that is known.
    #[must_use]
    pub fn ending(&self) -> Option<Ending> {
        self.0.ending()
    }

    /// States a result that the board does not show. If a pawn is on its goal, that is the result.
    ///
    /// # Errors
    /// If the result contradicts the board or itself, or names a player who is not in the game.
    ///
    /// ```
    /// use quoridor::notation::Record;
    /// use quoridor::{Ending, Player};
    ///
    /// let mut record: Record = "e2 e8".parse()?;
    /// assert!(record.set_result(Some(Player::North), Some(Ending::Goal)).is_err());
    /// record.set_result(Some(Player::North), Some(Ending::Time))?;
    /// assert!(record.to_string().ends_with("e2 e8 0-1"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_result(
        &mut self,
        winner: Option<Player>,
        ending: Option<Ending>,
    ) -> Result<(), RecordErrorKind> {
        self.0.set_result(winner, ending)
    }

    /// The names and values of the tags, in order, but for those that give the rules and the result.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.tags()
    }

    /// The value of the first of those tags with this name, in any letter case.
    #[must_use]
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.0.tag(name)
    }

    /// Adds a tag after the others. The value may be any text.
    ///
    /// # Errors
    /// If the name is not a letter followed by letters, digits, `_` and `-`; if it is one that gives
    /// the rules or the result; or past [`GAME_TEXT_BYTES`](crate::notation::limits::GAME_TEXT_BYTES).
    ///
    /// ```
    /// use quoridor::notation::Record;
    ///
    /// let mut record: Record = "e2 e8".parse()?;
    /// record.add_tag("Event", "Club night")?;
    /// assert_eq!(record.tag("event"), Some("Club night"));
    /// assert!(record.add_tag("Size", "5x5").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_tag(&mut self, name: &str, value: &str) -> Result<(), RecordErrorKind> {
        self.0.add_standard_tag(name, value)
    }

    /// The comments in order, each with the number of plies before it.
    pub fn comments(&self) -> impl ExactSizeIterator<Item = (usize, &str)> {
        self.0.comments()
    }

    /// Adds a comment after `plies` moves, or at the end if there are fewer. It may be any text.
    ///
    /// # Errors
    /// Past [`GAME_TEXT_BYTES`](crate::notation::limits::GAME_TEXT_BYTES).
    ///
    /// ```
    /// use quoridor::notation::Record;
    ///
    /// let mut record: Record = "e2 e8".parse()?;
    /// record.add_comment(1, "the usual")?;
    /// assert_eq!(record.to_string(), "e2 {the usual} e8");
    /// assert_eq!(record.comments().next(), Some((1, "the usual")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_comment(&mut self, plies: usize, text: &str) -> Result<(), RecordErrorKind> {
        self.0.add_comment(plies, text)
    }

    /// The record in a dialect, with no line break at its end. Join several with line breaks.
    ///
    /// A standard game with no tags, and no result but the board's, is one line of moves. A QF code
    /// holds the moves alone.
    ///
    /// # Errors
    /// For Lode's notation, and for a game that a QF code cannot hold.
    ///
    /// ```
    /// use quoridor::notation::{Dialect, Record};
    ///
    /// let record: Record = "e2 e8 e3h f5v".parse()?;
    /// assert_eq!(record.to_text(Dialect::Glendenning)?, "e8 e2 e6h f4v");
    /// assert_eq!(record.to_text(Dialect::Qf)?, "QEBJTl");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_text(&self, dialect: Dialect) -> Result<String, WriteError> {
        self.0.to_text(dialect)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Record> for record::Record {
    fn from(record: Record) -> Self {
        record.0
    }
}

impl record::Record {
    /// The same as a standard [`Record`], if a `GameState` can hold its every position.
    ///
    /// ```
    /// use quoridor::variant::Record;
    ///
    /// assert!("e2 e8".parse::<Record>()?.into_standard().is_some());
    /// assert!("[Size \"11x11\"]\nf2".parse::<Record>()?.into_standard().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn into_standard(self) -> Option<Record> {
        self.history.is_standard().then_some(Record(self))
    }
}
