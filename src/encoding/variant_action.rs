use crate::board::variant::Size;
use crate::board::{Move, Orientation, Square, Wall};

/// Numbers the moves of any board from 0, as the standard [`ActionSpace`](crate::ActionSpace) does.
///
/// ```
/// use quoridor::variant::{ActionSpace, Position, Rules};
///
/// let position = Position::new(Rules::PINKO_PALLINO);
/// let actions = ActionSpace::new(position.size());
/// assert_eq!((actions.count(), actions.move_at(320)), (321, Some("j10v".parse()?)));
///
/// let mut mask = vec![0_u8; actions.count()];
/// position.write_legal_mask(&mut mask)?;
/// assert_eq!(mask.iter().sum::<u8>(), 205);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ActionSpace {
    size: Size,
}

impl ActionSpace {
    /// The actions of a board.
    #[inline]
    #[must_use]
    pub const fn new(size: Size) -> Self {
        Self { size }
    }

    /// The board.
    #[must_use]
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many actions there are.
    #[inline]
    #[must_use]
    pub const fn count(self) -> usize {
        self.squares() + 2 * self.wall_centres()
    }

    /// The number of a move. `None` if it is off the board.
    #[inline]
    #[must_use]
    pub fn index_of(self, mv: Move) -> Option<usize> {
        let (first, columns, square) = match mv {
            Move::Pawn(square) => (0, self.files(), square),
            Move::Wall(wall) => (self.first_wall(wall.orientation()), self.files() - 1, wall.square()),
        };
        let index = first + usize::from(square.rank().index()) * columns + usize::from(square.file().index());
        self.size.contains(mv).then_some(index)
    }

    /// The move with a number. `None` from [`count`](Self::count) up.
    #[inline]
    #[must_use]
    pub fn move_at(self, index: usize) -> Option<Move> {
        let square = |index, columns| Square::at((index % columns) as u8, (index / columns) as u8);
        let Some(index) = index.checked_sub(self.squares()) else {
            return Some(Move::Pawn(square(index, self.files())));
        };
        let orientation = *Orientation::ALL.get(index / self.wall_centres())?;
        Some(Move::Wall(Wall::new(square(index % self.wall_centres(), self.files() - 1), orientation)))
    }

    pub(super) const fn first_wall(self, orientation: Orientation) -> usize {
        self.squares() + orientation as usize * self.wall_centres()
    }

    const fn files(self) -> usize {
        self.size.width() as usize
    }

    const fn squares(self) -> usize {
        self.files() * self.size.height() as usize
    }

    const fn wall_centres(self) -> usize {
        (self.files() - 1) * (self.size.height() as usize - 1)
    }
}
