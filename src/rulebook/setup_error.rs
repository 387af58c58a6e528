use super::IllegalMove;
use crate::board::{Player, Rules, Square, Wall, variant};

/// Why a position is not legal, or does not belong to some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// This player has a pawn, walls or the turn, and is not in the game.
    #[error("{0} is not in the game")]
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
    /// This wall is off the board, overlaps or crosses another, or seals a pawn in.
    #[error("the wall {0} cannot stand: {1}")]
    Wall(Wall, IllegalMove),
    /// The position's board or number of players is not that of these rules.
    #[error("the position is not one of {} players on a {} board", .0.player_count(), .0.size())]
    OtherRules(Rules),
    /// A hand, or the hands and the board together, hold more walls than these rules give out.
    #[error("the position has more walls than {} for each player", .0.walls())]
    TooManyWalls(Rules),
    /// As [`OtherRules`](Self::OtherRules), for rules that a `GameState` cannot play.
    #[error("the position is not one of {} for {} on the {} board", .0.variant(), .0.seating(), .0.size())]
    OtherVariantRules(variant::Rules),
    /// As [`TooManyWalls`](Self::TooManyWalls), for rules that a `GameState` cannot play.
    #[error("the position has more walls than {} for each player", .0.walls())]
    TooManyVariantWalls(variant::Rules),
    /// Everyone has left, or someone has left a game of two.
    #[error("too few players are left: one must stay, and both in a game of two")]
    TooFewPlayers,
}
