use crate::board::{Move, Player};

/// Something that the host tells a [`Referee`](super::Referee). It is for the host to know whose seat is whose.
///
/// ```
/// use quoridor::referee::{Event, Millis, Referee, Settings};
/// use quoridor::{Ending, Player};
///
/// let mut referee = Referee::new(Settings::default(), Millis::ZERO)?;
/// referee.handle(Millis::from_secs(1), Event::Disconnect(Player::North)).verdict()?;
/// referee.handle(Millis::from_secs(9), Event::Reconnect(Player::North)).verdict()?;
/// referee.handle(Millis::from_secs(60), Event::Abort).verdict()?;
/// assert_eq!(referee.outcome().unwrap().ending(), Ending::Aborted);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Event {
    /// Only time has passed.
    Tick,
    /// A player sends a move, which also shows that they are connected.
    Move {
        /// Who sent it.
        seat: Player,
        /// The referee's `next_ply` when it was chosen. This tells a retry from a new move.
        ply: usize,
        /// The move.
        #[cfg_attr(feature = "serde", serde(rename = "move"))]
        mv: Move,
    },
    /// This player's connection dropped. Their clock runs on.
    Disconnect(Player),
    /// This player is back.
    Reconnect(Player),
    /// This player left the room: a loss by walkover. In a game of three or four, the rest play on.
    Leave(Player),
    /// This player gives up.
    Resign(Player),
    /// The host stops the game, with no winner.
    Abort,
    /// The host takes back the last moves, and the clocks go back with them.
    ///
    /// No ply is used twice, so a move that was sent before this is never played after it. Ask for
    /// `next_ply`, which is no longer one more than the moves.
    Takeback {
        /// How many moves, from 1.
        plies: usize,
    },
}

impl Event {
    #[inline]
    pub(super) fn seat(self) -> Option<Player> {
        match self {
            Self::Tick | Self::Abort | Self::Takeback { .. } => None,
            Self::Move { seat, .. }
            | Self::Disconnect(seat)
            | Self::Reconnect(seat)
            | Self::Leave(seat)
            | Self::Resign(seat) => Some(seat),
        }
    }
}
