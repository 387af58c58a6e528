use super::{Millis, TimeControl};
use crate::board::{Player, PlayerCount, Rules, index_by_lot, variant};
use crate::encoding::scramble;

/// The terms of an online game of two. [`variant::Settings`](crate::variant::Settings) are those of any.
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
    /// Standard, except in the copy that a variant's settings keep to themselves.
    pub(super) rules: variant::Rules,
    time_control: Option<TimeControl>,
    reconnect_grace: Millis,
    ply_cap: Option<usize>,
    pub(super) start: Option<Millis>,
}

impl Settings {
    /// The defaults, for a game under `rules`.
    pub const fn new(rules: Rules) -> Self {
        Self::of_any(rules.widened())
    }

    pub(super) const fn of_any(rules: variant::Rules) -> Self {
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
    ///
    /// ```
    /// use quoridor::referee::{Millis, Referee, Settings};
    ///
    /// let referee = Referee::new(Settings::default().with_start(Millis::from_secs(3)), Millis::ZERO)?;
    /// assert_eq!((referee.has_started(), referee.next_deadline()), (false, Some(Millis::from_secs(183))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with_start(self, start: Millis) -> Self {
        Self { start: Some(start), ..self }
    }

    /// The same with South or North first, evenly, by `seed`. A seed always draws the same player.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::referee::Settings;
    ///
    /// let first = |seed| Settings::default().with_first_by_lot(seed).rules().first();
    /// assert!((450..550).contains(&(0..1_000).filter(|&seed| first(seed) == Player::North).count()));
    /// ```
    pub const fn with_first_by_lot(self, seed: u64) -> Self {
        match self.rules.with_first(drawn(PlayerCount::Two.players(), seed)) {
            Ok(rules) => Self { rules, ..self },
            Err(_) => self,
        }
    }

    /// The rules, which name the first player.
    #[inline]
    #[must_use]
    pub const fn rules(&self) -> Rules {
        Rules::narrowed(self.rules)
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
}

/// One of `players`, of whom there are some.
pub(super) const fn drawn(players: &[Player], seed: u64) -> Player {
    players[index_by_lot(scramble(seed, 1), players.len())]
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(Rules::STANDARD)
    }
}
