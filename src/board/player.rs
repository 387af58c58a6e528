use core::fmt;
use core::ops::{Index, IndexMut};
use core::str::FromStr;

use super::{Direction, RulesError};

/// A player, named for the side their pawn starts on. The opposite side is their goal.
///
/// ```
/// use quoridor::Player;
///
/// assert_eq!("north".parse(), Ok(Player::North));
/// assert_eq!(Player::North.opposite(), Player::South);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Starts on rank 1.
    South,
    /// Starts on the last rank.
    North,
    /// Starts on file a, in a game of four.
    West,
    /// Starts on the last file, in a game of four.
    East,
}

impl Player {
    pub(crate) const ALL: [Self; 4] = [Self::South, Self::North, Self::West, Self::East];

    /// The player across the board: in a game of two, the opponent.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
            Self::West => Self::East,
            Self::East => Self::West,
        }
    }

    /// 0 for South, 1 for North, 2 for West and 3 for East, to index an array. This is not turn order.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name in lower case, as stored formats have it.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::South => "south",
            Self::North => "north",
            Self::West => "west",
            Self::East => "east",
        }
    }

    #[inline]
    pub(crate) const fn goal(self) -> Direction {
        match self {
            Self::South => Direction::North,
            Self::North => Direction::South,
            Self::West => Direction::East,
            Self::East => Direction::West,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::South => "South",
            Self::North => "North",
            Self::West => "West",
            Self::East => "East",
        })
    }
}

/// The text names no player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a player is south, north, west or east")]
#[non_exhaustive]
pub struct ParsePlayerError;

impl FromStr for Player {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, ParsePlayerError> {
        let named = |player: &Self| text.trim().eq_ignore_ascii_case(player.name());
        Self::ALL.into_iter().find(named).ok_or(ParsePlayerError)
    }
}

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
            Self::Four => &[Player::South, Player::West, Player::North, Player::East],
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
        match (self, player) {
            (Self::Two, _) => player.opposite(),
            (Self::Four, Player::South) => Player::West,
            (Self::Four, Player::West) => Player::North,
            (Self::Four, Player::North) => Player::East,
            (Self::Four, Player::East) => Player::South,
        }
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

/// Some of the players. It displays as a phrase: `South, West and North`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PlayerSet(u8);

impl PlayerSet {
    /// Whether `player` is one of them.
    #[must_use]
    pub const fn contains(self, player: Player) -> bool {
        self.0 >> player as u8 & 1 == 1
    }

    /// How many there are.
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The members, in turn order from South.
    pub fn iter(self) -> impl Iterator<Item = Player> + Clone {
        PlayerCount::Four.players().iter().copied().filter(move |&player| self.contains(player))
    }
}

impl FromIterator<Player> for PlayerSet {
    fn from_iter<I: IntoIterator<Item = Player>>(players: I) -> Self {
        Self(players.into_iter().fold(0, |bits, player| bits | 1 << player as u8))
    }
}

impl fmt::Debug for PlayerSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl fmt::Display for PlayerSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (player, still_to_come) in self.iter().zip((0..self.len()).rev()) {
            let joint = match still_to_come {
                0 => "",
                1 => " and ",
                _ => ", ",
            };
            write!(f, "{player}{joint}")?;
        }
        Ok(())
    }
}

/// A value for each player. Opposite players lie side by side, to share a vector register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ByPlayer<T>(pub [T; 4]);

impl<T> ByPlayer<T> {
    #[inline]
    pub fn from_fn(value: impl FnMut(Player) -> T) -> Self {
        Self(Player::ALL.map(value))
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}
