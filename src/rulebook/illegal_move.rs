use crate::board::{Player, PlayerSet, Size, Square, Wall, variant};

/// Why a move is refused, with what a board should highlight.
///
/// Where several reasons apply, the first in this list is given. Of a side jump's two routes, the
/// one that fails later in the list is reported. [`code`](Self::code) is stable; the sentence that
/// `Display` gives is for a player to read, and may change.
///
/// ```
/// use quoridor::{GameState, IllegalMove, Player};
///
/// let state: GameState = "/ d1f1 / e1 e9 / 9 9 / 1".parse()?;
/// let Err(refusal) = state.check("e2h".parse()?) else { panic!() };
/// assert!(matches!(refusal, IllegalMove::WallSealsPlayer(players) if players.contains(Player::South)));
/// assert_eq!(refusal.code(), "wall_seals_player");
/// assert_eq!(refusal.to_string(), "it would leave South with no path to the goal");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// `game_over`: this player has won.
    #[error("the game is over: {0} has won")]
    GameOver(Player),
    /// `off_board`: the square, or part of the wall, is outside a board of this size.
    #[error("it goes off the {0} board")]
    OffBoard(Size),
    /// `no_walls_left`: this player, who is to move, has none in hand.
    #[error("{0} has no walls left")]
    NoWallsLeft(Player),
    /// `wall_overlaps`: it shares an edge with this wall, the one nearer `a1` if there are two.
    #[error("it overlaps the wall {0}")]
    WallOverlaps(Wall),
    /// `wall_crosses`: it has the same centre as this wall.
    #[error("it crosses the wall {0}")]
    WallCrosses(Wall),
    /// `wall_seals_player`: each of these players would have no path.
    #[error("it would leave {0} with no path to the goal")]
    WallSealsPlayer(PlayerSet),
    /// `square_occupied`: this player's pawn is there. It may be the mover's own.
    #[error("{0}'s pawn is on that square")]
    SquareOccupied(Player),
    /// `too_far`: no step or jump reaches it from this square, where the pawn stands.
    #[error("it is too far from the pawn on {0}")]
    TooFar(Square),
    /// `no_pawn_to_jump`: it is two steps from this square, where the pawn stands, with no pawn between.
    #[error("it is two steps from {0}, and there is no pawn to jump")]
    NoPawnToJump(Square),
    /// `wall_in_the_way`: this wall stops the step or jump.
    #[error("the wall {0} is in the way")]
    WallInTheWay(Wall),
    /// `straight_jump_available`: a side jump is not allowed while the pawn can jump to this square.
    #[error("a side jump is not allowed while the straight jump to {0} is open")]
    StraightJumpAvailable(Square),
    /// `off_board`: in the place of [`OffBoard`](Self::OffBoard), for a board with a side over 9.
    #[error("it goes off the {0} board")]
    OffLargeBoard(variant::Size),
}

impl IllegalMove {
    /// The refusal of a move that is not on a board of `size`.
    pub(crate) const fn off(size: variant::Size) -> Self {
        match size.to_standard() {
            Some(size) => Self::OffBoard(size),
            None => Self::OffLargeBoard(size),
        }
    }

    /// The placed wall that is to blame, if one is.
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// let state: GameState = "e3 / / e1 e9 / 9 10 / 2".parse()?;
    /// assert_eq!(state.check("f3h".parse()?).unwrap_err().wall(), Some("e3h".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn wall(self) -> Option<Wall> {
        match self {
            Self::WallOverlaps(wall) | Self::WallCrosses(wall) | Self::WallInTheWay(wall) => Some(wall),
            _ => None,
        }
    }

    /// A name for the reason that never changes, for protocols and translations.
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// assert_eq!(GameState::default().check("i9h".parse()?).unwrap_err().code(), "off_board");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn code(self) -> &'static str {
        match self {
            Self::GameOver(_) => "game_over",
            Self::OffBoard(_) | Self::OffLargeBoard(_) => "off_board",
            Self::NoWallsLeft(_) => "no_walls_left",
            Self::WallOverlaps(_) => "wall_overlaps",
            Self::WallCrosses(_) => "wall_crosses",
            Self::WallSealsPlayer(_) => "wall_seals_player",
            Self::SquareOccupied(_) => "square_occupied",
            Self::TooFar(_) => "too_far",
            Self::NoPawnToJump(_) => "no_pawn_to_jump",
            Self::WallInTheWay(_) => "wall_in_the_way",
            Self::StraightJumpAvailable(_) => "straight_jump_available",
        }
    }
}
