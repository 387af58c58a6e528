use crate::board::{Move, Player};

/// Something that the host tells a [`Referee`](super::Referee). It is for the host to know whose seat is whose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// Only time has passed.
    Tick,
    /// A player sends a move, which also shows that they are connected.
    Move {
        /// Who sent it.
        seat: Player,
        /// Which move of the game it is meant to be, from 1. This tells a retry from a new move.
        ply: usize,
        /// The move.
        mv: Move,
    },
    /// This player's connection dropped. Their clock runs on.
    Disconnect(Player),
    /// This player is back.
    Reconnect(Player),
    /// This player left the room, and loses by walkover.
    Leave(Player),
    /// This player gives up.
    Resign(Player),
    /// The host stops the game, with no winner.
    Abort,
}

impl Event {
    #[inline]
    pub(super) fn seat(self) -> Option<Player> {
        match self {
            Self::Tick | Self::Abort => None,
            Self::Move { seat, .. }
            | Self::Disconnect(seat)
            | Self::Reconnect(seat)
            | Self::Leave(seat)
            | Self::Resign(seat) => Some(seat),
        }
    }
}
