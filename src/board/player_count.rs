use core::fmt;
use core::str::FromStr;

use super::{Player, PlayerSet, RulesError};

/// How many play.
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
        match self {
            Self::Two => &[Player::South, Player::North],
            Self::Four => &Player::TURN_ORDER,
        }
    }

    /// Whether `player` takes part.
    #[inline]
    #[must_use]
    pub const fn includes(self, player: Player) -> bool {
        matches!((self, player), (Self::Four, _) | (_, Player::South | Player::North))
    }

    /// Unrolled, so that `visit` is compiled for each player.
    #[inline(always)]
    pub(crate) fn for_each(self, mut visit: impl FnMut(Player)) {
        visit(Player::South);
        visit(Player::North);
        if self == Self::Four {
            visit(Player::West);
            visit(Player::East);
        }
    }

    /// Who is next in turn order.
    #[inline]
    pub(crate) const fn after(self, player: Player) -> Player {
        PlayerSet::of(self.players()).after(player)
    }

    /// The place of `player` in [`players`](Self::players).
    pub(crate) fn seat(self, player: Player) -> usize {
        self.players().iter().take_while(|&&seated| seated != player).count()
    }
}

impl TryFrom<usize> for PlayerCount {
    type Error = RulesError;

    fn try_from(count: usize) -> Result<Self, RulesError> {
        [Self::Two, Self::Four]
            .into_iter()
            .find(|known| known.players().len() == count)
            .ok_or(RulesError::Players)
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
