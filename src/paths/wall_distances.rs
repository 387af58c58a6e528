//! What walls would do to the distances.

use core::fmt;

use super::detours::Detours;
use super::{PathCache, ShortestPath};
use crate::board::{ByOrientation, ByPlayer, Passages, Player, PlayerCount, Points, Squares, Wall, WallSet};
use crate::state::Search;

/// Every player's distance after every wall. See [`PathCache::wall_distances`].
#[derive(Clone, PartialEq, Eq)]
pub struct WallDistances {
    placeable: WallSet,
    player_count: PlayerCount,
    by_centre: ByOrientation<[ByPlayer<u8>; 64]>,
}

impl WallDistances {
    /// The player's distance if `wall` were placed, as [`PathCache::distance_with`] gives it. A lookup.
    #[inline]
    #[must_use]
    pub fn get(&self, player: Player, wall: Wall) -> Option<u8> {
        let distance = self.by_centre[wall.orientation()][Self::slot(wall)][player];
        (self.placeable.contains(wall) && self.player_count.includes(player)).then_some(distance)
    }

    #[inline]
    fn slot(wall: Wall) -> usize {
        let (file, rank) = wall.square().coords();
        usize::from(rank % 8 * 8 + file % 8)
    }
}

impl fmt::Debug for WallDistances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let distances = |wall| Player::ALL.map(|player| self.get(player, wall));
        f.debug_map().entries(self.placeable.iter().map(|wall| (wall, distances(wall)))).finish()
    }
}

impl PathCache {
    /// The player's distance if `wall` were placed. `None` if it does not fit or seals anyone in.
    ///
    /// Whose turn it is, and what is in hand, play no part. To ask about many walls, use
    /// [`wall_distances`](Self::wall_distances).
    #[inline]
    #[must_use]
    pub fn distance_with(&self, player: Player, wall: Wall) -> Option<u8> {
        let distance = self.distance(player).filter(|_| self.state.is_placeable(wall))?;
        let is_cut = Passages::closed_by(wall).join_any(self.paths[player]);
        Some(if is_cut { self.detour(player, wall) } else { distance })
    }

    fn detour(&self, player: Player, wall: Wall) -> u8 {
        Search::new(&self.state, self.passages.without(Passages::closed_by(wall)), player).distance()
    }

    /// [`distance_with`](Self::distance_with) for every player and every wall at once.
    ///
    /// ```
    /// use quoridor::{PathCache, Player};
    ///
    /// let paths = PathCache::new(&" / / c2 g8 / 10 10 / 1".parse()?);
    /// let after = paths.wall_distances();
    /// let wall = "c2h".parse()?;
    /// assert_eq!((after.get(Player::South, wall), after.get(Player::North, wall)), (Some(8), Some(7)));
    ///
    /// let worst = paths.state().legal_walls().iter().max_by_key(|&wall| after.get(Player::North, wall));
    /// assert_eq!(worst, Some("g7h".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn wall_distances(&self) -> WallDistances {
        let placeable = self.state.placeable_walls();
        let player_count = self.state.player_count();
        let mut by_centre = ByOrientation([[self.distances; 64]; 2]);
        for &player in player_count.players() {
            self.for_each_detour(player, placeable, |wall, distance| {
                by_centre[wall.orientation()][WallDistances::slot(wall)][player] = distance;
            });
        }
        WallDistances { placeable, player_count, by_centre }
    }

    /// Exactly the walls that fit, seal nobody in, and lengthen the player's path, whoever is to move.
    #[must_use]
    pub fn lengthening_walls(&self, player: Player) -> WallSet {
        let mut walls = WallSet::EMPTY;
        if let Some(now) = self.distance(player) {
            self.for_each_detour(player, self.state.placeable_walls(), |wall, distance| {
                if distance > now {
                    walls.insert(wall);
                }
            });
        }
        walls
    }

    /// Gives the distance with each of `walls` that may lengthen the player's path.
    #[inline(always)]
    fn for_each_detour(&self, player: Player, walls: WallSet, mut visit: impl FnMut(Wall, u8)) {
        // To lengthen the path a wall must cut every shortest one. Few that cut these two do not.
        let other_path = Search::new(&self.state, self.passages, player).other_path();
        let suspects = walls & self.cutting(player, self.paths[player]) & self.cutting(player, other_path);
        let pawn = Squares::only(self.state.pawn_unchecked(player));
        let goal = Squares::along(self.state.size(), player.goal());
        let mut suspects = suspects.iter();
        while suspects.len() > 0 {
            let mut detours = Detours::NONE;
            for (lane, wall) in (0..Detours::LANES).zip(suspects.clone()) {
                detours.set(lane, self.passages.without(Passages::closed_by(wall)), pawn, goal);
            }
            detours
                .distances()
                .into_iter()
                .zip(&mut suspects)
                .for_each(|(distance, wall)| visit(wall, distance));
        }
    }

    fn cutting(&self, player: Player, path: Squares) -> WallSet {
        let mut from = self.state.pawn_unchecked(player);
        let mut cutting = WallSet::EMPTY;
        for to in ShortestPath::new(self.passages, from, path) {
            if let Some(side) = from.direction_to(to) {
                cutting = cutting | WallSet::with_centres(side.stopped_by(), Points::corners(from, side));
            }
            from = to;
        }
        cutting
    }
}
