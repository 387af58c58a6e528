use core::fmt;
use core::str::FromStr;

use crate::board::{Direction, Move, Player, RulesError, Square, pad};

/// The width and height of a board, each from 3 to 16.
///
/// ```
/// use quoridor::Player;
/// use quoridor::variant::Size;
///
/// let size: Size = "11x11".parse()?;
/// assert_eq!(size.start(Player::North).to_string(), "f11");
/// assert_eq!(size.to_standard(), None);
/// assert!(Size::new(17, 9).is_err());
/// # Ok::<(), quoridor::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    far_corner: Square,
}

impl Size {
    pub(crate) const MIN_SIDE: u8 = 3;
    pub(crate) const MAX_SIDE: u8 = 16;

    /// 9x9.
    pub const STANDARD: Self = Self::square(9);

    /// 16x16.
    pub const LARGEST: Self = Self::square(Self::MAX_SIDE);

    /// For a side from 3 to 16.
    pub(super) const fn square(side: u8) -> Self {
        Self { far_corner: Square::at(side - 1, side - 1) }
    }

    /// A board `width` files by `height` ranks.
    ///
    /// # Errors
    /// If either is not from 3 to 16.
    pub const fn new(width: u8, height: u8) -> Result<Self, RulesError> {
        match (width, height) {
            (Self::MIN_SIDE..=Self::MAX_SIDE, Self::MIN_SIDE..=Self::MAX_SIDE) => {
                Ok(Self { far_corner: Square::at(width - 1, height - 1) })
            }
            _ => Err(RulesError::VariantSize),
        }
    }

    /// The number of files.
    #[inline]
    #[must_use]
    pub const fn width(self) -> u8 {
        self.far_corner.file().index() + 1
    }

    /// The number of ranks.
    #[inline]
    #[must_use]
    pub const fn height(self) -> u8 {
        self.far_corner.rank().index() + 1
    }

    /// Every square, rank by rank from `a1`.
    pub fn squares(self) -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator + Clone {
        let last = (self.height() - 1) * self.width() + (self.width() - 1);
        (0..=last).map(move |index| Square::at(index % self.width(), index / self.width()))
    }

    /// Whether a square, or the whole of a wall, is on the board.
    #[inline]
    #[must_use]
    pub fn contains(self, place: impl Into<Move>) -> bool {
        let (square, reach) = match place.into() {
            Move::Pawn(square) => (square, 0),
            Move::Wall(wall) => (wall.square(), 1),
        };
        let (file, rank) = square.coords();
        file + reach < self.width() && rank + reach < self.height()
    }

    /// Where a player's pawn starts: the middle of their side, or just east or north of it.
    #[must_use]
    pub const fn start(self, player: Player) -> Square {
        let (file, rank) = (self.width() / 2, self.height() / 2);
        match player {
            Player::South => Square::at(file, 0),
            Player::North => Square::at(file, self.height() - 1),
            Player::West => Square::at(0, rank),
            Player::East => Square::at(self.width() - 1, rank),
        }
    }

    /// Whether `player` wins on reaching `square`.
    #[must_use]
    pub fn is_goal(self, player: Player, square: Square) -> bool {
        self.contains(square) && self.is_level_with(player.goal(), square)
    }

    /// Whether `square` is in the rank or file that runs along one side of the board.
    #[inline]
    pub(crate) const fn is_level_with(self, side: Direction, square: Square) -> bool {
        const RANK_BITS: u8 = Square::at(0, 15).code();
        const FILE_BITS: u8 = Square::at(15, 0).code();
        let compared = match side {
            Direction::North | Direction::South => RANK_BITS,
            Direction::East | Direction::West => FILE_BITS,
        };
        (square.code() ^ self.corner_on(side).code()) & compared == 0
    }

    #[inline]
    pub(crate) const fn corner_on(self, side: Direction) -> Square {
        match side {
            Direction::North | Direction::East => self.far_corner,
            Direction::South | Direction::West => Square::A1,
        }
    }

    /// The north-east square.
    #[inline]
    pub(crate) const fn far_corner(self) -> Square {
        self.far_corner
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl FromStr for Size {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(RulesError::VariantSize)?;
        let side = |text: &str| text.trim().parse().map_err(|_| RulesError::VariantSize);
        Self::new(side(width)?, side(height)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{}x{}", self.width(), self.height()))
    }
}

impl fmt::Debug for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
