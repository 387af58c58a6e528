use core::fmt;
use core::str::FromStr;

use crate::bits::NARROW;
use crate::board::{Player, PlayerCount, Rules, Size, Square, Wall};
use crate::rulebook::{Draft, ParsePositionError, SetupError, State};
use crate::sets::WallSet;

/// A legal position: the board, its walls and pawns, the walls in hand, and the player to move.
///
/// It is `Copy`, at most 128 bytes, and has no history: to undo, keep the old value. Equal
/// positions are equal however they were reached.
///
/// `Display` and `FromStr` use the *position string*: horizontal walls / vertical walls / pawns /
/// walls in hand / player to move, then / size unless it is 9x9. Pawns and hands are in turn order
/// from South, and the player to move is a place in that order, from 1.
///
/// A position does not know how many walls the game began with. To hold one from outside to your
/// own rules, call [`check_rules`](Self::check_rules).
///
/// ```
/// use quoridor::{GameState, Player};
///
/// let mut state = GameState::default();
/// state.play("e2".parse()?)?;
/// state.play("e2h".parse()?)?;
/// assert_eq!(state.to_string(), "e2 / / e2 e9 / 10 9 / 1");
/// assert_eq!(state.distance(Player::South), Some(8));
/// assert_eq!(state.check("e3".parse()?).unwrap_err().code(), "wall_in_the_way");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// The field already has this layout, but a release had the attribute, so it must stay.
#[repr(C)]
pub struct GameState(pub(crate) State<NARROW>);

impl GameState {
    /// The opening position under `rules`.
    ///
    /// ```
    /// use quoridor::{GameState, Rules};
    ///
    /// let state = GameState::new(Rules::STANDARD.with_size(5, 5)?.with_walls(3)?);
    /// assert_eq!(state.to_string(), " / / c1 c5 / 3 3 / 1 / 5x5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        Self(State::new(rules.into()))
    }

    /// The board.
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// assert_eq!(GameState::default().size().to_string(), "9x9");
    /// ```
    #[inline]
    #[must_use]
    pub const fn size(&self) -> Size {
        Size::narrowed(self.0.size())
    }

    /// How many play.
    #[inline]
    #[must_use]
    pub const fn player_count(&self) -> PlayerCount {
        PlayerCount::narrowed(self.0.seating())
    }

    /// Those who play, in turn order from South.
    ///
    /// ```
    /// use quoridor::{GameState, Player};
    ///
    /// assert_eq!(GameState::default().players(), [Player::South, Player::North]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn players(&self) -> &'static [Player] {
        self.player_count().players()
    }

    /// The player to move. In a won position, the one after the winner.
    ///
    /// ```
    /// use quoridor::{GameState, Player};
    ///
    /// let state = GameState::default();
    /// assert_eq!((state.turn(), state.after("e2".parse()?)?.turn()), (Player::South, Player::North));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn turn(&self) -> Player {
        self.0.turn()
    }

    /// The player whose pawn is on its goal, which ends the game.
    ///
    /// ```
    /// use quoridor::{GameState, Player};
    ///
    /// let mut state: GameState = " / / a8 e9 / 10 10 / 1".parse()?;
    /// assert_eq!(state.winner(), None);
    /// state.play("a9".parse()?)?;
    /// assert_eq!(state.winner(), Some(Player::South));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn winner(&self) -> Option<Player> {
        self.0.winner()
    }

    /// Where a player's pawn stands. `None` for West and East in a game of two.
    ///
    /// ```
    /// use quoridor::{GameState, Player, Square};
    ///
    /// let state = GameState::default();
    /// assert_eq!((state.pawn(Player::North), state.pawn(Player::West)), (Some(Square::E9), None));
    /// ```
    #[inline]
    #[must_use]
    pub fn pawn(&self, player: Player) -> Option<Square> {
        self.0.pawn(player)
    }

    /// Whose pawn stands on `square`.
    ///
    /// ```
    /// use quoridor::{GameState, Player, Square};
    ///
    /// let state = GameState::default();
    /// assert_eq!((state.pawn_at(Square::E1), state.pawn_at(Square::E2)), (Some(Player::South), None));
    /// ```
    #[inline]
    #[must_use]
    pub fn pawn_at(&self, square: Square) -> Option<Player> {
        self.0.pawn_at(square)
    }

    /// How many walls a player has in hand. 0 for West and East in a game of two.
    ///
    /// ```
    /// use quoridor::{GameState, Player};
    ///
    /// let state = GameState::default().after("e3h".parse()?)?;
    /// assert_eq!((state.walls_left(Player::South), state.walls_left(Player::North)), (9, 10));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn walls_left(&self, player: Player) -> u8 {
        self.0.hands()[player]
    }

    /// The walls on the board.
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// let state = GameState::default().after("c6v".parse()?)?.after("e3h".parse()?)?;
    /// assert_eq!(format!("{:?}", state.walls()), "{e3h, c6v}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn walls(&self) -> WallSet {
        WallSet(self.0.walls())
    }

    /// The wall that parts two neighbouring squares. `None` if there is none, or they are not neighbours.
    ///
    /// ```
    /// use quoridor::{GameState, Square, Wall};
    ///
    /// let state: GameState = "e3 / / e1 e9 / 9 10 / 2".parse()?;
    /// assert_eq!(state.wall_between(Square::F4, Square::F3), Some(Wall::horizontal(Square::E3)));
    /// assert_eq!(state.wall_between(Square::G4, Square::G3), None);
    /// # Ok::<(), quoridor::ParsePositionError>(())
    /// ```
    #[must_use]
    pub fn wall_between(&self, from: Square, to: Square) -> Option<Wall> {
        self.0.wall_between(from, to)
    }

    /// Checks that the position belongs to a game under `rules`.
    ///
    /// ```
    /// use quoridor::{GameState, Rules, SetupError};
    ///
    /// let state: GameState = " / / e1 e9 / 12 12 / 1".parse()?;
    /// assert_eq!(state.check_rules(Rules::STANDARD), Err(SetupError::TooManyWalls(Rules::STANDARD)));
    /// assert_eq!(state.check_rules(Rules::STANDARD.with_walls(12)?), Ok(()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If its size or number of players is another, or it has more walls than the rules give out.
    pub fn check_rules(&self, rules: Rules) -> Result<(), SetupError> {
        self.0.check_rules(rules.into())
    }
}

impl Default for GameState {
    /// The opening position under [`Rules::STANDARD`].
    fn default() -> Self {
        Self::new(Rules::STANDARD)
    }
}

impl FromStr for GameState {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        State::read_as_written::<NARROW>(text)
            .map_or_else(|| Draft::<NARROW>::read(text, Draft::build), Ok)
            .map(Self)
    }
}

impl fmt::Display for GameState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for GameState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GameState(\"{self}\")")
    }
}
