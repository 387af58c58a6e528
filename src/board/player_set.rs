use core::{fmt, slice};

use super::{Player, pad, set_traits, table};

/// Some of the players. It displays as a phrase: `South, West and North`.
///
/// ```
/// use quoridor::{Player, PlayerSet};
///
/// let players = PlayerSet::from_iter([Player::North, Player::West]);
/// assert!(players.contains(Player::West) && players.len() == 2);
/// assert_eq!(players.iter().next(), Some(Player::West));
/// assert_eq!(players.to_string(), "West and North");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PlayerSet(u8);

impl PlayerSet {
    #[inline]
    pub(crate) const fn of(mut players: &[Player]) -> Self {
        let mut bits = 0;
        while let [player, rest @ ..] = players {
            (bits, players) = (bits | 1 << *player as u8, rest);
        }
        Self(bits)
    }

    #[inline]
    pub(crate) const fn without(self, player: Player) -> Self {
        Self(self.0 & !(1 << player as u8))
    }

    /// A bit for each member, by [`Player::index`].
    #[inline]
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    /// The next member in turn order. `player` need not be one.
    #[inline]
    pub(crate) const fn after(self, player: Player) -> Player {
        static NEXT: [[Player; 4]; 16] = table!(for bits in 0..16 => table!(for player in Player::ALL => {
            let mut place = 0;
            while Player::TURN_ORDER[place].index() != player.index() {
                place += 1;
            }
            let mut steps = 1;
            while steps < 4 && !PlayerSet(bits as u8).contains(Player::TURN_ORDER[(place + steps) % 4]) {
                steps += 1;
            }
            Player::TURN_ORDER[(place + steps) % 4]
        }));
        NEXT[self.0 as usize % NEXT.len()][player.index()]
    }

    /// Whether `player` is one of them.
    #[inline]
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
    #[inline]
    pub fn iter(self) -> PlayerSetIter {
        PlayerSetIter { players: self, seats: Player::TURN_ORDER.iter() }
    }
}

/// The members of a [`PlayerSet`], in turn order from South.
#[derive(Clone, Debug)]
#[must_use]
pub struct PlayerSetIter {
    players: PlayerSet,
    seats: slice::Iter<'static, Player>,
}

impl Iterator for PlayerSetIter {
    type Item = Player;

    #[inline]
    fn next(&mut self) -> Option<Player> {
        self.seats.find(|&&player| self.players.contains(player)).copied()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.seats.clone().filter(|&&player| self.players.contains(player)).count();
        (len, Some(len))
    }

    #[inline]
    fn fold<T, F: FnMut(T, Player) -> T>(self, value: T, visit: F) -> T {
        self.seats.copied().filter(|&player| self.players.contains(player)).fold(value, visit)
    }
}

set_traits!(PlayerSet, Player, PlayerSetIter);

impl FromIterator<Player> for PlayerSet {
    fn from_iter<I: IntoIterator<Item = Player>>(players: I) -> Self {
        Self(players.into_iter().fold(0, |bits, player| bits | 1 << player as u8))
    }
}

impl fmt::Display for PlayerSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{}", Phrase(*self)))
    }
}

struct Phrase(PlayerSet);

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (player, still_to_come) in self.0.iter().zip((0..self.0.len()).rev()) {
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
