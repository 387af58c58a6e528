use alloc::collections::BTreeMap;
use alloc::string::String;

use smallvec::SmallVec;

use super::tags::{KnownTag, name_length};
use super::{RecordErrorKind, limits};
use crate::board::{Move, Player, Rules};
use crate::game::{Ending, Game, History};
use crate::state::GameState;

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
pub struct Record {
    pub(crate) history: History,
    pub(super) notes: Notes,
    winner: Option<Player>,
    ending: Option<Ending>,
}

/// The text that people added to a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Notes {
    tags: SmallVec<[(String, String); 1]>,
    /// By the plies before each, and then its place among those of that ply.
    comments: BTreeMap<(usize, usize), String>,
    bytes: usize,
}

impl Notes {
    pub fn add_tag(&mut self, name: &str, value: &str) -> Result<(), RecordErrorKind> {
        self.make_room(name.len() + value.len())?;
        self.tags.push((name.into(), value.into()));
        Ok(())
    }

    pub fn add_comment(&mut self, plies: usize, text: &str) -> Result<(), RecordErrorKind> {
        self.make_room(text.len())?;
        let last = self.comments.range((plies, 0)..(plies + 1, 0)).next_back();
        self.comments.insert((plies, last.map_or(0, |(&(_, index), _)| index + 1)), text.into());
        Ok(())
    }

    /// Drops the first tag whose name passes the test.
    pub fn remove_tag(&mut self, is_it: fn(&str) -> bool) {
        if let Some(index) = self.tags.iter().position(|(name, _)| is_it(name)) {
            let (name, value) = self.tags.remove(index);
            self.bytes -= name.len() + value.len() + 1;
        }
    }

    fn make_room(&mut self, bytes: usize) -> Result<(), RecordErrorKind> {
        self.bytes = Some(self.bytes + bytes + 1)
            .filter(|&total| total <= limits::GAME_TEXT_BYTES)
            .ok_or(RecordErrorKind::TooMuchText)?;
        Ok(())
    }
}

impl Record {
    /// The record of a game so far, without the moves that were undone.
    ///
    /// One of more than [`GAME_PLIES`](limits::GAME_PLIES) can be written, and not read back.
    #[must_use]
    pub fn new(game: &Game) -> Self {
        Self::of_history(game.history().clone())
    }

    pub(crate) fn of_history(history: History) -> Self {
        let winner = history.state().winner();
        Self { history, notes: Notes::default(), winner, ending: winner.map(|_| Ending::Goal) }
    }

    /// The game, to step through or play on. Each call replays it.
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
    pub fn start(&self) -> &GameState {
        self.history.start()
    }

    /// The moves.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        self.history.moves()
    }

    /// The position after the last move.
    #[must_use]
    pub fn state(&self) -> &GameState {
        self.history.state()
    }

    /// Who won: on the board, or else by the record's word.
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
    ///
    /// # Errors
    /// If the result contradicts the board or itself, or names a player who is not in the game.
    pub fn set_result(
        &mut self,
        winner: Option<Player>,
        ending: Option<Ending>,
    ) -> Result<(), RecordErrorKind> {
        let on_board = self.state().winner();
        let (winner, ending) = (winner.or(on_board), ending.or(on_board.map(|_| Ending::Goal)));
        let agrees = match (on_board, winner) {
            (Some(_), _) => winner == on_board && ending == Some(Ending::Goal),
            (None, Some(winner)) => {
                self.state().player_count().includes(winner)
                    && !matches!(ending, Some(Ending::Goal | Ending::Aborted))
            }
            (None, None) => ending != Some(Ending::Goal),
        };
        if !agrees {
            return Err(RecordErrorKind::WrongResult);
        }
        (self.winner, self.ending) = (winner, ending);
        Ok(())
    }

    /// The names and values of the tags, in order, but for those that give the rules and the result.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.notes.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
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
    /// the rules or the result; or past [`GAME_TEXT_BYTES`](limits::GAME_TEXT_BYTES).
    pub fn add_tag(&mut self, name: &str, value: &str) -> Result<(), RecordErrorKind> {
        if name.is_empty() || name_length(name) < name.len() || KnownTag::named(name).is_some() {
            return Err(RecordErrorKind::TagName);
        }
        self.notes.add_tag(name, value)
    }

    /// The comments in order, each with the number of plies before it.
    pub fn comments(&self) -> impl ExactSizeIterator<Item = (usize, &str)> {
        self.notes.comments.iter().map(|((plies, _), text)| (*plies, text.as_str()))
    }

    /// Adds a comment after `plies` moves, or at the end if there are fewer. It may be any text.
    ///
    /// # Errors
    /// Past [`GAME_TEXT_BYTES`](limits::GAME_TEXT_BYTES).
    pub fn add_comment(&mut self, plies: usize, text: &str) -> Result<(), RecordErrorKind> {
        self.notes.add_comment(plies.min(self.moves().len()), text)
    }
}
