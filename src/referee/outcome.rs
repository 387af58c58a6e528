use super::Millis;
use crate::board::Player;
use crate::game::Ending;

/// Who won a refereed game, how, and when.
///
/// ```
/// use quoridor::referee::{Event, Millis, Referee, Settings};
/// use quoridor::{Ending, Player};
///
/// let mut referee = Referee::new(Settings::default(), Millis::ZERO)?;
/// let outcome = referee.handle(Millis::from_secs(999), Event::Tick).ended().unwrap();
/// assert_eq!((outcome.winner(), outcome.ending()), (Some(Player::North), Ending::Time));
/// assert_eq!(outcome.at(), Millis::from_secs(180));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(crate) winner: Option<Player>,
    pub(crate) ending: Ending,
    pub(crate) at: Millis,
}

impl Outcome {
    pub(super) fn won_by(winner: Player, ending: Ending, at: Millis) -> Self {
        Self { winner: Some(winner), ending, at }
    }

    pub(super) fn aborted(at: Millis) -> Self {
        Self { winner: None, ending: Ending::Aborted, at }
    }

    /// `None` exactly when the game was aborted. A team is named by one of its players.
    #[must_use]
    pub const fn winner(self) -> Option<Player> {
        self.winner
    }

    /// How it ended. If the winner is the only side left, this is why the last rival went out.
    #[must_use]
    pub const fn ending(self) -> Ending {
        self.ending
    }

    /// When it ended. For a deadline, that is the deadline, however much later the host asked.
    #[must_use]
    pub const fn at(self) -> Millis {
        self.at
    }
}
