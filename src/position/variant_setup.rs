use super::Position;
use crate::bits::{WIDE, in_frame};
use crate::board::variant::Rules;
use crate::board::{Player, Square, Wall};
use crate::rulebook::{Draft, SetupError};

/// A position of any game being put together. It may be anything: [`build`](Self::build) proves it legal.
///
/// ```
/// use quoridor::Player;
/// use quoridor::variant::{Rules, Seating, Setup, Size};
///
/// let position = Setup::new(Rules::new(Size::LARGEST, Seating::Teams))
///     .with_pawn(Player::South, "m13".parse()?)
///     .without_player(Player::West)
///     .with_wall("o15h".parse()?)
///     .build()?;
/// assert_eq!(position.to_string(), "o15 / / m13 - i16 p9 / 5 - 5 5 / 1 / 16x16 / teams");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Setup(Draft<WIDE>);

impl Setup {
    /// Starts from the opening position under `rules`.
    ///
    /// The rules set no limit on walls here: [`Position::check_rules`] does that.
    pub fn new(rules: Rules) -> Self {
        Self(Draft::new(rules))
    }

    /// Puts a player's pawn on `square`, and so brings back one who had left.
    pub fn with_pawn(self, player: Player, square: Square) -> Self {
        Self(self.0.with_pawn(player, square))
    }

    /// Gives a player this many walls in hand.
    pub fn with_walls_left(self, player: Player, walls: u8) -> Self {
        Self(self.0.with_walls_left(player, walls))
    }

    /// Gives a player the turn. If they are blocked or have left, or the game is won, it passes on as in play.
    pub fn with_turn(self, player: Player) -> Self {
        Self(self.0.with_turn(player))
    }

    /// Takes away a player's pawn and hand, as if they had left.
    pub fn without_player(self, player: Player) -> Self {
        Self(self.0.without_player(player))
    }

    /// Adds a wall to the board, from nobody's hand. One that is off the board, or there already,
    /// spoils the setup for good.
    pub fn with_wall(self, wall: Wall) -> Self {
        Self(self.0.with_wall(wall))
    }

    /// Takes a wall off the board, if it is there.
    pub fn without_wall(self, wall: Wall) -> Self {
        Self(self.0.without_wall(wall))
    }

    /// The position, once it is shown to be legal.
    ///
    /// ```
    /// use quoridor::variant::{Rules, Setup};
    /// use quoridor::{Player, SetupError};
    ///
    /// let alone = Setup::new(Rules::STANDARD).without_player(Player::North);
    /// assert_eq!(alone.build(), Err(SetupError::TooFewPlayers));
    /// ```
    ///
    /// # Errors
    /// As the standard [`Setup::build`](crate::Setup::build); or if everyone has left, or someone has
    /// left a game of two.
    pub fn build(self) -> Result<Position, SetupError> {
        Position::build(&self.0)
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        Self(in_frame!(&position.0, |state| Draft::of(state)))
    }
}
