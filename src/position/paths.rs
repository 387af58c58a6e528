//! Distances and shortest paths on any board: a plain flood, where the standard game has a quicker search.

use core::fmt;
use core::iter::FusedIterator;

use super::Position;
use super::framed::Framed;
use crate::board::variant::Size;
use crate::board::{Player, Points, Square, WIDE};
use crate::paths::{self, PathCache};
use crate::rulebook::OpenEdges;

/// Squares of any board, each as the point at its north-east corner.
type Squares = Points<WIDE>;

impl Position {
    /// The steps from a player's pawn to their goal, ignoring other pawns. `None` for one who is not
    /// in the game. Each call is a search.
    #[must_use]
    pub fn distance(&self, player: Player) -> Option<u8> {
        if let Some(state) = self.to_standard() {
            return state.distance(player);
        }
        let pawn = Points::north_east_corner(self.pawn(player)?);
        self.layers(player).position(|layer| layer.meets(pawn)).map(|distance| distance as u8)
    }

    /// The player's distance from every square. `None` for one who is not in the game.
    #[must_use]
    pub fn distance_map(&self, player: Player) -> Option<DistanceMap> {
        self.pawn(player)?;
        let mut by_square = [DistanceMap::CUT_OFF; Square::COUNT];
        for (layer, distance) in self.layers(player).zip(0..u8::MAX) {
            for square in layer.in_order() {
                by_square[usize::from(square.code())] = distance;
            }
        }
        Some(DistanceMap { size: self.size(), by_square })
    }

    /// One shortest path, from the square after the pawn's to the goal. It ignores other pawns, and
    /// is empty for one who is not in the game. In a standard game it is [`PathCache::path`].
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::variant::Position;
    ///
    /// let position: Position = "a1 / / b1 a3 / 0 0 / 1 / 3x3 / pinko-pallino".parse()?;
    /// assert_eq!(format!("{:?}", position.path(Player::South)), "[c2, c3]");
    /// # Ok::<(), quoridor::ParsePositionError>(())
    /// ```
    pub fn path(&self, player: Player) -> ShortestPath {
        ShortestPath(match self.to_standard() {
            Some(state) => Framed::Narrow(PathCache::new(&state).path(player)),
            None => Framed::Wide(Descent {
                edges: self.open_edges(),
                distances: self.distance_map(player),
                here: self.pawns()[player],
            }),
        })
    }

    fn open_edges(&self) -> OpenEdges {
        in_frame!(&self.0, |state| state.open_edges())
    }

    /// The squares at each distance from the player's goal, from 0 up.
    fn layers(&self, player: Player) -> impl Iterator<Item = Squares> {
        let edges = self.open_edges();
        let goal = goal_squares(self.size(), player);
        let mut seen = goal;
        core::iter::successors(Some(goal), move |&layer| {
            let next = edges.next_to(layer) & !seen;
            seen |= next;
            (!next.is_empty()).then_some(next)
        })
    }
}

fn goal_squares(size: Size, player: Player) -> Squares {
    use crate::board::Direction::{East, North};
    let far_corner = size.far_corner();
    let off_board =
        Points::beyond(far_corner, North).shifted(North) | Points::beyond(far_corner, East).shifted(East);
    let [_, outwards] = player.goal().stopped_by().crosswise().ends();
    Points::line(size.start(player.opposite()), outwards) & !off_board
}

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

/// The squares of a shortest path on any board, in walking order. See [`Position::path`].
#[derive(Clone)]
#[must_use]
pub struct ShortestPath(Framed<paths::ShortestPath, Descent>);

/// A walk down a distance map.
#[derive(Clone)]
struct Descent {
    edges: OpenEdges,
    distances: Option<DistanceMap>,
    here: Square,
}

impl Iterator for Descent {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let distances = self.distances.as_ref()?;
        let nearer = distances.get(self.here)?.checked_sub(1)?;
        let around = self.edges.next_to(Points::north_east_corner(self.here));
        let downhill = around.in_order().filter(|&next| distances.get(next) == Some(nearer));
        // Straight rather than diagonal, where both are as short.
        self.here = downhill.min_by_key(|&next| self.here.steps_to(next))?;
        Some(self.here)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len =
            self.distances.as_ref().and_then(|distances| distances.get(self.here)).map_or(0, usize::from);
        (len, Some(len))
    }
}

impl Iterator for ShortestPath {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        in_frame!(&mut self.0, |path| path.next())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        in_frame!(&self.0, |path| path.size_hint())
    }
}

impl ExactSizeIterator for ShortestPath {}
impl FusedIterator for ShortestPath {}

impl fmt::Debug for ShortestPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
