use crate::board::{Move, Orientation, Size, Square, Wall};
use crate::state::GameState;

/// Numbers the moves of a board from 0, for a policy network's outputs.
///
/// Squares come first, then horizontal walls, then vertical ones, each by `rank * columns + file`.
/// On 9x9 that is 81 + 64 + 64 = 209 actions. The numbering never changes.
///
/// ```
/// use quoridor::{ActionSpace, GameState};
///
/// let state = GameState::default();
/// let actions = ActionSpace::new(state.size());
/// assert_eq!(actions.index_of("a1h".parse()?), Some(81));
/// assert_eq!(actions.move_at(13), Some("e2".parse()?));
///
/// let mut mask = vec![0.0_f32; actions.count()];
/// state.write_legal_mask(&mut mask)?;
/// assert_eq!(mask.iter().sum::<f32>(), 131.0);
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
        self.size.contains(mv).then(|| self.index_on_board(mv))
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

    #[inline]
    fn index_on_board(self, mv: Move) -> usize {
        let (first, columns, square) = match mv {
            Move::Pawn(square) => (0, self.files(), square),
            Move::Wall(wall) => (
                self.squares() + wall.orientation() as usize * self.wall_centres(),
                self.files() - 1,
                wall.square(),
            ),
        };
        first + usize::from(square.rank().index()) * columns + usize::from(square.file().index())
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

/// A buffer for a legal mask does not have one entry for each action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the mask has {found} entries, and the board has {expected} actions")]
pub struct MaskLengthError {
    found: usize,
    expected: usize,
}

impl GameState {
    /// Fills `mask` with true, or 1, at each legal move's [action index](ActionSpace), and with
    /// false, or 0, elsewhere. It may hold `bool`, any integer type, `f32` or `f64`.
    ///
    /// # Errors
    /// If its length is not [`ActionSpace::count`]. It is left as it was.
    pub fn write_legal_mask<T: From<bool>>(&self, mask: &mut [T]) -> Result<(), MaskLengthError> {
        let actions = ActionSpace::new(self.size());
        if mask.len() != actions.count() {
            return Err(MaskLengthError { found: mask.len(), expected: actions.count() });
        }
        mask.fill_with(|| false.into());
        self.legal_moves().iter().for_each(|mv| mask[actions.index_on_board(mv)] = true.into());
        Ok(())
    }
}
