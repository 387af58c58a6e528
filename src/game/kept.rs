use alloc::boxed::Box;

use crate::bits::in_frame;
use crate::board::variant::{Seating, Size};
use crate::board::{ByPlayer, Move, Player, PlayerSet, Square};
use crate::position::{GameState, Position};
use crate::rulebook::{IllegalMove, LeaveError};

/// A position of any game, as games, records and referees keep it. A standard one is always a
/// `GameState`, which can be lent out. The others are boxed, so that it pays nothing for their size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kept {
    Standard(GameState),
    Other(Box<Position>),
}

/// Evaluates `$body` on the rulebook's state, in whichever frame that is.
macro_rules! with_state {
    ($kept:expr, |$state:ident| $body:expr) => {
        match $kept {
            Kept::Standard(GameState($state)) => $body,
            Kept::Other(position) => in_frame!(&position.0, |$state| $body),
        }
    };
}

impl Kept {
    #[inline]
    pub fn position(&self) -> Position {
        match self {
            Self::Standard(state) => (*state).into(),
            Self::Other(position) => **position,
        }
    }

    #[inline]
    pub fn standard(&self) -> Option<&GameState> {
        match self {
            Self::Standard(state) => Some(state),
            Self::Other(_) => None,
        }
    }

    /// For the standard game's wrappers, which are made only of standard games and let nobody leave.
    #[inline]
    pub fn known_standard(&self) -> &GameState {
        self.standard().expect("a standard game has only standard positions")
    }

    #[inline]
    pub fn turn(&self) -> Player {
        with_state!(self, |state| state.turn())
    }

    #[inline]
    pub fn winner(&self) -> Option<Player> {
        with_state!(self, |state| state.winner())
    }

    #[inline]
    pub fn size(&self) -> Size {
        with_state!(self, |state| state.size())
    }

    #[inline]
    pub fn seating(&self) -> Seating {
        with_state!(self, |state| state.seating())
    }

    /// Those who are still in the game.
    #[inline]
    pub fn players(&self) -> PlayerSet {
        with_state!(self, |state| state.players())
    }

    /// [`Square::NOWHERE`] for those who are not in the game.
    #[inline]
    pub fn pawns(&self) -> &ByPlayer<Square> {
        with_state!(self, |state| state.pawns())
    }

    #[inline]
    pub fn walls_placed(&self) -> usize {
        with_state!(self, |state| state.walls().len())
    }

    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        with_state!(self, |state| state.is_legal(mv))
    }

    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        match self {
            Self::Standard(state) => state.play(mv),
            Self::Other(position) => position.play(mv),
        }
    }

    #[inline]
    pub fn play_unchecked(&mut self, mv: Move) {
        match self {
            Self::Standard(state) => state.play_unchecked(mv),
            Self::Other(position) => position.play_unchecked(mv),
        }
    }

    pub fn leave(&mut self, player: Player) -> Result<(), LeaveError> {
        let mut position = self.position();
        position.leave(player).map(|()| *self = position.into())
    }
}

impl From<Position> for Kept {
    #[inline]
    fn from(position: Position) -> Self {
        position.to_standard().map_or_else(|| Self::Other(Box::new(position)), Self::Standard)
    }
}
