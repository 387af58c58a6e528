use alloc::vec::Vec;
use core::fmt;

use super::visits::{Tally, Visits};
use super::{Entry, History, IllegalEntry, Kept};
use crate::board::variant::Rules;
use crate::board::{Move, Player, Wall};
use crate::position::Position;
use crate::rulebook::{IllegalMove, LeaveError, SetupError};

const ENTRIES_PER_CHECKPOINT: usize = 32;

/// A game of any variant, with undo and redo: what [`Game`](crate::Game) is to the standard ones.
///
/// ```
/// use quoridor::Player;
/// use quoridor::variant::{Entry, Game, Rules, Seating, Size};
///
/// let mut game = Game::new(Rules::new(Size::STANDARD, Seating::Three));
/// game.play("e2".parse()?)?;
/// game.leave(Player::West)?;
/// assert_eq!((game.moves().len(), game.position().turn()), (1, Player::North));
/// assert_eq!(game.undo(), Some(Entry::Leave(Player::West)));
/// assert_eq!(game.position().turn(), Player::West);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    history: History,
    /// The next entry to redo is last.
    undone: Vec<Entry>,
    /// Positions kept whole. Any other is replayed from the last one before it, however long the game is.
    checkpoints: Vec<Kept>,
    wall_owners: Vec<(Wall, Player)>,
    visits: Visits,
}

impl Game {
    /// A game at its opening position.
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        Self::replaying(&History::new(rules))
    }

    /// A game that starts from `start`.
    ///
    /// ```
    /// use quoridor::variant::{Game, Position, Rules};
    ///
    /// let start: Position = " / / f5 f7 / 20 20 / 1 / 11x11 / pinko-pallino".parse()?;
    /// assert_eq!(Game::from_position(Rules::PINKO_PALLINO, start)?.position(), start);
    /// assert!(Game::from_position(Rules::STANDARD, start).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the position does not [belong to the rules](Position::check_rules).
    pub fn from_position(rules: Rules, start: Position) -> Result<Self, SetupError> {
        Ok(Self::replaying(&History::from_position(rules, start)?))
    }

    pub(crate) fn replaying(history: &History) -> Self {
        let mut game = Self {
            history: history.restarted(),
            undone: history.entries().rev().collect(),
            checkpoints: Vec::new(),
            wall_owners: Vec::new(),
            visits: Visits::default(),
        };
        game.arrive();
        while game.redo().is_some() {}
        game
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// The rules.
    #[must_use]
    pub fn rules(&self) -> Rules {
        self.history.rules()
    }

    /// The position before the first entry.
    #[must_use]
    pub fn start(&self) -> Position {
        self.history.start().position()
    }

    /// The position now.
    #[inline]
    #[must_use]
    pub fn position(&self) -> Position {
        self.history.now().position()
    }

    /// The moves that led to the position now.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        self.history.moves()
    }

    /// Those moves, and among them the players who left.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = Entry> + ExactSizeIterator {
        self.history.entries()
    }

    /// The entries that [`redo`](Self::redo) would make, in that order.
    pub fn undone(&self) -> impl DoubleEndedIterator<Item = Entry> + ExactSizeIterator {
        self.undone.iter().rev().copied()
    }

    /// Plays `mv`, and forgets what was undone.
    ///
    /// ```
    /// use quoridor::variant::{Game, Rules};
    /// use quoridor::{Player, Square};
    ///
    /// let mut game = Game::new(Rules::PINKO_PALLINO);
    /// game.play("g2".parse()?)?;
    /// assert_eq!(game.position().pawn(Player::South), Some(Square::G2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `mv` is not legal, with the reason. Nothing changes then.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.advance(|history| history.play(mv)).map(|()| self.undone.clear())
    }

    /// Takes a player out of a game of three or four, and forgets what was undone.
    ///
    /// # Errors
    /// As [`Position::leave`]. Nothing changes then.
    pub fn leave(&mut self, player: Player) -> Result<(), LeaveError> {
        self.advance(|history| history.leave(player)).map(|()| self.undone.clear())
    }

    /// Plays the move, or takes the player out.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::variant::{Entry, Game, Rules, Seating, Size};
    ///
    /// let mut game = Game::new(Rules::new(Size::STANDARD, Seating::Three));
    /// for name in ["e2", "-west", "e8"] {
    ///     game.enter(name.parse()?)?;
    /// }
    /// assert_eq!((game.moves().len(), game.entries().nth(1)), (2, Some(Entry::Leave(Player::West))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`play`](Self::play) or [`leave`](Self::leave).
    pub fn enter(&mut self, entry: Entry) -> Result<(), IllegalEntry> {
        self.advance(|history| history.enter(entry)).map(|()| self.undone.clear())
    }

    /// Takes back the last move or leaving, and gives it. `None` at the start.
    ///
    /// ```
    /// use quoridor::variant::{Game, Rules};
    ///
    /// let mut game = Game::new(Rules::PINKO_PALLINO);
    /// game.play("g2".parse()?)?;
    /// assert_eq!((game.undo(), game.undo()), (Some("g2".parse()?), None));
    /// assert_eq!(game.redo(), Some("g2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Entry> {
        let before = self.after_entries(self.history.len().checked_sub(1)?)?;
        // This drops the checkpoint of the position now, if it has one.
        self.checkpoints.truncate(self.history.len().div_ceil(ENTRIES_PER_CHECKPOINT));
        self.visits.remove(self.history.now());
        let entry = self.history.take_back(before)?;
        if let Entry::Move(Move::Wall(_)) = entry {
            self.wall_owners.pop();
        }
        self.undone.push(entry);
        Some(entry)
    }

    /// Makes again the entry last undone, and gives it. `None` if there is none.
    pub fn redo(&mut self) -> Option<Entry> {
        let entry = self.undone.pop()?;
        self.advance(|history| history.enter(entry)).ok().map(|()| entry)
    }

    /// Undoes or redoes until `plies` moves stand, with any leavings that came before the next move.
    /// If the game has fewer, undone ones included, nothing changes and the answer is `false`.
    ///
    /// ```
    /// let mut game = quoridor::variant::Game::default();
    /// game.play("e2".parse()?)?;
    /// assert!(game.seek(0) && game.moves().is_empty());
    /// assert!(game.seek(1) && !game.seek(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn seek(&mut self, plies: usize) -> bool {
        let to_redo = plies.saturating_sub(self.moves().len());
        if self.undone().filter(|entry| matches!(entry, Entry::Move(_))).take(to_redo).count() < to_redo {
            return false;
        }
        while self.moves().len() > plies && self.undo().is_some() {}
        while (self.moves().len() < plies || matches!(self.undone.last(), Some(Entry::Leave(_))))
            && self.redo().is_some()
        {}
        true
    }

    /// The position after `plies` moves, and any leavings that came before the next. `None` past the
    /// moves played.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::variant::{Game, Rules, Seating, Size};
    ///
    /// let mut game = Game::new(Rules::new(Size::STANDARD, Seating::Three));
    /// game.leave(Player::South)?;
    /// assert_eq!((game.start().players().len(), game.position_at(0).unwrap().players().len()), (3, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn position_at(&self, plies: usize) -> Option<Position> {
        self.kept_at(plies).as_ref().map(Kept::position)
    }

    pub(crate) fn kept_at(&self, plies: usize) -> Option<Kept> {
        let leavings = self.history.leavers().iter().filter(|&&(before, _)| before <= plies).count();
        self.after_entries(plies.checked_add(leavings)?)
    }

    /// Who placed a wall. `None` if it is not on the board, or was there at the start.
    #[must_use]
    pub fn wall_owner(&self, wall: Wall) -> Option<Player> {
        self.wall_owners.iter().find(|&&(placed, _)| placed == wall).map(|&(_, owner)| owner)
    }

    /// How often a position has stood on the board, the start and the present included.
    ///
    /// No rule ends a game for repetition. This is for a host or an engine that has its own.
    #[must_use]
    pub fn occurrences(&self, position: &Position) -> usize {
        let position = Kept::from(*position);
        let is_that_position = |tally: &Tally| {
            position == *self.history.now()
                || self.after_entries(tally.entries_before_the_first).as_ref() == Some(&position)
        };
        self.visits.candidate(&position).filter(is_that_position).map_or(0, |tally| tally.count)
    }

    fn after_entries(&self, count: usize) -> Option<Kept> {
        let checkpoint = count / ENTRIES_PER_CHECKPOINT;
        let mut position = self.checkpoints.get(checkpoint).filter(|_| count <= self.history.len())?.clone();
        for index in checkpoint * ENTRIES_PER_CHECKPOINT..count {
            match self.history.entry(index) {
                Entry::Move(mv) => position.play_unchecked(mv),
                Entry::Leave(player) => position.leave(player).ok()?,
            }
        }
        Some(position)
    }

    /// Adds one entry to the history with `enter`, and notes what it brings.
    fn advance<E>(&mut self, enter: impl FnOnce(&mut History) -> Result<(), E>) -> Result<(), E> {
        let (mover, plies) = (self.history.now().turn(), self.moves().len());
        enter(&mut self.history)?;
        // A leaving adds no move.
        if let Some(&Move::Wall(wall)) = self.moves().get(plies) {
            self.wall_owners.push((wall, mover));
        }
        self.arrive();
        Ok(())
    }

    /// Notes the position now.
    fn arrive(&mut self) {
        if self.history.len().is_multiple_of(ENTRIES_PER_CHECKPOINT) {
            self.checkpoints.push(self.history.now().clone());
        }
        self.visits.add(self.history.now(), self.history.len());
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::STANDARD)
    }
}

/// By the rules, the start, the entries and those undone.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.history, &self.undone) == (&other.history, &other.undone)
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rules", &self.rules())
            .field("start", &self.start())
            .field("moves", &self.moves())
            .field("leavers", &self.history.leavers())
            .finish_non_exhaustive()
    }
}
