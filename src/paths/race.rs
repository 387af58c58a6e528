//! The end of a game of two, solved once no walls are left in hand.

use super::routes::Paths;
use crate::bits::{Shade, Squares};
use crate::board::variant::Seating;
use crate::board::{BySquare, Player, Square};

/// How a race ends with best play on both sides. See [`PathCache::race`](crate::PathCache::race).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Race {
    win: Option<(Player, u16)>,
    best_move: Option<Square>,
}

impl Race {
    /// Who wins. `None` if each player can hold the other off for ever, which is rare.
    ///
    /// ```
    /// use quoridor::PathCache;
    ///
    /// let paths = PathCache::new(&"a1c1a3d4 / b1a4c4 / a3 a2 / 0 0 / 2 / 5x5".parse()?);
    /// assert_eq!(paths.race().unwrap().winner(), None);
    /// # Ok::<(), quoridor::ParsePositionError>(())
    /// ```
    #[must_use]
    pub fn winner(self) -> Option<Player> {
        self.win.map(|(winner, _)| winner)
    }

    /// How many plies remain, if the winner hurries and the loser delays. `None` if nobody wins.
    #[must_use]
    pub fn plies(self) -> Option<u16> {
        self.win.map(|(_, plies)| plies)
    }

    /// A move that wins soonest, or else holds the draw, or else loses latest. `None` after the end.
    ///
    /// ```
    /// use quoridor::{PathCache, Square};
    ///
    /// let race = PathCache::new(&" / / a7 i4 / 0 0 / 1".parse()?).race().unwrap();
    /// assert_eq!((race.best_move(), race.plies()), (Some(Square::A8), Some(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn best_move(self) -> Option<Square> {
        self.best_move
    }
}

impl<S: Shade, const FRAME: usize> Paths<'_, S, FRAME> {
    pub fn race(self) -> Option<Race> {
        let (mover, other) = (self.state.turn(), self.state.turn().opposite());
        if self.state.seating() != Seating::Two || self.state.hands().0 != [0; 4] {
            return None;
        } else if let Some(winner) = self.state.winner() {
            return Some(Race { win: Some((winner, 0)), best_move: None });
        }
        // To find a win is quicker than to rule one out, so the favourite is tried first.
        Some(if self.routes.distances[mover] <= self.routes.distances[other] {
            self.movers_win().unwrap_or_else(|| self.movers_defence())
        } else {
            let defence = self.movers_defence();
            if defence.win.is_some() { defence } else { self.movers_win().unwrap_or(defence) }
        })
    }

    fn movers_win(self) -> Option<Race> {
        let mover = self.state.turn();
        let mut wins = Wins::new(self, mover);
        let mut plies = 1;
        loop {
            let winning = wins.after_moving[self.state.pawns()[mover.opposite()]];
            if let Some(to) = self.state.pawn_moves().iter().find(|&to| winning.contains(to)) {
                return Some(Race { win: Some((mover, plies)), best_move: Some(to) });
            } else if !wins.look_further() {
                return None;
            }
            plies += 2;
        }
    }

    /// The longest resistance of the player to move. It has no winner if it never ends.
    fn movers_defence(self) -> Race {
        let other = self.state.turn().opposite();
        let mut wins = Wins::new(self, other);
        let mut best_move = self.best_pawn_move();
        let mut plies = 2;
        loop {
            let found_more = wins.look_further();
            let holds = |to: &Square| !wins.before_moving[*to].contains(self.state.pawns()[other]);
            match best_move.into_iter().chain(self.state.pawn_moves()).find(holds) {
                None => return Race { win: Some((other, plies)), best_move },
                Some(to) if !found_more => return Race { win: None, best_move: Some(to) },
                Some(to) => best_move = Some(to),
            }
            plies += 2;
        }
    }
}

/// For each square of the loser, the squares from which the winner wins within so many moves.
pub(super) struct Wins<'a, S, const FRAME: usize> {
    paths: Paths<'a, S, FRAME>,
    /// Where the loser may stand while the game goes on.
    pub losers_squares: Squares<S>,
    /// With the winner to move.
    pub before_moving: BySquare<Squares<S>>,
    /// With the loser to move.
    pub after_moving: BySquare<Squares<S>>,
}

impl<'a, S: Shade, const FRAME: usize> Wins<'a, S, FRAME> {
    /// Within no moves: the winner is on the goal.
    pub fn new(paths: Paths<'a, S, FRAME>, winner: Player) -> Self {
        let board = S::board(paths.state.size());
        let losers_squares = board & !paths.goal(winner.opposite());
        let mut after_moving = BySquare([Squares::EMPTY; Square::COUNT]);
        for loser in losers_squares.iter() {
            after_moving[loser] = paths.goal(winner) & !S::only(loser);
        }
        Self { paths, losers_squares, before_moving: BySquare([Squares::EMPTY; Square::COUNT]), after_moving }
    }

    /// Allows the winner one more move. Says whether that wins from anywhere new.
    pub fn look_further(&mut self) -> bool {
        for loser in self.losers_squares.iter() {
            self.before_moving[loser] = self.with_a_winning_move(loser);
        }
        let mut found_more = false;
        for loser in self.losers_squares.iter() {
            let found = self.newly_without_a_defence(loser);
            self.after_moving[loser] |= found;
            found_more |= !found.is_empty();
        }
        found_more
    }

    fn with_a_winning_move(&self, loser: Square) -> Squares<S> {
        let (paths, state) = (self.paths, self.paths.state);
        let targets = self.after_moving[loser];
        let mut squares = self.before_moving[loser] | paths.neighbours(targets) & !S::only(loser);
        let beside = paths.neighbours(S::only(loser));
        if beside.meets(targets) {
            for jumper in (beside & !squares).iter() {
                if state.pawn_moves_between(jumper, loser).iter().any(|to| targets.contains(to)) {
                    squares |= S::only(jumper);
                }
            }
        }
        squares
    }

    fn newly_without_a_defence(&self, loser: Square) -> Squares<S> {
        let (paths, state) = (self.paths, self.paths.state);
        let beside = paths.neighbours(S::only(loser));
        if beside.is_empty() {
            return Squares::EMPTY;
        }
        let undecided = !(self.after_moving[loser] | S::only(loser));
        // A step is no defence where it loses, nor where the winner stands in its way.
        let mut squares =
            beside.iter().fold(undecided, |lost, to| lost & (self.before_moving[to] | S::only(to)));
        for winner in (beside & squares).iter() {
            if state
                .pawn_moves_between(loser, winner)
                .iter()
                .any(|to| !self.before_moving[to].contains(winner))
            {
                squares ^= S::only(winner);
            }
        }
        squares
    }
}
