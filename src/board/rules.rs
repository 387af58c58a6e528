use super::{Player, PlayerCount, RulesError, Size, variant};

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules(variant::Rules);

impl Rules {
    /// 9x9, two players, 10 walls each, South first.
    pub const STANDARD: Self = Self::new(Size::STANDARD, PlayerCount::Two);

    /// 9x9, four players, 5 walls each, South first.
    pub const FOUR_PLAYERS: Self = Self::new(Size::STANDARD, PlayerCount::Four);

    /// The box's 20 walls shared out among the players, and South first.
    ///
    /// ```
    /// use quoridor::{PlayerCount, Rules, Size};
    ///
    /// assert_eq!(Rules::new(Size::new(7, 7)?, PlayerCount::Four).walls(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn new(size: Size, player_count: PlayerCount) -> Self {
        Self(variant::Rules::new(size.widened(), player_count.seating()))
    }

    /// The same on another board.
    ///
    /// ```
    /// use quoridor::{Rules, RulesError};
    ///
    /// assert_eq!(Rules::STANDARD.with_size(7, 5)?.size().width(), 7);
    /// assert_eq!(Rules::STANDARD.with_size(11, 11), Err(RulesError::Size));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `width` or `height` is not from 3 to 9.
    pub const fn with_size(self, width: u8, height: u8) -> Result<Self, RulesError> {
        match Size::new(width, height) {
            Ok(_) => Self::of(self.0.with_size(width, height)),
            Err(error) => Err(error),
        }
    }

    /// The same with this many walls for each player.
    ///
    /// ```
    /// use quoridor::{GameState, Rules};
    ///
    /// assert_eq!(GameState::new(Rules::STANDARD.with_walls(0)?).legal_moves().len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `walls` is over 255.
    pub const fn with_walls(self, walls: u32) -> Result<Self, RulesError> {
        Self::of(self.0.with_walls(walls))
    }

    /// The same with another player to move first.
    ///
    /// ```
    /// use quoridor::{GameState, Player, Rules};
    ///
    /// assert_eq!(GameState::new(Rules::STANDARD.with_first(Player::North)?).turn(), Player::North);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `first` is not in the game.
    pub const fn with_first(self, first: Player) -> Result<Self, RulesError> {
        Self::of(self.0.with_first(first))
    }

    /// `into` for constants.
    #[cfg(feature = "alloc")]
    pub(crate) const fn widened(self) -> variant::Rules {
        self.0
    }

    /// For rules that are known to be standard.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) const fn narrowed(rules: variant::Rules) -> Self {
        Self(rules)
    }

    const fn of(rules: Result<variant::Rules, RulesError>) -> Result<Self, RulesError> {
        match rules {
            Ok(rules) => Ok(Self(rules)),
            Err(error) => Err(error),
        }
    }

    /// The board.
    #[must_use]
    pub const fn size(self) -> Size {
        Size::narrowed(self.0.size())
    }

    /// How many play.
    #[must_use]
    pub const fn player_count(self) -> PlayerCount {
        PlayerCount::narrowed(self.0.seating())
    }

    /// How many walls each player starts with.
    #[must_use]
    pub const fn walls(self) -> u8 {
        self.0.walls()
    }

    /// Who moves first.
    #[must_use]
    pub const fn first(self) -> Player {
        self.0.first()
    }
}

impl variant::Variant {
    /// Whether a `GameState` can play it on a board of `size`. Such games have the narrow frame,
    /// whoever plays them. Diagonal steps are left to the wide one, so that the standard game never
    /// asks about them.
    #[inline]
    pub(crate) const fn fits_narrow_frame(self, size: variant::Size) -> bool {
        size.to_standard().is_some() && matches!(self, Self::Quoridor)
    }
}

impl variant::Rules {
    /// The same for a [`GameState`](crate::GameState). `None` if that cannot play them.
    ///
    /// ```
    /// use quoridor::variant::Rules;
    ///
    /// assert_eq!(Rules::STANDARD.to_standard(), Some(quoridor::Rules::STANDARD));
    /// assert_eq!(Rules::STANDARD.with_size(10, 9)?.to_standard(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn to_standard(self) -> Option<Rules> {
        let is_standard = self.variant().fits_narrow_frame(self.size()) && self.seating().is_standard();
        if is_standard { Some(Rules(self)) } else { None }
    }
}

impl From<Rules> for variant::Rules {
    #[inline]
    fn from(rules: Rules) -> Self {
        rules.0
    }
}
