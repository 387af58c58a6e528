use core::ops::RangeInclusive;

use super::Millis;

/// Each player's time for the whole game, and what each of their moves adds to it.
///
/// ```
/// use quoridor::Player::South;
/// use quoridor::referee::{Event, Millis, Referee, Settings, TimeControl};
///
/// let control = TimeControl::new(Millis::from_secs(60), Millis::from_secs(2));
/// let mut referee = Referee::new(Settings::default().with_time_control(Some(control)), Millis::ZERO)?;
/// let reply = referee.handle(Millis::from_secs(5), Event::Move { seat: South, ply: 1, mv: "e2".parse()? });
/// assert_eq!(reply.clock(South), Some(Millis::from_secs(57)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

    /// What a clock can show while it is stopped, once its owner has made so many moves.
    pub(super) fn possible_after(self, moves: usize) -> RangeInclusive<Millis> {
        let earned = Millis::new(self.increment.get().saturating_mul(moves as u64));
        let least = if moves == 0 { self.initial } else { Millis::new(1) };
        least..=self.initial.saturating_add(earned)
    }
}

impl Default for TimeControl {
    fn default() -> Self {
        Self::STANDARD
    }
}
