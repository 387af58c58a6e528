use super::Millis;
use crate::board::{PlayerCount, Rules};
use crate::encoding::scramble;

/// Each player's time for the whole game, and what each of their moves adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    initial: Millis,
    increment: Millis,
}

impl TimeControl {
    /// Three minutes, and no increment.
    pub const STANDARD: Self = Self::new(Millis::from_secs(180), Millis::ZERO);

    /// `initial` on each clock, and `increment` more after each move that does not end the game.
    #[must_use]
    pub const fn new(initial: Millis, increment: Millis) -> Self {
        Self { initial, increment }
    }

    /// What each clock starts with.
    #[must_use]
    pub const fn initial(self) -> Millis {
        self.initial
    }

    /// What a move adds.
    #[inline]
    #[must_use]
    pub const fn increment(self) -> Millis {
        self.increment
    }
}

impl Default for TimeControl {
    fn default() -> Self {
        Self::STANDARD
    }
}

/// The terms of an online game.
///
/// By default: three minutes each, 30 seconds to reconnect, no cap on plies, a start at once, and
/// the first player that the rules name.
///
/// ```
/// use quoridor::Rules;
/// use quoridor::referee::{Millis, Settings, TimeControl};
///
/// let rated = Settings::new(Rules::STANDARD)
///     .with_time_control(Some(TimeControl::new(Millis::from_secs(300), Millis::from_secs(2))))
///     .with_first_by_lot(0x5eed);
/// let training = Settings::default().with_time_control(None);
/// assert_ne!(rated.time_control(), training.time_control());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Settings {
    rules: Rules,
    time_control: Option<TimeControl>,
    reconnect_grace: Millis,
    ply_cap: Option<usize>,
    start: Option<Millis>,
}

/// Why a game cannot be refereed under some settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// No published rule says how a game of four goes on when one flags or leaves.
    #[error("only a game of two players can be refereed")]
    NotTwoPlayers,
    /// The first player would lose at once.
    #[error("the clocks must start above zero")]
    NoTime,
    /// The game would be aborted at once.
    #[error("a cap on plies must be above zero")]
    NoPlies,
}

impl Settings {
    /// The defaults, for a game under `rules`.
    pub const fn new(rules: Rules) -> Self {
        Self {
            rules,
            time_control: Some(TimeControl::STANDARD),
            reconnect_grace: Millis::from_secs(30),
            ply_cap: None,
            start: None,
        }
    }

    /// The same with other clocks, or with none for a training game.
    pub const fn with_time_control(self, time_control: Option<TimeControl>) -> Self {
        Self { time_control, ..self }
    }

    /// The same with this long to come back after a dropped connection.
    pub const fn with_reconnect_grace(self, reconnect_grace: Millis) -> Self {
        Self { reconnect_grace, ..self }
    }

    /// The same, aborted if nobody has won after this many plies.
    pub const fn with_ply_cap(self, ply_cap: Option<usize>) -> Self {
        Self { ply_cap, ..self }
    }

    /// The same, with no move taken and no clock running before this moment.
    pub const fn with_start(self, start: Millis) -> Self {
        Self { start: Some(start), ..self }
    }

    /// The same with South or North first, evenly, by `seed`. A seed always draws the same player.
    pub const fn with_first_by_lot(self, seed: u64) -> Self {
        let first = PlayerCount::Two.players()[(scramble(seed, 1) >> 63) as usize];
        match self.rules.with_first(first) {
            Ok(rules) => Self { rules, ..self },
            Err(_) => self,
        }
    }

    /// The rules, which name the first player.
    #[inline]
    #[must_use]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// `None` for an untimed game.
    #[inline]
    #[must_use]
    pub const fn time_control(&self) -> Option<TimeControl> {
        self.time_control
    }

    /// How long a player has to come back after a dropped connection.
    #[must_use]
    pub const fn reconnect_grace(&self) -> Millis {
        self.reconnect_grace
    }

    /// The plies after which the game is aborted.
    #[inline]
    #[must_use]
    pub const fn ply_cap(&self) -> Option<usize> {
        self.ply_cap
    }

    /// The start that was asked for. A restore after downtime moves the real one, and not this.
    #[must_use]
    pub const fn start(&self) -> Option<Millis> {
        self.start
    }

    pub(super) fn check(&self) -> Result<(), SettingsError> {
        if self.rules.player_count() != PlayerCount::Two {
            Err(SettingsError::NotTwoPlayers)
        } else if self.time_control.is_some_and(|control| control.initial == Millis::ZERO) {
            Err(SettingsError::NoTime)
        } else if self.ply_cap == Some(0) {
            Err(SettingsError::NoPlies)
        } else {
            Ok(())
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(Rules::STANDARD)
    }
}
