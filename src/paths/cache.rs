use core::fmt;
use core::hint::select_unpredictable;

use super::{DistanceMap, ShortestPath};
use crate::board::{ByPlayer, Move, Passages, Player, PlayerCount, PlayerSet, Square, Squares, Wall};
use crate::rulebook::IllegalMove;
use crate::state::{GameState, Search};

/// A position with every player's distance and one shortest path, updated by each move.
///
/// A player is searched for again only when a wall cuts their path or their pawn leaves it. The
/// cache owns its position, so it cannot go stale, and it is `Copy`: to undo, keep the old value.
/// Questions about West or East in a game of two get `None`, or nothing.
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
    pub(super) state: GameState,
    pub(super) passages: Passages,
    /// The squares of each path. Two that an open edge joins are consecutive, or it would not be shortest.
    pub(super) paths: ByPlayer<Squares>,
    pub(super) distances: ByPlayer<u8>,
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
        let passages = Passages::new(state.size(), state.walls());
        let mut cache =
            Self { state: *state, passages, paths: ByPlayer::default(), distances: ByPlayer::default() };
        cache.search_each(PlayerSet::of(state.players()));
        cache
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
        let to_search = match mv {
            Move::Pawn(to) => self.follow_pawn(to),
            Move::Wall(wall) => self.follow_wall(wall),
        };
        self.state.play_unchecked(mv);
        if to_search.is_empty() {
            return;
        }
        if to_search.contains(Player::West) || to_search.contains(Player::East) {
            return self.search_each(to_search);
        }
        // Compiled for each of the two, with no call, since most games have only them.
        if to_search.contains(Player::South) {
            self.search(Player::South);
        }
        if to_search.contains(Player::North) {
            self.search(Player::North);
        }
    }

    /// As [`GameState::pass`].
    ///
    /// # Errors
    /// If the game is over.
    #[inline]
    pub fn pass(&mut self) -> Result<(), IllegalMove> {
        self.state.pass()
    }

    /// Takes a step along the mover's path. If the move is not that step, the path is spoilt, and
    /// it gives the mover.
    #[inline(always)]
    fn follow_pawn(&mut self, to: Square) -> PlayerSet {
        let player = self.state.turn();
        let from = Squares::only(self.state.pawn_unchecked(player));
        let leaves_the_path = !(self.passages.next_to(from) & self.paths[player]).contains(to);
        self.paths[player] = self.paths[player] ^ from;
        self.distances[player] = self.distances[player].wrapping_sub(1);
        if leaves_the_path { PlayerSet::of(&[player]) } else { PlayerSet::default() }
    }

    /// Closes the wall's edges. Gives those whose path it cuts.
    #[inline(always)]
    fn follow_wall(&mut self, wall: Wall) -> PlayerSet {
        let closed = Passages::closed_by(wall);
        self.passages = self.passages.without(closed);
        let mut cut = match self.state.player_count() {
            PlayerCount::Two => const { PlayerSet::of(PlayerCount::Two.players()) },
            PlayerCount::Four => const { PlayerSet::of(PlayerCount::Four.players()) },
        };
        self.state.player_count().for_each(
            #[inline(always)]
            |player| {
                cut = select_unpredictable(closed.join_any(self.paths[player]), cut, cut.without(player))
            },
        );
        cut
    }

    fn search_each(&mut self, players: PlayerSet) {
        players.iter().for_each(|player| self.search(player));
    }

    #[inline(always)]
    fn search(&mut self, player: Player) {
        let search = Search::new(&self.state, self.passages, player);
        self.distances[player] = search.distance();
        self.paths[player] = search.path();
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
        self.state.player_count().includes(player).then(|| self.distances[player])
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
        ShortestPath::new(self.passages, self.state.pawn_unchecked(player), self.paths[player])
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
        let plays = self.state.player_count().includes(player);
        plays.then(|| DistanceMap::new(self.state.size(), self.passages, player))
    }
}

impl Default for PathCache {
    fn default() -> Self {
        Self::new(&GameState::default())
    }
}

impl From<GameState> for PathCache {
    fn from(state: GameState) -> Self {
        Self::new(&state)
    }
}

/// By position: the paths follow from it.
impl PartialEq for PathCache {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl Eq for PathCache {}

impl core::hash::Hash for PathCache {
    fn hash<H: core::hash::Hasher>(&self, hasher: &mut H) {
        self.state.hash(hasher);
    }
}

impl fmt::Debug for PathCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PathCache").field(&self.state).finish()
    }
}
