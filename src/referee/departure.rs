use super::Millis;
use crate::board::Player;
use crate::game::Ending;

/// A player's going out of a game of three or four: who, why and when.
///
/// See [`variant::Referee`](crate::variant::Referee) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Departure {
    pub(crate) seat: Player,
    /// Never a goal or an abort.
    pub(crate) ending: Ending,
    pub(crate) at: Millis,
    pub(crate) plies: usize,
}

impl Departure {
    /// Who went out.
    #[must_use]
    pub const fn seat(self) -> Player {
        self.seat
    }

    /// Why: by time, walkover, disconnection or resignation.
    #[must_use]
    pub const fn ending(self) -> Ending {
        self.ending
    }

    /// When. For a deadline, that is the deadline, however much later the host asked.
    #[must_use]
    pub const fn at(self) -> Millis {
        self.at
    }

    /// How many moves had been played by then, without those taken back.
    #[must_use]
    pub const fn plies(self) -> usize {
        self.plies
    }
}
