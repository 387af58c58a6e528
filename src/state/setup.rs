//! Positions that come from outside, and the checks that make them legal.

use super::{GameState, IllegalMove};
use crate::board::{ByPlayer, Player, PlayerCount, Rules, Size, Square, Wall, WallSet};

/// A position being put together. It may be anything: [`build`](Self::build) proves it legal.
///
/// ```
/// use quoridor::{Player, Rules, Setup, Square, Wall};
///
/// let state = Setup::new(Rules::STANDARD)
///     .with_pawn(Player::South, Square::E4)
///     .with_wall(Wall::horizontal(Square::D4))
///     .with_walls_left(Player::North, 9)
///     .build()?;
/// assert_eq!(state.to_string(), "d4 / / e4 e9 / 10 9 / 1");
/// # Ok::<(), quoridor::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Setup {
    size: Size,
    player_count: PlayerCount,
    walls: WallSet,
    pawns: ByPlayer<Square>,
    hands: ByPlayer<u8>,
    turn: Player,
    /// The first thing given that the fields above cannot hold.
    fault: Option<SetupError>,
}

/// Why a position is not legal, or does not belong to some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// This player has a pawn, walls or the turn, and is not in the game.
    #[error("{0} does not play in a game of two")]
    NoSuchPlayer(Player),
    /// This player's pawn is on this square, which is off the board.
    #[error("{0}'s pawn on {1} is off the board")]
    PawnOffBoard(Player, Square),
    /// Two pawns stand on this square.
    #[error("two pawns stand on {0}")]
    SharedSquare(Square),
    /// Both of these players stand on their goal.
    #[error("{0} and {1} cannot both have won")]
    TwoWinners(Player, Player),
    /// This wall is off the board, overlaps or crosses another, or completes a ring around a pawn.
    #[error("the wall {0} cannot stand: {1}")]
    Wall(Wall, IllegalMove),
    /// The position's board or number of players is not that of these rules.
    #[error("the position is not one of {} players on a {} board", .0.player_count(), .0.size())]
    OtherRules(Rules),
    /// A hand, or the hands and the board together, hold more walls than these rules give out.
    #[error("the position has more walls than {} for each player", .0.walls())]
    TooManyWalls(Rules),
}

impl Setup {
    /// Starts from the opening position under `rules`.
    ///
    /// The rules set no limit on walls here: [`GameState::check_rules`] does that.
    pub fn new(rules: Rules) -> Self {
        GameState::new(rules).into()
    }

    /// Puts a player's pawn on `square`.
    pub fn with_pawn(mut self, player: Player, square: Square) -> Self {
        self.pawns[player] = square;
        self.naming(player)
    }

    /// Gives a player this many walls in hand.
    pub fn with_walls_left(mut self, player: Player, walls: u8) -> Self {
        self.hands[player] = walls;
        self.naming(player)
    }

    /// Gives a player the turn. If they are blocked, or the game is won, it passes on as in play.
    pub fn with_turn(mut self, player: Player) -> Self {
        self.turn = player;
        self.naming(player)
    }

    /// Adds a wall to the board, from nobody's hand. One that is off the board, or there already,
    /// spoils the setup for good.
    pub fn with_wall(mut self, wall: Wall) -> Self {
        if !self.size.contains(wall) {
            self.fault.get_or_insert(SetupError::Wall(wall, IllegalMove::OffBoard(self.size)));
        } else if self.walls.contains(wall) {
            self.fault.get_or_insert(SetupError::Wall(wall, IllegalMove::WallOverlaps(wall)));
        }
        self.walls.insert(wall);
        self
    }

    /// Takes a wall off the board, if it is there.
    pub fn without_wall(mut self, wall: Wall) -> Self {
        self.walls.remove(wall);
        self
    }

    fn naming(mut self, player: Player) -> Self {
        if !self.player_count.includes(player) {
            self.fault.get_or_insert(SetupError::NoSuchPlayer(player));
        }
        self
    }

    /// The position, once it is shown to be legal.
    ///
    /// # Errors
    /// If a pawn or wall is off the board, two pawns share a square or have both won, walls overlap
    /// or cross, a pawn is sealed in, or a player who is not in the game was named.
    pub fn build(self) -> Result<GameState, SetupError> {
        self.fault.map_or(Ok(()), Err)?;
        let empty = GameState::new(Rules::new(self.size, self.player_count));
        let mut state = GameState { pawns: self.pawns, hands: self.hands, turn: self.turn, ..empty };
        for &player in state.players() {
            let square = self.pawns[player];
            if !self.size.contains(square) {
                return Err(SetupError::PawnOffBoard(player, square));
            }
            if state.pawn_at(square) != Some(player) {
                return Err(SetupError::SharedSquare(square));
            }
            if self.size.is_goal(player, square) {
                if let Some(other) = state.winner.replace(player) {
                    return Err(SetupError::TwoWinners(other, player));
                }
                state.turn = self.player_count.after(player);
            }
        }
        for wall in self.walls {
            if !state.is_placeable(wall) {
                return Err(SetupError::Wall(wall, state.wall_refusal(wall)));
            }
            state.add_wall(wall);
        }
        state.skip_blocked_players();
        Ok(state)
    }
}

impl From<GameState> for Setup {
    fn from(state: GameState) -> Self {
        let GameState { size, player_count, pawns, hands, turn, .. } = state;
        Self { size, player_count, walls: state.walls(), pawns, hands, turn, fault: None }
    }
}

impl GameState {
    /// Checks that the position belongs to a game under `rules`.
    ///
    /// # Errors
    /// If its size or number of players is another, or it has more walls than the rules give out.
    pub fn check_rules(&self, rules: Rules) -> Result<(), SetupError> {
        if (self.size, self.player_count) != (rules.size(), rules.player_count()) {
            Err(SetupError::OtherRules(rules))
        } else if self.walls_needed() > usize::from(rules.walls()) {
            Err(SetupError::TooManyWalls(rules))
        } else {
            Ok(())
        }
    }

    /// The fewest walls that each player can have started with.
    pub(crate) fn walls_needed(&self) -> usize {
        let hands = self.hands.0.map(usize::from);
        let fair_share = (self.walls().len() + hands.iter().sum::<usize>()).div_ceil(self.players().len());
        hands.into_iter().fold(fair_share, usize::max)
    }
}
