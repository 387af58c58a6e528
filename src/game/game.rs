use alloc::collections::BTreeMap;
use alloc::collections::btree_map::Entry;
use alloc::vec::Vec;
use core::fmt;

use super::History;
use crate::board::{ByPlayer, Move, Player, Rules, Square, Wall};
use crate::state::{GameState, IllegalMove, SetupError};

/// A position is kept this often, so that none is more moves than this from one that is.
const PLIES_PER_CHECKPOINT: usize = 64;

/// Rules, a start position and the moves played from it, with undo and redo.
///
/// A game may be any length: each call takes about the same time at the millionth ply as at the
/// hundredth.
///
/// ```
/// use quoridor::{Game, Player, Rules};
///
/// let mut game = Game::new(Rules::STANDARD);
/// for name in ["e2", "e3h", "e1", "e8", "e2", "e9"] {
///     game.play(name.parse()?)?;
/// }
/// assert_eq!(game.wall_owner("e3h".parse()?), Some(Player::North));
/// assert_eq!(game.occurrences(game.state()), 2);
/// assert_eq!(game.undo(), Some("e9".parse()?));
/// assert_eq!(game.position_at(1).unwrap().to_string(), " / / e2 e9 / 10 10 / 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    history: History,
    /// The next move to redo is last.
    undone: Vec<Move>,
    checkpoints: Vec<GameState>,
    wall_owners: Vec<(Wall, Player)>,
    visits: BTreeMap<Landmark, Visits>,
}

/// What tells apart the positions of one game. Walls stay, so their number says which they are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Landmark(u8, ByPlayer<Square>, Player);

impl Landmark {
    fn of(state: &GameState) -> Self {
        Self(state.walls().len() as u8, *state.0.pawns(), state.turn())
    }
}

#[derive(Clone, Copy)]
struct Visits {
    first_ply: usize,
    count: usize,
}

impl Game {
    /// A game at its opening position.
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        Self::replaying(&History::new(rules))
    }

    /// A game that starts from `start`.
    ///
    /// # Errors
    /// If the position does not [belong to the rules](GameState::check_rules).
    pub fn from_position(rules: Rules, start: GameState) -> Result<Self, SetupError> {
        Ok(Self::replaying(&History::from_position(rules, start)?))
    }

    pub(crate) fn replaying(history: &History) -> Self {
        let mut game = Self {
            history: history.restarted(),
            undone: history.moves().iter().rev().copied().collect(),
            checkpoints: Vec::new(),
            wall_owners: Vec::new(),
            visits: BTreeMap::new(),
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

    /// The position before the first move.
    #[must_use]
    pub fn start(&self) -> &GameState {
        self.history.start()
    }

    /// The position now.
    #[must_use]
    pub fn state(&self) -> &GameState {
        self.history.state()
    }

    /// The moves that led to the position now.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        self.history.moves()
    }

    /// The moves that [`redo`](Self::redo) would play, in that order.
    pub fn undone(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        self.undone.iter().rev().copied()
    }

    /// Plays `mv`, and forgets the moves that were undone.
    ///
    /// # Errors
    /// If `mv` is not legal, with the reason. Nothing changes then.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.advance(mv)?;
        self.undone.clear();
        Ok(())
    }

    /// Takes back the last move, and gives it. `None` at the start.
    pub fn undo(&mut self) -> Option<Move> {
        let before = self.position_at(self.moves().len().checked_sub(1)?)?;
        self.leave();
        let mv = self.history.take_back(before)?;
        if let Move::Wall(_) = mv {
            self.wall_owners.pop();
        }
        self.undone.push(mv);
        Some(mv)
    }

    /// Plays again the move last undone, and gives it. `None` if there is none.
    pub fn redo(&mut self) -> Option<Move> {
        let mv = self.undone.pop()?;
        self.advance(mv).ok().map(|()| mv)
    }

    /// The position after `plies` moves: the start for 0. `None` past the moves played.
    #[must_use]
    pub fn position_at(&self, plies: usize) -> Option<GameState> {
        let checkpoint = plies / PLIES_PER_CHECKPOINT;
        let moves = self.moves().get(checkpoint * PLIES_PER_CHECKPOINT..plies)?;
        let mut state = *self.checkpoints.get(checkpoint)?;
        moves.iter().for_each(|&mv| state.play_unchecked(mv));
        Some(state)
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
    pub fn occurrences(&self, state: &GameState) -> usize {
        let is_that_position =
            |visits: &&Visits| state == self.state() || self.position_at(visits.first_ply) == Some(*state);
        self.visits.get(&Landmark::of(state)).filter(is_that_position).map_or(0, |visits| visits.count)
    }

    fn advance(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let mover = self.state().turn();
        self.history.play(mv)?;
        if let Move::Wall(wall) = mv {
            self.wall_owners.push((wall, mover));
        }
        self.arrive();
        Ok(())
    }

    /// Notes the position now.
    fn arrive(&mut self) {
        let ply = self.moves().len();
        if ply.is_multiple_of(PLIES_PER_CHECKPOINT) {
            self.checkpoints.push(*self.state());
        }
        self.visits.entry(Landmark::of(self.state())).or_insert(Visits { first_ply: ply, count: 0 }).count +=
            1;
    }

    /// Undoes [`arrive`](Self::arrive).
    fn leave(&mut self) {
        if self.moves().len().is_multiple_of(PLIES_PER_CHECKPOINT) {
            self.checkpoints.pop();
        }
        match self.visits.entry(Landmark::of(self.state())) {
            Entry::Occupied(mut visits) if visits.get().count > 1 => visits.get_mut().count -= 1,
            Entry::Occupied(visits) => drop(visits.remove()),
            Entry::Vacant(_) => {}
        }
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::STANDARD)
    }
}

/// By the rules, the start, the moves and the moves undone.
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
            .field("start", self.start())
            .field("moves", &self.moves())
            .finish_non_exhaustive()
    }
}
