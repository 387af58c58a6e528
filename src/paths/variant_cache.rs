use super::cache::by_position;
use super::routes::{Paths, Routes};
use super::variant::{DistanceMap, ShortestPath, WallDistances};
use super::wall_distances::Table;
use super::{CUT_OFF, DistancesAfter, Race};
use crate::bits::{Framed, Shade, Shade9, Shade11, Shade16, in_frame, map_frame};
use crate::board::{ByPlayer, Move, Player, Square, Wall};
use crate::position::Position;
use crate::rulebook::{IllegalMove, LeaveError};
use crate::sets::variant::WallSet;

/// A position of any game with every player's distance and one shortest path, updated by each move.
///
/// It has the methods of the standard [`PathCache`](crate::PathCache), whose docs say more. It is `Copy`,
/// about 700 bytes, and needs no allocator. Questions about one who is not in the game get `None`, or nothing.
///
/// ```
/// use quoridor::Player;
/// use quoridor::variant::{PathCache, Position, Rules, Seating};
///
/// let mut paths = PathCache::new(&Position::new(Rules::new("13x13".parse()?, Seating::Three)));
/// paths.play("g6h".parse()?)?;
/// paths.leave(Player::West)?;
/// assert_eq!((paths.distance(Player::South), paths.distance(Player::West)), (Some(13), None));
///
/// let after = paths.wall_distances();
/// let walls = paths.position().legal_walls().iter();
/// assert_eq!(walls.filter_map(|wall| after.get(Player::South, wall)).max(), Some(14));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct PathCache {
    position: Position,
    routes: AnyRoutes,
}

/// In the smallest shade that holds the board. The first goes with the narrow frame.
#[derive(Clone, Copy)]
enum AnyRoutes {
    Small(Routes<Shade9>),
    Medium(Routes<Shade11>),
    Large(Routes<Shade16>),
}

/// Evaluates `$body` on the state and the routes, whichever their types.
macro_rules! with_parts {
    ($framed:expr, $any_routes:expr, |$state:ident, $routes:ident| $body:expr) => {
        match ($framed, $any_routes) {
            (Framed::Narrow($state), AnyRoutes::Small($routes)) => $body,
            (Framed::Wide($state), AnyRoutes::Medium($routes)) => $body,
            (Framed::Wide($state), AnyRoutes::Large($routes)) => $body,
            _ => unreachable!("a position keeps its frame"),
        }
    };
}

macro_rules! with_paths {
    ($cache:ident, |$paths:ident| $body:expr) => {
        with_parts!(&$cache.position.0, &$cache.routes, |state, routes| {
            let $paths = Paths { state, routes };
            $body
        })
    };
}

impl PathCache {
    /// Searches once for each player.
    #[must_use]
    pub fn new(position: &Position) -> Self {
        let routes = match &position.0 {
            Framed::Narrow(state) => AnyRoutes::Small(Routes::new(state)),
            Framed::Wide(state) if Shade11::holds(state.size()) => AnyRoutes::Medium(Routes::new(state)),
            Framed::Wide(state) => AnyRoutes::Large(Routes::new(state)),
        };
        Self { position: *position, routes }
    }

    /// The position.
    #[inline]
    #[must_use]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The same, under the name that the standard cache has for it.
    #[inline]
    #[must_use]
    pub const fn state(&self) -> &Position {
        &self.position
    }

    /// As [`Position::play`].
    ///
    /// # Errors
    /// If `mv` is not legal, with the reason. Nothing changes then.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.position.check(mv).map(|()| self.play_unchecked(mv))
    }

    /// As [`Position::play_unchecked`].
    ///
    /// # Panics
    /// In debug builds, if `mv` is not legal.
    pub fn play_unchecked(&mut self, mv: Move) {
        with_parts!(&mut self.position.0, &mut self.routes, |state, routes| routes.play(state, mv));
    }

    /// As [`Position::pass`].
    ///
    /// # Errors
    /// If the game is over.
    #[inline]
    pub fn pass(&mut self) -> Result<(), IllegalMove> {
        self.position.pass()
    }

    /// As [`Position::leave`].
    ///
    /// # Errors
    /// If the game is over or is one of two, or the player is not in it. Nothing changes then.
    pub fn leave(&mut self, player: Player) -> Result<(), LeaveError> {
        with_parts!(&mut self.position.0, &mut self.routes, |state, routes| {
            state.leave(player).map(|()| routes.forget(player))
        })
    }

    /// The steps from a player's pawn to their goal, ignoring other pawns. A lookup.
    #[inline]
    #[must_use]
    pub fn distance(&self, player: Player) -> Option<u8> {
        Some(self.distances()[player]).filter(|&distance| distance != CUT_OFF)
    }

    /// Every player's distance after `mv`, with nothing played.
    #[must_use]
    pub fn distances_after(&self, mv: Move) -> DistancesAfter {
        with_paths!(self, |paths| paths.distances_after(mv))
    }

    /// One shortest path, from the square after the pawn's to the goal. It ignores other pawns. Equal
    /// positions give the same path, however they were reached.
    pub fn path(&self, player: Player) -> ShortestPath {
        with_paths!(self, |paths| ShortestPath::new(paths.walk(player)))
    }

    /// The first square of [`path`](Self::path). A pawn may be standing on it. `None` on the goal.
    #[must_use]
    pub fn next_step(&self, player: Player) -> Option<Square> {
        with_paths!(self, |paths| paths.walk(player).next())
    }

    /// The player's distance from every square. Each call is one flood from the goal.
    #[must_use]
    pub fn distance_map(&self, player: Player) -> Option<DistanceMap> {
        with_paths!(self, |paths| super::DistanceMap::new(paths.state, paths.routes.passages, player))
            .map(DistanceMap)
    }

    /// The legal pawn move that leaves the player to move nearest their goal, jumps included. Of
    /// several that do, the first in order. `None` if their pawn cannot move.
    #[must_use]
    pub fn best_pawn_move(&self) -> Option<Square> {
        with_paths!(self, |paths| paths.best_pawn_move())
    }

    /// The player's distance if `wall` were placed, whoever is to move. `None` if it does not fit or seals anyone in.
    #[must_use]
    pub fn distance_with(&self, player: Player, wall: Wall) -> Option<u8> {
        with_paths!(self, |paths| paths.distance_with(player, wall))
    }

    /// [`distance_with`](Self::distance_with) for every player and every wall at once.
    #[inline]
    #[must_use]
    pub fn wall_distances(&self) -> WallDistances {
        let mut table =
            WallDistances(map_frame!(&self.position.0, |state| Table::new(state, self.distances())));
        self.write_detours(&mut table);
        table
    }

    fn write_detours(&self, table: &mut WallDistances) {
        with_paths!(self, |paths| in_frame!(&mut table.0, |table| paths.write_detours(table)));
    }

    #[inline]
    fn distances(&self) -> ByPlayer<u8> {
        match &self.routes {
            AnyRoutes::Small(Routes { distances, .. })
            | AnyRoutes::Medium(Routes { distances, .. })
            | AnyRoutes::Large(Routes { distances, .. }) => *distances,
        }
    }

    /// The walls that fit, seal nobody in, and cut the player's [`path`](Self::path). No other wall changes
    /// their distance. A wall cuts a diagonal step if it closes the last way round the corner.
    #[must_use]
    pub fn cutting_walls(&self, player: Player) -> WallSet {
        with_paths!(self, |paths| WallSet::of(paths.cutting_walls(player)))
    }

    /// Exactly the walls that fit, seal nobody in, and lengthen the player's path, whoever is to move.
    #[must_use]
    pub fn lengthening_walls(&self, player: Player) -> WallSet {
        with_paths!(self, |paths| WallSet::of(paths.lengthening_walls(player)))
    }

    /// The exact result of a game of two in which neither has a wall left, and otherwise `None`.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::variant::PathCache;
    ///
    /// // South moves first and is as near, but must let North jump.
    /// let race = PathCache::new(&" / / f1 f11 / 0 0 / 1 / 11x11".parse()?).race().unwrap();
    /// assert_eq!((race.winner(), race.plies()), (Some(Player::North), Some(20)));
    /// # Ok::<(), quoridor::ParsePositionError>(())
    /// ```
    #[must_use]
    pub fn race(&self) -> Option<Race> {
        with_paths!(self, |paths| paths.race())
    }

    #[cfg(feature = "bot")]
    pub(super) fn race_lengths(&self, winner: Player, plies: u16) -> super::race_line::Lengths {
        with_paths!(self, |paths| paths.race_lengths(winner, plies))
    }
}

by_position!(Position);
