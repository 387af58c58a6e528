use super::{Player, PlayerCount, Size};

/// What is agreed before a game: the board, the players, their walls, and who starts.
///
/// ```
/// use quoridor::{Player, Rules};
///
/// let rules = Rules::STANDARD.with_size(5, 5)?.with_walls(3)?.with_first(Player::North)?;
/// assert_eq!(rules.size().to_string(), "5x5");
/// assert!(Rules::STANDARD.with_first(Player::West).is_err());
/// # Ok::<(), quoridor::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    player_count: PlayerCount,
    walls: u8,
    first: Player,
}

/// Why rules cannot be played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No board has that size.
    #[error("a size is WIDTHxHEIGHT, each from {} to {}", Size::MIN_SIDE, Size::MAX_SIDE)]
    Size,
    /// No game has that many players.
    #[error("a game has 2 or 4 players")]
    Players,
    /// No hand holds that many walls.
    #[error("a player has from 0 to {} walls", u8::MAX)]
    Walls,
    /// The player who is to start is not in the game.
    #[error("{0} cannot move first: only South and North play in a game of two")]
    First(Player),
}

impl Rules {
    /// 9x9, two players, 10 walls each, South first.
    pub const STANDARD: Self = Self::new(Size::STANDARD, PlayerCount::Two);

    /// 9x9, four players, 5 walls each, South first.
    pub const FOUR_PLAYERS: Self = Self::new(Size::STANDARD, PlayerCount::Four);

    /// The box's 20 walls shared out among the players, and South first.
    #[must_use]
    pub const fn new(size: Size, player_count: PlayerCount) -> Self {
        Self { size, player_count, walls: 20 / player_count.players().len() as u8, first: Player::South }
    }

    /// The same on another board.
    ///
    /// # Errors
    /// If `width` or `height` is not from 3 to 9.
    pub const fn with_size(self, width: u8, height: u8) -> Result<Self, RulesError> {
        match Size::new(width, height) {
            Ok(size) => Ok(Self { size, ..self }),
            Err(error) => Err(error),
        }
    }

    /// The same with this many walls for each player.
    ///
    /// # Errors
    /// If `walls` is over 255.
    pub const fn with_walls(self, walls: u32) -> Result<Self, RulesError> {
        if walls > u8::MAX as u32 {
            return Err(RulesError::Walls);
        }
        Ok(Self { walls: walls as u8, ..self })
    }

    /// The same with another player to move first.
    ///
    /// # Errors
    /// If `first` is not in the game.
    pub const fn with_first(self, first: Player) -> Result<Self, RulesError> {
        if !self.player_count.includes(first) {
            return Err(RulesError::First(first));
        }
        Ok(Self { first, ..self })
    }

    /// The board.
    #[must_use]
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many play.
    #[must_use]
    pub const fn player_count(self) -> PlayerCount {
        self.player_count
    }

    /// How many walls each player starts with.
    #[must_use]
    pub const fn walls(self) -> u8 {
        self.walls
    }

    /// Who moves first.
    #[must_use]
    pub const fn first(self) -> Player {
        self.first
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}
