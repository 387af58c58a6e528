use core::fmt;

use super::grid::Grid;
use crate::board::{Passages, Player, Size, Square, Squares};

/// One player's distance to the goal from every square.
///
/// ```
/// use quoridor::{PathCache, Player, Square};
///
/// let paths = PathCache::new(&"a2 / b1 / e1 e9 / 9 9 / 1".parse()?);
/// let map = paths.distance_map(Player::South).unwrap();
/// assert_eq!(map.get(Square::C1), Some(8));
/// assert_eq!(map.get(Square::A1), None); // walled off from rank 9
/// # Ok::<(), quoridor::ParsePositionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DistanceMap {
    size: Size,
    distances: Grid<u8>,
}

impl DistanceMap {
    const CUT_OFF: u8 = u8::MAX;

    pub(super) fn new(size: Size, passages: Passages, player: Player) -> Self {
        let mut distances = Grid::filled(Self::CUT_OFF);
        let mut front = Squares::along(size, player.goal());
        let mut unseen = !front;
        let mut distance = 0;
        while !front.is_empty() {
            let next = passages.next_to(front) & unseen;
            front.iter().for_each(|square| distances[square] = distance);
            (front, unseen, distance) = (next, unseen ^ next, distance + 1);
        }
        Self { size, distances }
    }

    /// The steps from `square` to the goal. `None` if it is cut off from the goal, or off the board.
    #[inline]
    #[must_use]
    pub fn get(&self, square: Square) -> Option<u8> {
        let distance = self.size.contains(square).then(|| self.distances[square]);
        distance.filter(|&distance| distance != Self::CUT_OFF)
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
