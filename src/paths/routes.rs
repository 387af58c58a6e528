//! What a cache keeps beside its position, and how each move changes it.

use core::hint::select_unpredictable;

use super::diagonal::{self, WeakPoints};
use super::distance_map::CUT_OFF;
use super::search::{self, Search};
use super::shortest_path::Walk;
use crate::bits::{NARROW, Passages, Shade, Squares, Walls};
use crate::board::variant::{Seating, Variant};
use crate::board::{ByPlayer, Move, Player, PlayerSet, Square, Wall};
use crate::rulebook::State;

/// Each player's distance and one shortest path. One who is not in the game is cut off, with no path.
#[derive(Clone, Copy)]
pub(super) struct Routes<S> {
    pub passages: Passages<S>,
    /// The squares of each path. A set is enough to give their order: on a shortest path, only consecutive
    /// squares are a step apart.
    pub paths: ByPlayer<Squares<S>>,
    pub distances: ByPlayer<u8>,
}

impl<S: Shade> Routes<S> {
    pub fn new<const FRAME: usize>(state: &State<FRAME>) -> Self {
        let (paths, distances) = (ByPlayer([Squares::EMPTY; 4]), ByPlayer([CUT_OFF; 4]));
        let mut routes = Self { passages: state.passages(), paths, distances };
        routes.search_each(state, state.players());
        routes
    }

    /// Plays a legal move, and follows it.
    #[inline(always)]
    pub fn play<const FRAME: usize>(&mut self, state: &mut State<FRAME>, mv: Move) {
        let to_search = match mv {
            Move::Pawn(to) => self.follow_pawn(state, to),
            Move::Wall(wall) => self.follow_wall(state, wall),
        };
        if FRAME == NARROW {
            state.play_unchecked(mv)
        } else {
            state.play_out_of_line(mv)
        }
        if to_search.is_empty() {
            return;
        }
        if to_search.contains(Player::West) || to_search.contains(Player::East) {
            return self.search_each(state, to_search);
        }
        // Compiled for each of the two, with no call, since most games have only them.
        if to_search.contains(Player::South) {
            self.search(state, Player::South);
        }
        if to_search.contains(Player::North) {
            self.search(state, Player::North);
        }
    }

    /// For a player who has left.
    pub fn forget(&mut self, player: Player) {
        (self.paths[player], self.distances[player]) = (Squares::EMPTY, CUT_OFF);
    }

    /// Drops the first square of the mover's path. Returns who needs a new search: the mover, if they have left
    /// the path.
    #[inline(always)]
    fn follow_pawn<const FRAME: usize>(&mut self, state: &State<FRAME>, to: Square) -> PlayerSet {
        let (player, paths) = (state.turn(), Paths { state, routes: self });
        let (from, is_next_step) = (paths.pawn(player), paths.is_next_step(player, to));
        self.paths[player] ^= from;
        self.distances[player] = self.distances[player].wrapping_sub(1);
        if is_next_step { PlayerSet::default() } else { PlayerSet::of(&[player]) }
    }

    /// Closes the wall's edges. Returns the players whose path it cuts.
    #[inline(always)]
    fn follow_wall<const FRAME: usize>(&mut self, state: &State<FRAME>, wall: Wall) -> PlayerSet {
        let paths = Paths { state, routes: self };
        let mut cut = match state.seating() {
            Seating::Two => const { Seating::Two.everyone() },
            _ => const { Seating::Four.everyone() },
        };
        state.seating().for_each_unrolled(
            #[inline(always)]
            |player| cut = select_unpredictable(paths.is_cut(player, wall), cut, cut.without(player)),
        );
        self.passages = self.passages.with_wall(wall);
        cut
    }

    fn search_each<const FRAME: usize>(&mut self, state: &State<FRAME>, players: PlayerSet) {
        players.iter().for_each(|player| self.search(state, player));
    }

    #[inline(always)]
    fn search<const FRAME: usize>(&mut self, state: &State<FRAME>, player: Player) {
        let (pawn, goal) = (S::only(state.pawns()[player]), S::along(state.size(), player.goal()));
        (self.distances[player], self.paths[player]) = match state.variant() {
            Variant::Quoridor => {
                let search = Search::new(self.passages, pawn, goal);
                (search.distance(), search.path())
            }
            Variant::PinkoPallino => diagonal::route(self.passages, pawn, goal),
        };
    }
}

/// The steps from `from` to the player's goal through `passages`, or [`CUT_OFF`].
#[inline(always)]
pub(super) fn distance_from<S: Shade, const FRAME: usize>(
    state: &State<FRAME>,
    passages: Passages<S>,
    player: Player,
    from: Square,
) -> u8 {
    let (pawn, goal) = (S::only(from), S::along(state.size(), player.goal()));
    match state.variant() {
        Variant::Quoridor => search::distance(passages, pawn, goal),
        Variant::PinkoPallino => diagonal::distance(passages, pawn, goal),
    }
    .unwrap_or(CUT_OFF)
}

/// A position and its routes. Every question to a cache is answered by one of these.
#[derive(Clone, Copy)]
pub(super) struct Paths<'a, S, const FRAME: usize> {
    pub state: &'a State<FRAME>,
    pub routes: &'a Routes<S>,
}

impl<S: Shade, const FRAME: usize> Paths<'_, S, FRAME> {
    #[inline(always)]
    pub fn pawn(self, player: Player) -> Squares<S> {
        S::only(self.state.pawns()[player])
    }

    #[inline(always)]
    pub fn goal(self, player: Player) -> Squares<S> {
        S::along(self.state.size(), player.goal())
    }

    #[inline(always)]
    pub fn neighbours(self, squares: Squares<S>) -> Squares<S> {
        self.routes.passages.neighbours(squares, self.state.variant())
    }

    #[inline(always)]
    pub fn distance(self, player: Player) -> Option<u8> {
        self.state.players().contains(player).then(|| self.routes.distances[player])
    }

    #[inline]
    pub fn walk(self, player: Player) -> Walk<S> {
        let (here, steps) = (self.pawn(player), self.distance(player).unwrap_or(0));
        let ahead = self.routes.paths[player] & !here;
        Walk { passages: self.routes.passages, variant: self.state.variant(), here, ahead, steps }
    }

    #[inline(always)]
    pub fn is_next_step(self, player: Player, to: Square) -> bool {
        (self.neighbours(self.pawn(player)) & self.routes.paths[player]).contains(to)
    }

    /// Whether a wall that fits lies across the player's path.
    #[inline(always)]
    pub fn is_cut(self, player: Player, wall: Wall) -> bool {
        let (closed, path) = (S::closed_by(wall), self.routes.paths[player]);
        match self.state.variant() {
            Variant::Quoridor => closed.join_any(path),
            Variant::PinkoPallino => {
                !closed.next_to(path).is_empty() && diagonal::is_cut(self.routes.passages, path, wall)
            }
        }
    }

    /// The walls that lie across the player's path, and perhaps some that do not fit.
    #[inline(always)]
    pub fn walls_across(self, player: Player) -> Walls<FRAME> {
        let (passages, path) = (self.routes.passages, self.routes.paths[player]);
        match self.state.variant() {
            Variant::Quoridor => Walls::from_fn(
                #[inline(always)]
                |orientation| S::corners(passages.within(path).crossed_by(orientation)),
            ),
            Variant::PinkoPallino => {
                let weak_points = WeakPoints::new(passages, path);
                Walls::from_fn(|orientation| S::corners(weak_points.crossed_by(orientation)))
            }
        }
    }

    /// The player's distance with a wall that fits, by a search. It is [`CUT_OFF`] if that seals them in.
    #[inline(always)]
    pub fn detour(self, player: Player, wall: Wall) -> u8 {
        distance_from(self.state, self.routes.passages.with_wall(wall), player, self.state.pawns()[player])
    }
}
