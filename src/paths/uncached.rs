//! Distances and paths asked of a position, each by a search of its own.

use super::routes::distance_from;
use super::variant::{DistanceMap, PathCache, ShortestPath};
use crate::bits::{Framed, NARROW, Shade, Shade9, Shade11, Shade16, WIDE};
use crate::board::Player;
use crate::board::variant::Variant;
use crate::position::{GameState, Position};
use crate::rulebook::State;

#[inline]
fn distance<S: Shade, const FRAME: usize>(state: &State<FRAME>, player: Player) -> Option<u8> {
    Some(distance_from(state, state.passages::<S>(), player, state.pawn(player)?))
}

impl GameState {
    /// The steps from a player's pawn to their goal, ignoring other pawns. `None` for West and East
    /// in a game of two.
    ///
    /// Each call is a search. [`PathCache`](crate::PathCache) keeps the answers from move to move.
    ///
    /// ```
    /// use quoridor::{GameState, Player};
    ///
    /// let state = GameState::default().after("e5h".parse()?)?;
    /// assert_eq!((state.distance(Player::South), state.distance(Player::West)), (Some(9), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn distance(&self, player: Player) -> Option<u8> {
        distance::<Shade9, NARROW>(&self.0, player)
    }
}

impl Position {
    /// The steps from a player's pawn to their goal, ignoring other pawns. `None` for one who is not
    /// in the game. Each call is a search: a [`PathCache`] keeps the answers.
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
        match &self.0 {
            Framed::Narrow(state) => distance::<Shade9, NARROW>(state, player),
            Framed::Wide(state) if self.variant() != Variant::Quoridor && Shade11::holds(self.size()) => {
                distance::<Shade11, WIDE>(state, player)
            }
            // `Shade16`'s edges are so quick to build that it beats `Shade11` for one straight search.
            Framed::Wide(state) => distance::<Shade16, WIDE>(state, player),
        }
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
        match &self.0 {
            Framed::Narrow(state) => super::DistanceMap::new(state, state.passages::<Shade9>(), player),
            Framed::Wide(state) => super::DistanceMap::new(state, state.passages::<Shade16>(), player),
        }
        .map(DistanceMap)
    }

    /// One shortest path, from the square after the pawn's to the goal. It ignores other pawns, and
    /// is empty for one who is not in the game. It is [`PathCache::path`].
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
        PathCache::new(self).path(player)
    }
}
