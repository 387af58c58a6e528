//! A player leaving a game of three or four.

use super::State;
use crate::board::variant::Seating;
use crate::board::{Player, Square};

/// Why a player cannot leave.
///
/// ```
/// use quoridor::Player;
/// use quoridor::variant::{LeaveError, Position};
///
/// let refusal = Position::default().leave(Player::North).unwrap_err();
/// assert_eq!((refusal, refusal.code()), (LeaveError::GameOfTwo, "game_of_two"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum LeaveError {
    /// `game_over`: this player has won.
    #[error("the game is over: {0} has won")]
    GameOver(Player),
    /// `not_playing`: this player has no seat, or has left already.
    #[error("{0} is not in the game")]
    NotPlaying(Player),
    /// `game_of_two`: in a game of two, giving up is a result and changes nothing on the board.
    #[error("only a game of three or four goes on without a player")]
    GameOfTwo,
}

impl LeaveError {
    /// A name for the reason that never changes, for protocols and translations.
    #[must_use]
    pub const fn code(self) -> &'static str {
        match self {
            Self::GameOver(_) => "game_over",
            Self::NotPlaying(_) => "not_playing",
            Self::GameOfTwo => "game_of_two",
        }
    }
}

impl<const FRAME: usize> State<FRAME> {
    pub fn leave(&mut self, player: Player) -> Result<(), LeaveError> {
        if let Some(winner) = self.winner {
            return Err(LeaveError::GameOver(winner));
        } else if !self.players.contains(player) {
            return Err(LeaveError::NotPlaying(player));
        } else if self.seating == Seating::Two {
            return Err(LeaveError::GameOfTwo);
        }
        self.players = self.players.without(player);
        (self.pawns[player], self.hands[player]) = (Square::NOWHERE, 0);
        self.loops.forget(player);
        self.settle();
        Ok(())
    }

    /// After any change but a move: the last side left wins, and the turn goes where play would put it.
    pub(super) fn settle(&mut self) {
        let is_unopposed =
            |&first: &Player| self.players.iter().all(|other| self.seating.side_of(first).contains(other));
        if self.players != self.seating.everyone() {
            self.winner = self.winner.or(self.players.iter().next().filter(is_unopposed));
        }
        match self.winner {
            Some(winner) => self.turn = self.players.after(winner),
            None if !self.players.contains(self.turn) => self.turn = self.players.after(self.turn),
            None => {}
        }
        if self.seating != Seating::Two && self.is_next_to_a_pawn(self.turn) {
            self.skip_blocked_players();
        }
    }
}
