use super::GameState;
use crate::bits::NARROW;
use crate::board::{Player, Rules, Square, Wall};
use crate::rulebook::{Draft, SetupError};

/// A position being put together. It may be anything: [`build`](Self::build) proves it legal.
///
/// ```
/// use quoridor::{Player, Rules, Setup, Square, Wall};
///
/// let state = Setup::new(Rules::STANDARD)
///     .with_pawn(Player::South, Square::E4)
///     .with_wall(Wall::horizontal(Square::D4))
///     .with_walls_left(Player::North, 9)
///     .build()?;
/// assert_eq!(state.to_string(), "d4 / / e4 e9 / 10 9 / 1");
/// # Ok::<(), quoridor::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Setup(Draft<NARROW>);

impl Setup {
    /// Starts from the opening position under `rules`.
    ///
    /// The rules set no limit on walls here: [`GameState::check_rules`] does that.
    pub fn new(rules: Rules) -> Self {
        Self(Draft::new(rules.into()))
    }

    /// Puts a player's pawn on `square`.
    pub fn with_pawn(self, player: Player, square: Square) -> Self {
        Self(self.0.with_pawn(player, square))
    }

    /// Gives a player this many walls in hand.
    pub fn with_walls_left(self, player: Player, walls: u8) -> Self {
        Self(self.0.with_walls_left(player, walls))
    }

    /// Gives a player the turn. If they are blocked, or the game is won, it passes on as in play.
    ///
    /// ```
    /// use quoridor::{Player, Rules, Setup};
    ///
    /// let state = Setup::new(Rules::STANDARD).with_turn(Player::North).build()?;
    /// assert_eq!(state.turn(), Player::North);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_turn(self, player: Player) -> Self {
        Self(self.0.with_turn(player))
    }

    /// Adds a wall to the board, from nobody's hand. One that is off the board, or there already,
    /// spoils the setup for good.
    pub fn with_wall(self, wall: Wall) -> Self {
        Self(self.0.with_wall(wall))
    }

    /// Takes a wall off the board, if it is there.
    ///
    /// ```
    /// use quoridor::{GameState, Setup};
    ///
    /// let state: GameState = "e3 / c6 / e1 e9 / 9 9 / 1".parse()?;
    /// let edited = Setup::from(state).without_wall("e3h".parse()?).build()?;
    /// assert_eq!(edited.to_string(), " / c6 / e1 e9 / 9 9 / 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn without_wall(self, wall: Wall) -> Self {
        Self(self.0.without_wall(wall))
    }

    /// The position, once it is shown to be legal.
    ///
    /// ```
    /// use quoridor::{Player, Rules, Setup, SetupError, Square};
    ///
    /// let crowded = Setup::new(Rules::STANDARD).with_pawn(Player::South, Square::E9);
    /// assert_eq!(crowded.build(), Err(SetupError::SharedSquare(Square::E9)));
    /// ```
    ///
    /// # Errors
    /// If a pawn or wall is off the board, two pawns share a square or have both won, walls overlap
    /// or cross, a pawn is sealed in, or a player who is not in the game was named.
    pub fn build(self) -> Result<GameState, SetupError> {
        self.0.build().map(GameState)
    }
}

impl From<GameState> for Setup {
    fn from(state: GameState) -> Self {
        Self(Draft::of(&state.0))
    }
}
