use super::{Seating, Size, Variant};
use crate::board::{Player, RulesError};

/// What is agreed before any game: the board, the players, their walls, who starts, and how pawns move.
///
/// ```
/// use quoridor::variant::{Rules, Seating, Size};
///
/// let three = Rules::new(Size::STANDARD, Seating::Three);
/// assert_eq!(three.walls(), 6);
/// assert_eq!(Rules::PINKO_PALLINO.with_size(7, 7)?.walls(), 20);
/// assert_eq!(Rules::STANDARD.to_standard(), Some(quoridor::Rules::STANDARD));
/// # Ok::<(), quoridor::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    seating: Seating,
    walls: u8,
    first: Player,
    variant: Variant,
}

impl Rules {
    /// 9x9, two players, 10 walls each, South first.
    pub const STANDARD: Self = Self::new(Size::STANDARD, Seating::Two);

    /// 11x11, two players, 20 walls each, South first, and diagonal steps.
    pub const PINKO_PALLINO: Self =
        Self::usual(Variant::PinkoPallino, Variant::PinkoPallino.usual_size(), Seating::Two);

    /// Quoridor with South first, and on any board the box's 20 walls shared out: 10, 6 or 5 each.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::variant::{Rules, Seating};
    ///
    /// let rules = Rules::new("13x13".parse()?, Seating::Teams);
    /// assert_eq!((rules.size().width(), rules.walls(), rules.first()), (13, 5, Player::South));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn new(size: Size, seating: Seating) -> Self {
        Self::usual(Variant::Quoridor, size, seating)
    }

    /// The walls in the variant's box shared out, and South first.
    pub(crate) const fn usual(variant: Variant, size: Size, seating: Seating) -> Self {
        let walls = variant.walls_in_the_box() / seating.players().len() as u8;
        Self { size, seating, walls, first: Player::South, variant }
    }

    /// The same on another board.
    ///
    /// ```
    /// use quoridor::RulesError;
    /// use quoridor::variant::Rules;
    ///
    /// assert_eq!(Rules::STANDARD.with_size(16, 4)?.size().to_string(), "16x4");
    /// assert_eq!(Rules::STANDARD.with_size(17, 4), Err(RulesError::VariantSize));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `width` or `height` is not from 3 to 16.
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
    /// ```
    /// use quoridor::variant::{Rules, Seating, Size};
    /// use quoridor::{Player, RulesError};
    ///
    /// let three = Rules::new(Size::STANDARD, Seating::Three);
    /// assert_eq!(three.with_first(Player::West)?.first(), Player::West);
    /// assert_eq!(three.with_first(Player::East), Err(RulesError::First(Player::East)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `first` is not in the game.
    pub const fn with_first(self, first: Player) -> Result<Self, RulesError> {
        if !self.seating.includes(first) {
            return Err(RulesError::First(first));
        }
        Ok(Self { first, ..self })
    }

    /// The same board, players and walls, with pawns that move as in `variant`.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules, Variant};
    ///
    /// let position = Position::new(Rules::STANDARD.with_variant(Variant::PinkoPallino));
    /// assert_eq!(position.to_string(), " / / e1 e9 / 10 10 / 1 / pinko-pallino");
    /// ```
    #[must_use]
    pub const fn with_variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// The board.
    #[must_use]
    pub const fn size(self) -> Size {
        self.size
    }

    /// Who plays.
    #[must_use]
    pub const fn seating(self) -> Seating {
        self.seating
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

    /// How pawns move.
    #[must_use]
    pub const fn variant(self) -> Variant {
        self.variant
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}
