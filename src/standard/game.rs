use crate::board::{Move, Player, Rules, Wall};
use crate::game::{self, Entry};
use crate::position::GameState;
use crate::rulebook::{IllegalMove, SetupError};

/// Rules, a start position and the moves played from it, with undo and redo.
///
/// A game may be any length: playing, undoing or looking up a ply takes about the same time at the
/// millionth as at the hundredth.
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game(pub(crate) game::Game);

impl Game {
    /// A game at its opening position.
    ///
    /// ```
    /// use quoridor::{Game, Rules};
    ///
    /// assert_eq!(Game::new(Rules::FOUR_PLAYERS).state().players().len(), 4);
    /// ```
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        Self(game::Game::new(rules.into()))
    }

    /// A game that starts from `start`.
    ///
    /// ```
    /// use quoridor::{Game, Player, Rules, Square};
    ///
    /// let mut game = Game::from_position(Rules::STANDARD, " / / e4 e6 / 10 10 / 2".parse()?)?;
    /// game.play("e5".parse()?)?;
    /// assert_eq!(game.start().pawn(Player::North), Some(Square::E6));
    /// assert_eq!(game.state().pawn(Player::North), Some(Square::E5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the position does not [belong to the rules](GameState::check_rules).
    pub fn from_position(rules: Rules, start: GameState) -> Result<Self, SetupError> {
        game::Game::from_position(rules.into(), start.into()).map(Self)
    }

    /// The rules.
    #[must_use]
    pub fn rules(&self) -> Rules {
        Rules::narrowed(self.0.rules())
    }

    /// The position before the first move.
    #[must_use]
    pub fn start(&self) -> &GameState {
        self.0.history().start().known_standard()
    }

    /// The position now.
    #[must_use]
    pub fn state(&self) -> &GameState {
        self.0.history().now().known_standard()
    }

    /// The moves that led to the position now.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        self.0.moves()
    }

    /// The moves that [`redo`](Self::redo) would play, in that order.
    pub fn undone(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        self.0.undone().map(known_move)
    }

    /// Plays `mv`, and forgets the moves that were undone.
    ///
    /// ```
    /// use quoridor::{Game, Move, Square};
    ///
    /// let mut game = Game::default();
    /// game.play("e2".parse()?)?;
    /// assert!(game.play("e2".parse()?).is_err());
    /// assert_eq!(game.moves(), [Move::Pawn(Square::E2)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `mv` is not legal, with the reason. Nothing changes then.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.0.play(mv)
    }

    /// Takes back the last move, and gives it. `None` at the start.
    ///
    /// ```
    /// use quoridor::Game;
    ///
    /// let mut game = Game::default();
    /// game.play("e2".parse()?)?;
    /// assert_eq!((game.undo(), game.undo()), (Some("e2".parse()?), None));
    /// assert_eq!(game.state(), game.start());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Move> {
        self.0.undo().map(known_move)
    }

    /// Plays again the move last undone, and gives it. `None` if there is none.
    ///
    /// ```
    /// use quoridor::Game;
    ///
    /// let mut game = Game::default();
    /// game.play("e2".parse()?)?;
    /// game.undo();
    /// assert_eq!(game.undone().len(), 1);
    /// assert_eq!((game.redo(), game.redo()), (Some("e2".parse()?), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn redo(&mut self) -> Option<Move> {
        self.0.redo().map(known_move)
    }

    /// Undoes or redoes until `plies` moves stand, for stepping through a game. If it has fewer,
    /// undone ones included, nothing changes and the answer is `false`.
    ///
    /// ```
    /// let mut game = "e2 e8 e3".parse::<quoridor::notation::Record>()?.to_game();
    /// assert!(game.seek(1));
    /// assert_eq!(game.state().to_string(), " / / e2 e9 / 10 10 / 2");
    /// assert!(game.seek(3) && !game.seek(4));
    /// # Ok::<(), quoridor::notation::RecordError>(())
    /// ```
    pub fn seek(&mut self, plies: usize) -> bool {
        self.0.seek(plies)
    }

    /// The position after `plies` moves: the start for 0. `None` past the moves played.
    ///
    /// ```
    /// use quoridor::{Game, GameState};
    ///
    /// let mut game = Game::default();
    /// game.play("e2".parse()?)?;
    /// assert_eq!((game.position_at(0), game.position_at(2)), (Some(GameState::default()), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn position_at(&self, plies: usize) -> Option<GameState> {
        self.0.kept_at(plies)?.standard().copied()
    }

    /// Who placed a wall. `None` if it is not on the board, or was there at the start.
    ///
    /// ```
    /// use quoridor::{Game, Player};
    ///
    /// let mut game = Game::default();
    /// game.play("e3h".parse()?)?;
    /// assert_eq!(game.wall_owner("e3h".parse()?), Some(Player::South));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn wall_owner(&self, wall: Wall) -> Option<Player> {
        self.0.wall_owner(wall)
    }

    /// How often a position has stood on the board, the start and the present included.
    ///
    /// No rule ends a game for repetition. This is for a host or an engine that has its own.
    ///
    /// ```
    /// use quoridor::Game;
    ///
    /// let mut game = Game::default();
    /// for name in ["e2", "e8", "e1", "e9"] {
    ///     game.play(name.parse()?)?;
    /// }
    /// assert_eq!(game.occurrences(game.start()), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn occurrences(&self, state: &GameState) -> usize {
        self.0.occurrences(&(*state).into())
    }
}

fn known_move(entry: Entry) -> Move {
    match entry {
        Entry::Move(mv) => mv,
        Entry::Leave(_) => unreachable!("nobody leaves a standard game"),
    }
}

impl From<Game> for game::Game {
    fn from(game: Game) -> Self {
        game.0
    }
}
