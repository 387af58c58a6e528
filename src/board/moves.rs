use super::{Square, Wall};

/// One turn. There is no pass: a player of three or four who cannot move is skipped.
///
/// Moves sort in the order of a [`MoveSet`](crate::MoveSet).
///
/// ```
/// use quoridor::{Move, Square, Wall};
///
/// assert_eq!("e2".parse(), Ok(Move::Pawn(Square::E2)));
/// assert_eq!(Move::Wall(Wall::vertical(Square::E3)).to_string(), "e3v");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Step or jump to this square.
    Pawn(Square),
    /// Place this wall.
    Wall(Wall),
}

impl From<Square> for Move {
    #[inline]
    fn from(square: Square) -> Self {
        Self::Pawn(square)
    }
}

impl From<Wall> for Move {
    #[inline]
    fn from(wall: Wall) -> Self {
        Self::Wall(wall)
    }
}
