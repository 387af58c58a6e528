use core::fmt;
use core::str::FromStr;

use super::variant::Seating;
use super::{Player, RulesError};

/// How many play.
///
/// ```
/// use quoridor::{Player, PlayerCount};
///
/// let four = PlayerCount::try_from(4)?;
/// assert_eq!(four.players(), [Player::South, Player::West, Player::North, Player::East]);
/// assert!(!PlayerCount::Two.includes(Player::West));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum PlayerCount {
    /// South and North.
    #[default]
    Two,
    /// South, West, North and East, who move in that order.
    Four,
}

impl PlayerCount {
    /// Those who play, in turn order from South.
    #[inline]
    #[must_use]
    pub const fn players(self) -> &'static [Player] {
        self.seating().players()
    }

    /// Whether `player` takes part.
    #[inline]
    #[must_use]
    pub const fn includes(self, player: Player) -> bool {
        self.seating().includes(player)
    }

    /// `into` for constants.
    #[inline]
    pub(crate) const fn seating(self) -> Seating {
        match self {
            Self::Two => Seating::Two,
            Self::Four => Seating::Four,
        }
    }

    /// For a seating that is known to be one of these.
    #[inline]
    pub(crate) const fn narrowed(seating: Seating) -> Self {
        if matches!(seating, Seating::Two) { Self::Two } else { Self::Four }
    }
}

impl From<PlayerCount> for Seating {
    fn from(player_count: PlayerCount) -> Self {
        player_count.seating()
    }
}

impl TryFrom<usize> for PlayerCount {
    type Error = RulesError;

    fn try_from(count: usize) -> Result<Self, RulesError> {
        let seating = Seating::try_from(count).ok().filter(|seating| seating.is_standard());
        seating.map(Self::narrowed).ok_or(RulesError::Players)
    }
}

impl FromStr for PlayerCount {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        text.trim().parse::<usize>().map_err(|_| RulesError::Players)?.try_into()
    }
}

impl fmt::Display for PlayerCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.players().len().fmt(f)
    }
}
