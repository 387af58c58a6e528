//! Planes and a legal mask with the board not turned. `view.rs` fills them, for any viewer.

use super::view::{MaskLengthError, PlanesLengthError, View};
use crate::board::Player;
use crate::position::{GameState, Position};

impl GameState {
    /// The numbers of planes, ranks and files that [`write_planes`](Self::write_planes) fills.
    #[must_use]
    pub fn planes_shape(&self) -> [usize; 3] {
        Position::from(*self).planes_shape()
    }

    /// Fills `buffer` with planes of one value a square, each rank by rank from `a1`. It may hold
    /// `u8`, a wider integer, `f32` or `f64`. The layout never changes.
    ///
    /// The first two planes have 1 on the squares that name the horizontal and the vertical walls.
    /// Then each player, in turn order from South, has three: 1 on the pawn's square; the walls in
    /// hand, on every square; and each square's distance to the goal, or 255 where it is cut off.
    ///
    /// No plane says who is to move: a [`View`] puts one player's planes first.
    ///
    /// ```
    /// let state = quoridor::GameState::default();
    /// assert_eq!(state.planes_shape(), [8, 9, 9]);
    /// let mut planes = [[[0.0_f32; 9]; 9]; 8];
    /// state.write_planes(planes.as_flattened_mut().as_flattened_mut())?;
    /// // On e1: South's pawn, with 10 walls in hand and 8 steps to go.
    /// assert_eq!([planes[2][0][4], planes[3][0][4], planes[4][0][4]], [1.0, 10.0, 8.0]);
    /// # Ok::<(), quoridor::PlanesLengthError>(())
    /// ```
    ///
    /// # Errors
    /// If its length is not the product of [`planes_shape`](Self::planes_shape). It is left as it was.
    pub fn write_planes<T: From<u8>>(&self, buffer: &mut [T]) -> Result<(), PlanesLengthError> {
        Position::from(*self).write_planes(buffer)
    }

    /// Fills `mask` with true, or 1, at each legal move's [action index](crate::ActionSpace), and with
    /// false, or 0, elsewhere. It may hold `bool`, any integer type, `f32` or `f64`.
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// let mut mask = [false; 209];
    /// GameState::default().write_legal_mask(&mut mask)?;
    /// assert!(mask[13] && !mask[22]); // e2, and not e3
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If its length is not [`ActionSpace::count`](crate::ActionSpace::count). It is left as it was.
    pub fn write_legal_mask<T: From<bool>>(&self, mask: &mut [T]) -> Result<(), MaskLengthError> {
        Position::from(*self).write_legal_mask(mask)
    }
}

impl Position {
    /// As [`GameState::write_legal_mask`].
    ///
    /// ```
    /// use quoridor::variant::{ActionSpace, Position, Rules};
    ///
    /// let position = Position::new(Rules::PINKO_PALLINO);
    /// let mut mask = vec![false; ActionSpace::new(position.size()).count()];
    /// position.write_legal_mask(&mut mask)?;
    /// assert_eq!(mask.iter().filter(|&&is_legal| is_legal).count(), 205);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If its length is not [`ActionSpace::count`](crate::variant::ActionSpace::count). It is left as it was.
    pub fn write_legal_mask<T: From<bool>>(&self, mask: &mut [T]) -> Result<(), MaskLengthError> {
        self.view(Player::South).write_legal_mask(mask)
    }

    /// The numbers of planes, ranks and files that [`write_planes`](Self::write_planes) fills.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules, Seating};
    ///
    /// assert_eq!(Position::new(Rules::new("13x7".parse()?, Seating::Three)).planes_shape(), [11, 7, 13]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn planes_shape(&self) -> [usize; 3] {
        View::shape(self)
    }

    /// As [`GameState::write_planes`]. A player who has left keeps
    /// their three planes, with no pawn, no walls, and every square cut off.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules};
    ///
    /// let mut planes = [0_u8; 8 * 11 * 11];
    /// Position::new(Rules::PINKO_PALLINO).write_planes(&mut planes)?;
    /// assert_eq!(planes[3 * 121], 20); // South's hand
    /// # Ok::<(), quoridor::PlanesLengthError>(())
    /// ```
    ///
    /// # Errors
    /// If its length is not the product of [`planes_shape`](Self::planes_shape). It is left as it was.
    pub fn write_planes<T: From<u8>>(&self, buffer: &mut [T]) -> Result<(), PlanesLengthError> {
        self.view(Player::South).write_planes(buffer)
    }
}
