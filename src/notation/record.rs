use alloc::boxed::Box;

use super::RecordErrorKind;
use super::notes::Notes;
use super::tags::{KnownTag, is_free_name};
use crate::board::variant::Rules;
use crate::board::{Move, Player};
use crate::game::{Ending, Entry, Game, History};
use crate::position::Position;

/// A legal game of any variant, with its tags, comments and result: what the standard
/// [`Record`](crate::notation::Record) is to standard games, which it writes in the same way.
///
/// `Display` writes it, and `FromStr` reads exactly one, in the modern dialect.
/// [`RecordReader::readings`](crate::notation::RecordReader::readings) reads files of them.
///
/// ```
/// use quoridor::variant::Record;
/// use quoridor::{Ending, Player};
///
/// let record: Record = "[Players \"3\"]\ne2 -west e8 -south".parse()?;
/// assert_eq!((record.winner(), record.ending()), (Some(Player::North), Some(Ending::Walkover)));
/// assert!(record.to_string().ends_with("e2 -west e8 -south 0-0-1"));
/// # Ok::<(), quoridor::notation::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    /// Boxed, since the reader hands a record on many times.
    pub(crate) history: Box<History>,
    pub(super) notes: Notes,
    winner: Option<Player>,
    ending: Option<Ending>,
}

impl Record {
    /// The record of a game so far, without the moves that were undone.
    ///
    /// One of more than [`GAME_PLIES`](super::limits::GAME_PLIES) can be written, and not read back.
    #[must_use]
    pub fn new(game: &Game) -> Self {
        Self::of_history(game.history().clone())
    }

    pub(crate) fn of_history(history: impl Into<Box<History>>) -> Self {
        let history = history.into();
        let (winner, ending) = (history.now().winner(), ending_on_board(&history));
        Self { history, notes: Notes::default(), winner, ending }
    }

    /// The game, to step through or play on. Each call replays it.
    ///
    /// ```
    /// use quoridor::variant::Record;
    ///
    /// let mut game = "e2 e8 e3h".parse::<Record>()?.to_game();
    /// game.undo();
    /// game.play("e3".parse()?)?;
    /// assert_eq!(Record::new(&game).to_string(), "e2 e8 e3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_game(&self) -> Game {
        Game::replaying(&self.history)
    }

    /// The rules.
    #[must_use]
    pub fn rules(&self) -> Rules {
        self.history.rules()
    }

    /// The position before the first move.
    #[must_use]
    pub fn start(&self) -> Position {
        self.history.start().position()
    }

    /// The moves.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        self.history.moves()
    }

    /// The moves, and among them the players who left.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::variant::{Entry, Record};
    ///
    /// let record: Record = "[Players \"3\"]\ne2 -west e8".parse()?;
    /// assert_eq!(record.entries().nth(1), Some(Entry::Leave(Player::West)));
    /// assert_eq!((record.entries().len(), record.moves().len()), (3, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = Entry> + ExactSizeIterator {
        self.history.entries()
    }

    /// The position at the end.
    #[must_use]
    pub fn position(&self) -> Position {
        self.history.now().position()
    }

    /// Who won: on the board, or else by the record's word. A team is named by one of its players.
    #[must_use]
    pub fn winner(&self) -> Option<Player> {
        self.winner
    }

    /// How the game ended, where that is known.
    #[must_use]
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// States a result that the board does not show. If a pawn is on its goal, that is the result.
    /// A win by being the last left is a walkover, unless it is said how the last to go went.
    ///
    /// # Errors
    /// If the result contradicts the board or itself, or names a player who is not in the game.
    ///
    /// ```
    /// use quoridor::variant::Record;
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
        let now = self.history.now();
        let winner = winner.map(|winner| now.standing_for(winner)).or(now.winner());
        let ending = ending.or(ending_on_board(&self.history));
        if !now.admits(winner, ending) {
            return Err(RecordErrorKind::WrongResult);
        }
        (self.winner, self.ending) = (winner, ending);
        Ok(())
    }

    /// The names and values of the tags, in order, but for those that give the rules and the result.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.notes.tags()
    }

    /// The value of the first of those tags with this name, in any letter case.
    #[must_use]
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Adds a tag after the others. The value may be any text.
    ///
    /// # Errors
    /// If the name is not a letter followed by letters, digits, `_` and `-`; if it is one that gives
    /// the rules or the result; or past [`GAME_TEXT_BYTES`](super::limits::GAME_TEXT_BYTES).
    ///
    /// ```
    /// use quoridor::variant::Record;
    ///
    /// let mut record: Record = "e2 e8".parse()?;
    /// record.add_tag("Event", "Club night")?;
    /// assert_eq!(record.tag("event"), Some("Club night"));
    /// assert!(record.add_tag("Size", "5x5").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_tag(&mut self, name: &str, value: &str) -> Result<(), RecordErrorKind> {
        if !Self::takes_tag(name, value) {
            return Err(RecordErrorKind::TagName);
        }
        self.notes.add_tag(name, value)
    }

    /// Whether a tag would be read back as the text that it is.
    pub(crate) fn takes_tag(name: &str, value: &str) -> bool {
        is_free_name(name) && KnownTag::of_variant(name, value).is_none()
    }

    /// To a standard record, `Variant` and `Teams` are text whatever they hold.
    pub(crate) fn add_standard_tag(&mut self, name: &str, value: &str) -> Result<(), RecordErrorKind> {
        if !is_free_name(name) {
            return Err(RecordErrorKind::TagName);
        }
        self.notes.add_tag(name, value)
    }

    /// The comments in order, each with the number of plies before it.
    pub fn comments(&self) -> impl ExactSizeIterator<Item = (usize, &str)> {
        self.notes.comments()
    }

    /// Adds a comment after `plies` moves, or at the end if there are fewer. It may be any text.
    ///
    /// # Errors
    /// Past [`GAME_TEXT_BYTES`](super::limits::GAME_TEXT_BYTES).
    ///
    /// ```
    /// use quoridor::variant::Record;
    ///
    /// let mut record: Record = "e2 e8".parse()?;
    /// record.add_comment(1, "the usual")?;
    /// assert_eq!(record.to_string(), "e2 {the usual} e8");
    /// assert_eq!(record.comments().next(), Some((1, "the usual")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_comment(&mut self, plies: usize, text: &str) -> Result<(), RecordErrorKind> {
        self.notes.add_comment(plies.min(self.moves().len()), text)
    }
}

fn ending_on_board(history: &History) -> Option<Ending> {
    let now = history.now();
    now.winner().map(|_| if now.is_won_by_goal() { Ending::Goal } else { Ending::Walkover })
}
