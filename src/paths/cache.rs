use super::routes::{Paths, Routes};
use super::wall_distances::Table;
use super::{DistanceMap, DistancesAfter, Race, ShortestPath, WallDistances};
use crate::bits::{NARROW, Shade9};
use crate::board::{Move, Player, Square, Wall};
use crate::position::GameState;
use crate::rulebook::IllegalMove;
use crate::sets::WallSet;

/// A position with every player's distance and one shortest path, updated by each move.
///
/// A player is searched for again only when a wall cuts their path or their pawn leaves it. The
/// cache owns its position, so it cannot go stale, and it is `Copy`: to undo, keep the old value.
/// Questions about West or East in a game of two get `None`, or nothing. Caches of equal positions are equal.
///
/// ```
/// use quoridor::{GameState, PathCache, Player, Square, Wall};
///
/// let mut paths = PathCache::new(&GameState::default());
/// paths.play("e2".parse()?)?;
/// assert_eq!(paths.distance(Player::South), Some(7));
/// assert_eq!(paths.next_step(Player::North), Some(Square::E8));
/// assert_eq!(paths.distance_with(Player::South, Wall::horizontal(Square::E5)), Some(8));
/// assert_eq!(paths.lengthening_walls(Player::South).len(), 14);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct PathCache {
    state: GameState,
    routes: Routes<Shade9>,
}

impl PathCache {
    /// Searches once for each player.
    ///
    /// ```
    /// use quoridor::{GameState, PathCache, Player};
    ///
    /// let state: GameState = " / / e4 e9 / 10 10 / 2".parse()?;
    /// let paths = PathCache::new(&state);
    /// assert_eq!((paths.state(), paths.distance(Player::South)), (&state, Some(5)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn new(state: &GameState) -> Self {
        Self { state: *state, routes: Routes::new(&state.0) }
    }

    #[inline(always)]
    fn paths(&self) -> Paths<'_, Shade9, NARROW> {
        Paths { state: &self.state.0, routes: &self.routes }
    }

    /// The position.
    #[inline]
    #[must_use]
    pub const fn state(&self) -> &GameState {
        &self.state
    }

    /// As [`GameState::play`].
    ///
    /// ```
    /// use quoridor::{PathCache, Player};
    ///
    /// let mut paths = PathCache::default();
    /// paths.play("e5h".parse()?)?;
    /// assert_eq!((paths.distance(Player::South), paths.distance(Player::North)), (Some(9), Some(9)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `mv` is not legal, with the reason. Nothing changes then.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.state.check(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// As [`GameState::play_unchecked`].
    ///
    /// ```
    /// use quoridor::{PathCache, Player};
    ///
    /// let paths = PathCache::default();
    /// let distances = paths.state().pawn_moves().iter().map(|to| {
    ///     let mut next = paths;
    ///     next.play_unchecked(to.into());
    ///     next.distance(Player::South)
    /// });
    /// assert!(distances.eq([Some(8), Some(8), Some(7)]));
    /// ```
    ///
    /// # Panics
    /// In debug builds, if `mv` is not legal.
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        self.routes.play(&mut self.state.0, mv);
    }

    /// As [`GameState::pass`].
    ///
    /// # Errors
    /// If the game is over.
    #[inline]
    pub fn pass(&mut self) -> Result<(), IllegalMove> {
        self.state.pass()
    }

    /// The steps from a player's pawn to their goal, ignoring other pawns. A lookup.
    ///
    /// ```
    /// use quoridor::{PathCache, Player};
    ///
    /// let paths = PathCache::default();
    /// assert_eq!((paths.distance(Player::North), paths.distance(Player::East)), (Some(8), None));
    /// ```
    #[inline]
    #[must_use]
    pub fn distance(&self, player: Player) -> Option<u8> {
        self.paths().distance(player)
    }

    /// Every player's distance after `mv`, with nothing played. At the leaves of a search, it is several
    /// times quicker than playing.
    ///
    /// ```
    /// use quoridor::{PathCache, Player};
    ///
    /// let paths = PathCache::default();
    /// let after = paths.distances_after("e2".parse()?);
    /// assert_eq!((after.get(Player::South), after.get(Player::North)), (Some(7), Some(8)));
    /// assert_eq!(paths.distances_after("e3".parse()?).get(Player::South), None); // not legal
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn distances_after(&self, mv: Move) -> DistancesAfter {
        self.paths().distances_after(mv)
    }

    /// One shortest path, from the square after the pawn's to the goal. It ignores other pawns.
    ///
    /// Equal positions give the same path, however they were reached.
    ///
    /// ```
    /// use quoridor::{PathCache, Player, Square};
    ///
    /// let paths = PathCache::new(&"e7 / / e7 a9 / 10 9 / 1".parse()?);
    /// assert!(paths.path(Player::South).eq([Square::D7, Square::D8, Square::D9]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn path(&self, player: Player) -> ShortestPath {
        ShortestPath(self.paths().walk(player))
    }

    /// The first square of [`path`](Self::path). A pawn may be standing on it. `None` on the goal.
    ///
    /// ```
    /// use quoridor::{PathCache, Player, Square};
    ///
    /// let paths = PathCache::new(&"e1 / / e1 e9 / 10 9 / 1".parse()?);
    /// assert_eq!(paths.next_step(Player::South), Some(Square::D1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn next_step(&self, player: Player) -> Option<Square> {
        self.path(player).next()
    }

    /// The player's distance from every square. Each call is one flood from the goal.
    ///
    /// ```
    /// use quoridor::{PathCache, Player};
    ///
    /// let map = PathCache::default().distance_map(Player::North).unwrap();
    /// assert_eq!(map.iter().filter(|&(_, distance)| distance == Some(0)).count(), 9);
    /// ```
    #[must_use]
    pub fn distance_map(&self, player: Player) -> Option<DistanceMap> {
        DistanceMap::new(&self.state.0, self.routes.passages, player)
    }

    /// The legal pawn move that leaves the player to move nearest their goal, jumps included. Of
    /// several that do, the first in order. `None` if their pawn cannot move.
    ///
    /// ```
    /// use quoridor::{PathCache, Square};
    ///
    /// let paths = PathCache::new(&" / / e4 e5 / 10 10 / 1".parse()?);
    /// assert_eq!(paths.best_pawn_move(), Some(Square::E6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn best_pawn_move(&self) -> Option<Square> {
        self.paths().best_pawn_move()
    }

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
        self.paths().distance_with(player, wall)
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
        let mut table = WallDistances(Table::new(&self.state.0, self.routes.distances));
        self.write_detours(&mut table);
        table
    }

    fn write_detours(&self, table: &mut WallDistances) {
        self.paths().write_detours(&mut table.0);
    }

    /// The walls that fit, seal nobody in, and lie across the player's [`path`](Self::path). No other
    /// wall changes their distance.
    ///
    /// ```
    /// use quoridor::{PathCache, Player};
    ///
    /// let paths = PathCache::new(&"e7 / / e7 a9 / 10 9 / 1".parse()?);
    /// assert_eq!(format!("{:?}", paths.cutting_walls(Player::South)), "{c7h, c8h, d8h, d6v, d7v}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn cutting_walls(&self, player: Player) -> WallSet {
        WallSet(self.paths().cutting_walls(player))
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
        WallSet(self.paths().lengthening_walls(player))
    }

    /// The exact result of a game of two in which neither has a wall left, and otherwise `None`.
    ///
    /// Comparing distances is not enough: a jump gains a step, and a pawn can stand in the way. This
    /// solves every placing of the two pawns, which takes about 10 microseconds.
    ///
    /// ```
    /// use quoridor::{PathCache, Player};
    ///
    /// // South moves first and is as near, but must let North jump.
    /// let race = PathCache::new(&" / / e1 e9 / 0 0 / 1".parse()?).race().unwrap();
    /// assert_eq!((race.winner(), race.plies()), (Some(Player::North), Some(16)));
    /// assert_eq!(PathCache::default().race(), None);
    /// # Ok::<(), quoridor::ParsePositionError>(())
    /// ```
    #[must_use]
    pub fn race(&self) -> Option<Race> {
        self.paths().race()
    }
}

/// The traits that a cache takes from its position, since the paths follow from that.
macro_rules! by_position {
    ($position:ty) => {
        impl Default for PathCache {
            fn default() -> Self {
                Self::new(&<$position>::default())
            }
        }

        impl From<$position> for PathCache {
            fn from(position: $position) -> Self {
                Self::new(&position)
            }
        }

        $crate::board::compared_by!([] PathCache: |cache| cache.state());

        impl core::fmt::Debug for PathCache {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_tuple("PathCache").field(self.state()).finish()
            }
        }
    };
}

pub(super) use by_position;

by_position!(GameState);
