use core::fmt;
use core::str::FromStr;

use crate::board::{Player, PlayerSet, RulesError, pad};

/// Who sits down to play, and with whom.
///
/// ```
/// use quoridor::Player;
/// use quoridor::variant::Seating;
///
/// assert_eq!(Seating::try_from(3)?.players(), [Player::South, Player::West, Player::North]);
/// assert_eq!(Seating::Teams.side_of(Player::East).to_string(), "West and East");
/// # Ok::<(), quoridor::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
// The hash and binary serde forms depend on this order.
pub enum Seating {
    /// South and North.
    #[default]
    Two,
    /// South, West, North and East, each for themselves.
    Four,
    /// South, West and North.
    Three,
    /// South and North against West and East.
    Teams,
}

impl Seating {
    /// Those who have a seat, in turn order from South.
    #[inline]
    #[must_use]
    pub const fn players(self) -> &'static [Player] {
        match self {
            Self::Two => &[Player::South, Player::North],
            Self::Three => Player::TURN_ORDER.split_at(3).0,
            Self::Four | Self::Teams => &Player::TURN_ORDER,
        }
    }

    /// Whether `player` has a seat.
    #[inline]
    #[must_use]
    pub const fn includes(self, player: Player) -> bool {
        self.everyone().contains(player)
    }

    /// A player's *side*, those who win when they do: the player, and any team-mate.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::variant::Seating;
    ///
    /// assert!(Seating::Teams.side_of(Player::South).contains(Player::North));
    /// assert!(!Seating::Four.side_of(Player::South).contains(Player::North));
    /// ```
    #[must_use]
    pub const fn side_of(self, player: Player) -> PlayerSet {
        PlayerSet::of(&[player, if matches!(self, Self::Teams) { player.opposite() } else { player }])
    }

    /// Whether a `GameState` can seat them.
    #[inline]
    pub(crate) const fn is_standard(self) -> bool {
        matches!(self, Self::Two | Self::Four)
    }

    /// [`players`](Self::players) as a set.
    #[inline]
    pub(crate) const fn everyone(self) -> PlayerSet {
        match self {
            Self::Two => const { PlayerSet::of(Self::Two.players()) },
            Self::Three => const { PlayerSet::of(Self::Three.players()) },
            Self::Four | Self::Teams => const { PlayerSet::of(Self::Four.players()) },
        }
    }

    /// The place of `player` in [`players`](Self::players).
    pub(crate) fn seat(self, player: Player) -> usize {
        self.players().iter().take_while(|&&seated| seated != player).count()
    }

    /// South and North, and unless it is a game of two, both West and East, seated or not.
    /// Unrolled, so that `visit` is compiled for each.
    #[inline(always)]
    pub(crate) fn for_each_unrolled(self, mut visit: impl FnMut(Player)) {
        visit(Player::South);
        visit(Player::North);
        if self != Self::Two {
            visit(Player::West);
            visit(Player::East);
        }
    }

    /// The same players in teams.
    pub(crate) const fn in_teams(self) -> Result<Self, RulesError> {
        match self {
            Self::Four | Self::Teams => Ok(Self::Teams),
            Self::Two | Self::Three => Err(RulesError::Teams),
        }
    }
}

/// So many players, each for themselves.
impl TryFrom<usize> for Seating {
    type Error = RulesError;

    fn try_from(count: usize) -> Result<Self, RulesError> {
        [Self::Two, Self::Three, Self::Four]
            .into_iter()
            .find(|known| known.players().len() == count)
            .ok_or(RulesError::VariantPlayers)
    }
}

const PLAYERS: &str = "players";
const TEAMS: &str = "2 teams";

/// What `Display` writes, in any letter case, or a bare number of players, each for themselves.
impl FromStr for Seating {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.trim();
        let count = match text.split_once(' ') {
            _ if text.eq_ignore_ascii_case(TEAMS) => return Ok(Self::Teams),
            Some((count, noun)) if noun.eq_ignore_ascii_case(PLAYERS) => count,
            _ => text,
        };
        count.parse::<usize>().map_err(|_| RulesError::VariantPlayers)?.try_into()
    }
}

/// `3 players`, `2 teams`.
impl fmt::Display for Seating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Teams => f.pad(TEAMS),
            _ => pad(f, format_args!("{} {PLAYERS}", self.players().len())),
        }
    }
}
