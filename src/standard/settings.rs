use crate::board::{PlayerCount, Rules};
use crate::referee::{Millis, Terms, TimeControl, drawn, variant};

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
pub struct Settings(pub(super) Terms);

impl Settings {
    /// The defaults, for a game under `rules`.
    pub const fn new(rules: Rules) -> Self {
        Self(Terms::new(rules.widened()))
    }

    /// The same with other clocks, or with none for a training game.
    pub const fn with_time_control(self, time_control: Option<TimeControl>) -> Self {
        Self(Terms { time_control, ..self.0 })
    }

    /// The same with this long to come back after a dropped connection.
    pub const fn with_reconnect_grace(self, reconnect_grace: Millis) -> Self {
        Self(Terms { reconnect_grace, ..self.0 })
    }

    /// The same, aborted if nobody has won after this many plies.
    pub const fn with_ply_cap(self, ply_cap: Option<usize>) -> Self {
        Self(Terms { ply_cap, ..self.0 })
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
        Self(Terms { start: Some(start), ..self.0 })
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
        match self.0.rules.with_first(drawn(PlayerCount::Two.players(), seed)) {
            Ok(rules) => Self(Terms { rules, ..self.0 }),
            Err(_) => self,
        }
    }

    /// The rules, which name the first player.
    #[inline]
    #[must_use]
    pub const fn rules(&self) -> Rules {
        Rules::narrowed(self.0.rules)
    }

    /// `None` for an untimed game.
    #[inline]
    #[must_use]
    pub const fn time_control(&self) -> Option<TimeControl> {
        self.0.time_control
    }

    /// How long a player has to come back after a dropped connection.
    #[must_use]
    pub const fn reconnect_grace(&self) -> Millis {
        self.0.reconnect_grace
    }

    /// The plies after which the game is aborted.
    #[inline]
    #[must_use]
    pub const fn ply_cap(&self) -> Option<usize> {
        self.0.ply_cap
    }

    /// The start that was asked for. A restore after downtime moves the real one, and not this.
    #[must_use]
    pub const fn start(&self) -> Option<Millis> {
        self.0.start
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(Rules::STANDARD)
    }
}

impl From<Settings> for variant::Settings {
    fn from(settings: Settings) -> Self {
        Self::of(settings.0)
    }
}

#[cfg(feature = "serde")]
impl variant::Settings {
    /// The same as standard settings, if those can say it all.
    pub(crate) fn to_standard(&self) -> Option<Settings> {
        self.is_standard().then_some(Settings(self.terms))
    }
}
