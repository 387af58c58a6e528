use super::variant_action;
use crate::board::{Move, Size};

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
pub struct ActionSpace(variant_action::ActionSpace);

impl ActionSpace {
    /// The actions of a board.
    #[inline]
    #[must_use]
    pub const fn new(size: Size) -> Self {
        Self(variant_action::ActionSpace::new(size.widened()))
    }

    /// The board.
    #[must_use]
    pub const fn size(self) -> Size {
        Size::narrowed(self.0.size())
    }

    /// How many actions there are.
    ///
    /// ```
    /// use quoridor::{ActionSpace, Size};
    ///
    /// assert_eq!(ActionSpace::new(Size::STANDARD).count(), 209);
    /// ```
    #[inline]
    #[must_use]
    pub const fn count(self) -> usize {
        self.0.count()
    }

    /// The number of a move. `None` if it is off the board.
    ///
    /// ```
    /// use quoridor::{ActionSpace, Size};
    ///
    /// let actions = ActionSpace::new(Size::new(5, 5)?);
    /// assert_eq!((actions.index_of("c2".parse()?), actions.index_of("f2".parse()?)), (Some(7), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn index_of(self, mv: Move) -> Option<usize> {
        self.0.index_of(mv)
    }

    /// The move with a number. `None` from [`count`](Self::count) up.
    ///
    /// ```
    /// use quoridor::ActionSpace;
    ///
    /// let actions = ActionSpace::default();
    /// assert_eq!((actions.move_at(208), actions.move_at(209)), (Some("h8v".parse()?), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn move_at(self, index: usize) -> Option<Move> {
        self.0.move_at(index)
    }
}

impl From<ActionSpace> for variant_action::ActionSpace {
    #[inline]
    fn from(actions: ActionSpace) -> Self {
        actions.0
    }
}
