use core::fmt;
use core::str::FromStr;

use super::GameState;
use crate::bits::{Framed, NARROW, WIDE, in_frame};
use crate::board::variant::{Rules, Seating, Size, Variant};
use crate::board::{ByPlayer, Player, PlayerSet, Square, Wall};
use crate::rulebook::{Draft, LeaveError, ParsePositionError, SetupError, State};
use crate::sets::variant::WallSet;

/// A legal position of any game: what [`GameState`] is to the standard ones.
///
/// It is `Copy`, about 500 bytes, and has no history. `Display` and `FromStr` use the position
/// string, which for a standard game is the same as a `GameState`'s.
///
/// ```
/// use quoridor::Player;
/// use quoridor::variant::{Position, Rules};
///
/// let mut position = Position::new(Rules::PINKO_PALLINO);
/// position.play("g2".parse()?)?; // a diagonal step
/// assert_eq!(position.to_string(), " / / g2 f11 / 20 20 / 2 / 11x11 / pinko-pallino");
/// assert_eq!(position.distance(Player::South), Some(9));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) Framed<State<NARROW>, State<WIDE>>);

impl Position {
    /// The opening position under `rules`.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules, Seating};
    ///
    /// let position = Position::new(Rules::new("11x7".parse()?, Seating::Three));
    /// assert_eq!(position.to_string(), " / / f1 a4 f7 / 6 6 6 / 1 / 11x7");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        Self(match rules.variant().fits_narrow_frame(rules.size()) {
            true => Framed::Narrow(State::new(rules)),
            false => Framed::Wide(State::new(rules)),
        })
    }

    pub(super) fn build(draft: &Draft<WIDE>) -> Result<Self, SetupError> {
        Ok(Self(match draft.fits_narrow_frame() {
            true => Framed::Narrow(draft.build()?),
            false => Framed::Wide(draft.build()?),
        }))
    }

    /// The same as a [`GameState`], if that can hold it: Quoridor up to 9x9, for two or four, with
    /// no teams and nobody gone.
    ///
    /// ```
    /// use quoridor::GameState;
    /// use quoridor::variant::{Position, Rules};
    ///
    /// assert_eq!(Position::default().to_standard(), Some(GameState::default()));
    /// assert_eq!(Position::new(Rules::PINKO_PALLINO).to_standard(), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn to_standard(&self) -> Option<GameState> {
        let Framed::Narrow(state) = &self.0 else { return None };
        let seating = state.seating();
        (seating.is_standard() && state.players() == seating.everyone()).then_some(GameState(*state))
    }

    /// The board.
    #[inline]
    #[must_use]
    pub const fn size(&self) -> Size {
        in_frame!(&self.0, |state| state.size())
    }

    /// Who sat down to play.
    #[inline]
    #[must_use]
    pub const fn seating(&self) -> Seating {
        in_frame!(&self.0, |state| state.seating())
    }

    /// How pawns move.
    #[inline]
    #[must_use]
    pub const fn variant(&self) -> Variant {
        in_frame!(&self.0, |state| state.variant())
    }

    /// Those who are still in the game.
    ///
    /// ```
    /// use quoridor::variant::{Position, Seating};
    ///
    /// let position: Position = " / / e1 - e9 / 6 - 6 / 1".parse()?;
    /// assert_eq!(position.players().to_string(), "South and North");
    /// assert_eq!(position.seating(), Seating::Three);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn players(&self) -> PlayerSet {
        in_frame!(&self.0, |state| state.players())
    }

    /// The player to move. In a won position, the one after the winner.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::variant::{Position, Rules, Seating, Size};
    ///
    /// let position = Position::new(Rules::new(Size::STANDARD, Seating::Three));
    /// assert_eq!(position.after("e2".parse()?)?.turn(), Player::West);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn turn(&self) -> Player {
        in_frame!(&self.0, |state| state.turn())
    }

    /// The player whose pawn is on its goal, or who is the last left. Of a team that is the last
    /// left, it is the first in turn order who is still in. [`Seating::side_of`] adds a team-mate.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::variant::Position;
    ///
    /// let position: Position = " / / e2 i4 e8 h5 / 5 5 5 5 / 3 / teams".parse()?;
    /// assert_eq!(position.winner(), Some(Player::West));
    /// assert_eq!(position.seating().side_of(Player::West).to_string(), "West and East");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn winner(&self) -> Option<Player> {
        in_frame!(&self.0, |state| state.winner())
    }

    /// Where a player's pawn stands. `None` for one who is not in the game.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules};
    /// use quoridor::{Player, Square};
    ///
    /// let position = Position::new(Rules::PINKO_PALLINO);
    /// assert_eq!(position.pawn(Player::North), Some("f11".parse()?));
    /// assert_eq!(position.pawn_at(Square::F1), Some(Player::South));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn pawn(&self, player: Player) -> Option<Square> {
        in_frame!(&self.0, |state| state.pawn(player))
    }

    /// [`Square::NOWHERE`] for those who are not in the game.
    #[inline]
    pub(crate) fn pawns(&self) -> &ByPlayer<Square> {
        in_frame!(&self.0, |state| state.pawns())
    }

    /// Whose pawn stands on `square`.
    #[inline]
    #[must_use]
    pub fn pawn_at(&self, square: Square) -> Option<Player> {
        in_frame!(&self.0, |state| state.pawn_at(square))
    }

    /// How many walls a player has in hand. 0 for one who is not in the game.
    #[inline]
    #[must_use]
    pub fn walls_left(&self, player: Player) -> u8 {
        in_frame!(&self.0, |state| state.hands()[player])
    }

    /// The walls on the board.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::variant::{Position, Rules};
    ///
    /// let position = Position::new(Rules::PINKO_PALLINO).after("j10h".parse()?)?;
    /// assert_eq!(format!("{:?}", position.walls()), "{j10h}");
    /// assert_eq!(position.walls_left(Player::South), 19);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn walls(&self) -> WallSet {
        in_frame!(&self.0, |state| WallSet::of(state.walls()))
    }

    /// The wall that parts two neighbouring squares. `None` if there is none, or they are not neighbours.
    #[must_use]
    pub fn wall_between(&self, from: Square, to: Square) -> Option<Wall> {
        in_frame!(&self.0, |state| state.wall_between(from, to))
    }

    /// Takes a player out of a game of three or four, on their turn or not. Their pawn and hand go,
    /// and their walls stay. The last player or team left wins.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::variant::{Position, Rules, Seating, Size};
    ///
    /// let mut position = Position::new(Rules::new(Size::STANDARD, Seating::Three));
    /// position.leave(Player::South)?;
    /// assert_eq!(position.to_string(), " / / - a5 e9 / - 6 6 / 2");
    /// position.leave(Player::North)?;
    /// assert_eq!(position.winner(), Some(Player::West));
    /// # Ok::<(), quoridor::variant::LeaveError>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over or is one of two, or the player is not in it. Nothing changes then.
    pub fn leave(&mut self, player: Player) -> Result<(), LeaveError> {
        in_frame!(&mut self.0, |state| state.leave(player))
    }

    /// Checks that the position belongs to a game under `rules`.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules};
    ///
    /// let position = Position::new(Rules::PINKO_PALLINO);
    /// assert_eq!(position.check_rules(Rules::PINKO_PALLINO), Ok(()));
    /// assert!(position.check_rules(Rules::PINKO_PALLINO.with_walls(10)?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If its size, seating or variant is another, or it has more walls than the rules give out.
    pub fn check_rules(&self, rules: Rules) -> Result<(), SetupError> {
        in_frame!(&self.0, |state| state.check_rules(rules))
    }

    /// The fewest walls that each player can have started with.
    pub(super) fn walls_needed(&self) -> usize {
        in_frame!(&self.0, |state| state.walls_needed())
    }
}

impl Default for Position {
    /// The opening position of the standard game.
    fn default() -> Self {
        Self::new(Rules::STANDARD)
    }
}

impl From<GameState> for Position {
    #[inline]
    fn from(state: GameState) -> Self {
        Self(Framed::Narrow(state.0))
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        if let Some(state) = State::<NARROW>::read_as_written::<WIDE>(text) {
            return Ok(Self(Framed::Narrow(state)));
        }
        State::<WIDE>::read_as_written::<WIDE>(text)
            .map_or_else(|| Draft::read(text, Self::build), |state| Ok(Self(Framed::Wide(state))))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        in_frame!(&self.0, |state| state.fmt(f))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position(\"{self}\")")
    }
}
