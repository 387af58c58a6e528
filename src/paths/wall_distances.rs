//! What walls would do to the distances.

use core::fmt;

use super::PathCache;
use super::detours::{Detours, for_each_batch};
use crate::board::{ByOrientation, ByPlayer, Passages, Player, PlayerCount, Points, Wall, WallSet};
use crate::state::Search;

/// Every player's distance after every wall. See [`PathCache::wall_distances`].
#[derive(Clone, PartialEq, Eq)]
pub struct WallDistances {
    placeable: WallSet,
    player_count: PlayerCount,
    by_slot: [ByPlayer<u8>; 128],
}

impl WallDistances {
    /// The player's distance if `wall` were placed, as [`PathCache::distance_with`] gives it. A lookup.
    #[inline]
    #[must_use]
    pub fn get(&self, player: Player, wall: Wall) -> Option<u8> {
        let distance = self.by_slot[Self::slot(wall)][player];
        (self.placeable.contains(wall) && self.player_count.includes(player)).then_some(distance)
    }

    /// The wall's place in the table. One that is off the board shares another's.
    #[inline]
    fn slot(wall: Wall) -> usize {
        // A placeable wall's file and rank are below 8, which leaves a bit of the code free.
        usize::from(wall.square().code() & 0x77 | (wall.orientation() as u8) << 3)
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
    ///
    /// ```
    /// use quoridor::{PathCache, Player};
    ///
    /// let paths = PathCache::default();
    /// assert_eq!(paths.distance_with(Player::South, "e5h".parse()?), Some(9));
    /// assert_eq!(paths.distance_with(Player::South, "a5h".parse()?), Some(8));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    #[inline]
    #[must_use]
    pub fn wall_distances(&self) -> WallDistances {
        let mut table = WallDistances {
            placeable: self.state.placeable_walls(),
            player_count: self.state.player_count(),
            by_slot: [self.distances; 128],
        };
        self.write_detours(&mut table);
        table
    }

    fn write_detours(&self, table: &mut WallDistances) {
        for &player in self.state.players() {
            // To lengthen the path a wall must cut every shortest one. Few that cut these two do not.
            let other_path = Search::new(&self.state, self.passages, player).other_path();
            let suspects = self.passages.cutting_all([self.paths[player], other_path]);
            for_each_batch(suspects & table.placeable, |walls| {
                for (wall, distance) in walls.into_iter().zip(Detours::new(self, player, walls).distances()) {
                    table.by_slot[WallDistances::slot(wall)][player] = distance;
                }
            });
        }
    }

    /// Exactly the walls that fit, seal nobody in, and lengthen the player's path, whoever is to move.
    ///
    /// ```
    /// use quoridor::{PathCache, Player};
    ///
    /// let paths = PathCache::new(&" / / e8 a9 / 10 10 / 2".parse()?);
    /// assert_eq!(format!("{:?}", paths.lengthening_walls(Player::South)), "{d8h, e8h}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn lengthening_walls(&self, player: Player) -> WallSet {
        // These searches are short, so a second path would cost more than it saved.
        let suspects = self.passages.cutting_all([self.paths[player]]);
        let mut centres = ByOrientation::<Points>::default();
        for_each_batch(suspects & self.state.placeable_walls(), |walls| {
            for (wall, is_longer) in walls.into_iter().zip(Detours::new(self, player, walls).are_longer()) {
                centres[wall.orientation()] |= wall.centre().only_if(is_longer);
            }
        });
        WallSet::from_fn(|orientation| centres[orientation])
    }
}
