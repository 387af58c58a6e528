//! Distances from every square, by a flood from the goal.

use core::fmt;

use crate::bits::{Passages, Shade};
use crate::board::variant::Size;
use crate::board::{Player, Square};
use crate::rulebook::State;

/// In the place of a distance, where there is no path.
pub(crate) const CUT_OFF: u8 = u8::MAX;

/// Gives each square that has a path to the player's goal, with its length.
#[inline]
pub(crate) fn for_each_distance<S: Shade, const FRAME: usize>(
    state: &State<FRAME>,
    passages: Passages<S>,
    player: Player,
    mut visit: impl FnMut(Square, u8),
) {
    let mut front = S::along(state.size(), player.goal());
    let (mut unseen, mut distance) = (!front, 0);
    while !front.is_empty() {
        let next = passages.neighbours(front, state.variant()) & unseen;
        front.iter().for_each(|square| visit(square, distance));
        (front, unseen, distance) = (next, unseen ^ next, distance + 1);
    }
}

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
    by_square: [u8; Square::COUNT],
}

impl DistanceMap {
    /// `None` for a player who is not in the game.
    pub(super) fn new<S: Shade, const FRAME: usize>(
        state: &State<FRAME>,
        passages: Passages<S>,
        player: Player,
    ) -> Option<Self> {
        state.players().contains(player).then(|| {
            let mut by_square = [CUT_OFF; Square::COUNT];
            for_each_distance(state, passages, player, |square, steps| {
                by_square[usize::from(square.code())] = steps
            });
            Self { size: state.size(), by_square }
        })
    }

    /// The steps from `square` to the goal. `None` if it is cut off from the goal, or off the board.
    #[inline]
    #[must_use]
    pub fn get(&self, square: Square) -> Option<u8> {
        Some(self.by_square[usize::from(square.code())]).filter(|&distance| distance != CUT_OFF)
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

pub(super) mod variant {
    use crate::board::Square;

    /// One player's distance to the goal from every square of any board. See
    /// [`Position::distance_map`](crate::variant::Position::distance_map).
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct DistanceMap(pub(in crate::paths) super::DistanceMap);

    impl DistanceMap {
        /// The steps from `square` to the goal. `None` if it is cut off from the goal, or off the board.
        #[inline]
        #[must_use]
        pub fn get(&self, square: Square) -> Option<u8> {
            self.0.get(square)
        }

        /// Every square of the board with its distance, rank by rank from `a1`.
        pub fn iter(&self) -> impl ExactSizeIterator<Item = (Square, Option<u8>)> {
            self.0.iter()
        }
    }
}
