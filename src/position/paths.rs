//! Distances and shortest paths on any board: a plain flood, where the standard game has a quicker search.

use super::framed::in_frame;
use super::{DistanceMap, Position, ShortestPath};
use crate::board::variant::Size;
use crate::board::{Player, Points};
use crate::paths::PathCache;
use crate::rulebook::{OpenEdges, WideSquares};

impl Position {
    /// The steps from a player's pawn to their goal, ignoring other pawns. `None` for one who is not
    /// in the game. Each call is a search.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::variant::{Position, Rules, Seating};
    ///
    /// let position = Position::new(Rules::new("16x4".parse()?, Seating::Three));
    /// assert_eq!((position.distance(Player::West), position.distance(Player::East)), (Some(15), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn distance(&self, player: Player) -> Option<u8> {
        if let Some(state) = self.to_standard() {
            return state.distance(player);
        }
        let pawn = Points::north_east_corner(self.pawn(player)?);
        self.layers(player).position(|layer| layer.meets(pawn)).map(|distance| distance as u8)
    }

    /// The player's distance from every square. `None` for one who is not in the game.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules};
    /// use quoridor::{Player, Square};
    ///
    /// let map = Position::new(Rules::STANDARD.with_size(13, 13)?).distance_map(Player::South).unwrap();
    /// assert_eq!((map.get(Square::A1), map.get("m13".parse()?)), (Some(12), Some(0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn distance_map(&self, player: Player) -> Option<DistanceMap> {
        self.players().contains(player).then(|| DistanceMap::new(self.size(), self.layers(player)))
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
        match self.to_standard() {
            Some(state) => ShortestPath::standard(PathCache::new(&state).path(player)),
            None => {
                ShortestPath::descending(self.open_edges(), self.distance_map(player), self.pawns()[player])
            }
        }
    }

    fn open_edges(&self) -> OpenEdges {
        in_frame!(&self.0, |state| state.open_edges())
    }

    /// The squares at each distance from the player's goal, from 0 up.
    fn layers(&self, player: Player) -> impl Iterator<Item = WideSquares> {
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

fn goal_squares(size: Size, player: Player) -> WideSquares {
    use crate::board::Direction::{East, North};
    let far_corner = size.far_corner();
    let off_board =
        Points::beyond(far_corner, North).shifted(North) | Points::beyond(far_corner, East).shifted(East);
    let [_, outwards] = player.goal().stopped_by().crosswise().ends();
    Points::line(size.start(player.opposite()), outwards) & !off_board
}
