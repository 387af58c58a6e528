use alloc::boxed::Box;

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

/// Calls the same method on either kind.
macro_rules! either {
    ($kept:expr, |$position:ident| $body:expr) => {
        match $kept {
            Kept::Standard($position) => $body,
            Kept::Other($position) => $body,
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
        either!(self, |position| position.turn())
    }

    #[inline]
    pub fn winner(&self) -> Option<Player> {
        either!(self, |position| position.winner())
    }

    #[inline]
    pub fn size(&self) -> Size {
        match self {
            Self::Standard(state) => state.size().into(),
            Self::Other(position) => position.size(),
        }
    }

    #[inline]
    pub fn seating(&self) -> Seating {
        match self {
            Self::Standard(state) => state.player_count().into(),
            Self::Other(position) => position.seating(),
        }
    }

    /// Those who are still in the game.
    #[inline]
    pub fn players(&self) -> PlayerSet {
        match self {
            Self::Standard(state) => state.0.players(),
            Self::Other(position) => position.players(),
        }
    }

    /// [`Square::NOWHERE`] for those who are not in the game.
    #[inline]
    pub fn pawns(&self) -> &ByPlayer<Square> {
        match self {
            Self::Standard(state) => state.0.pawns(),
            Self::Other(position) => position.pawns(),
        }
    }

    #[inline]
    pub fn walls_placed(&self) -> usize {
        either!(self, |position| position.walls().len())
    }

    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        either!(self, |position| position.is_legal(mv))
    }

    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        either!(self, |position| position.play(mv))
    }

    #[inline]
    pub fn play_unchecked(&mut self, mv: Move) {
        either!(self, |position| position.play_unchecked(mv));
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
