use core::fmt;

use crate::board::Square;
use crate::board::variant::Size;
use crate::rulebook::WideSquares;

/// One player's distance to the goal from every square of any board.
///
/// ```
/// use quoridor::variant::{Position, Rules};
/// use quoridor::{Player, Square};
///
/// let map = Position::new(Rules::PINKO_PALLINO).distance_map(Player::South).unwrap();
/// assert_eq!(map.get(Square::A2), Some(9));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DistanceMap {
    size: Size,
    by_square: [u8; Square::COUNT],
}

impl DistanceMap {
    const CUT_OFF: u8 = u8::MAX;

    /// From the squares at each distance, from 0 up.
    pub(super) fn new(size: Size, layers: impl Iterator<Item = WideSquares>) -> Self {
        let mut by_square = [Self::CUT_OFF; Square::COUNT];
        for (layer, distance) in layers.zip(0..Self::CUT_OFF) {
            for square in layer.in_order() {
                by_square[usize::from(square.code())] = distance;
            }
        }
        Self { size, by_square }
    }

    /// The steps from `square` to the goal. `None` if it is cut off from the goal, or off the board.
    #[inline]
    #[must_use]
    pub fn get(&self, square: Square) -> Option<u8> {
        Some(self.by_square[usize::from(square.code())]).filter(|&distance| distance != Self::CUT_OFF)
    }

    /// Every square of the board with its distance, rank by rank from `a1`.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Square, Option<u8>)> {
        self.size.squares().map(|square| (square, self.get(square)))
    }
}

impl fmt::Debug for DistanceMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
