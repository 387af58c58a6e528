use core::fmt;
use core::str::FromStr;

use super::{Move, Player, RulesError, Square, variant};

/// The width and height of a board, each from 3 to 9.
///
/// ```
/// use quoridor::{Player, Size, Square};
///
/// let size: Size = "7x5".parse()?;
/// assert_eq!((size.width(), size.height()), (7, 5));
/// assert_eq!(size.start(Player::North), Square::D5);
/// assert!(size.is_goal(Player::South, Square::A5));
/// # Ok::<(), quoridor::RulesError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Size(variant::Size);

impl Size {
    /// The side of the narrow frame, in whose south-west corner every such board lies.
    const MAX_SIDE: u8 = 9;

    /// 9x9.
    pub const STANDARD: Self = Self(variant::Size::STANDARD);

    /// A board `width` files by `height` ranks.
    ///
    /// ```
    /// use quoridor::{RulesError, Size};
    ///
    /// assert_eq!(Size::new(7, 5)?.to_string(), "7x5");
    /// assert_eq!(Size::new(2, 5), Err(RulesError::Size));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If either is not from 3 to 9.
    pub const fn new(width: u8, height: u8) -> Result<Self, RulesError> {
        match variant::Size::new(width, height) {
            Ok(size) if size.to_standard().is_some() => Ok(Self(size)),
            _ => Err(RulesError::Size),
        }
    }

    /// For a size that is known to fit.
    #[inline]
    pub(crate) const fn narrowed(size: variant::Size) -> Self {
        Self(size)
    }

    /// `into` for constants.
    #[inline]
    pub(crate) const fn widened(self) -> variant::Size {
        self.0
    }

    /// The number of files.
    #[inline]
    #[must_use]
    pub const fn width(self) -> u8 {
        self.0.width()
    }

    /// The number of ranks.
    #[inline]
    #[must_use]
    pub const fn height(self) -> u8 {
        self.0.height()
    }

    /// Every square, rank by rank from `a1`.
    ///
    /// ```
    /// use quoridor::{Size, Square};
    ///
    /// let squares: Vec<Square> = Size::new(3, 3)?.squares().collect();
    /// assert_eq!(squares[..4], [Square::A1, Square::B1, Square::C1, Square::A2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn squares(self) -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator + Clone {
        self.0.squares()
    }

    /// Whether a square, or the whole of a wall, is on the board.
    ///
    /// ```
    /// use quoridor::{Size, Square, Wall};
    ///
    /// assert!(Size::STANDARD.contains(Square::I9));
    /// assert!(!Size::STANDARD.contains(Wall::horizontal(Square::I1)));
    /// ```
    #[inline]
    #[must_use]
    pub fn contains(self, place: impl Into<Move>) -> bool {
        self.0.contains(place)
    }

    /// Where a player's pawn starts: the middle of their side, or just east or north of it.
    #[must_use]
    pub const fn start(self, player: Player) -> Square {
        self.0.start(player)
    }

    /// Whether `player` wins on reaching `square`.
    #[must_use]
    pub fn is_goal(self, player: Player, square: Square) -> bool {
        self.0.is_goal(player, square)
    }
}

impl variant::Size {
    /// The same for a [`GameState`](crate::GameState). `None` if a side is over 9.
    #[inline]
    #[must_use]
    pub const fn to_standard(self) -> Option<Size> {
        if self.width() <= Size::MAX_SIDE && self.height() <= Size::MAX_SIDE {
            Some(Size(self))
        } else {
            None
        }
    }
}

impl From<Size> for variant::Size {
    #[inline]
    fn from(size: Size) -> Self {
        size.0
    }
}

impl FromStr for Size {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        text.parse().ok().and_then(variant::Size::to_standard).ok_or(RulesError::Size)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
