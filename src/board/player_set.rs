use core::fmt;

use super::{Player, table};

/// Some of the players. It displays as a phrase: `South, West and North`.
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
    pub fn iter(self) -> impl Iterator<Item = Player> + Clone {
        Player::TURN_ORDER.into_iter().filter(move |&player| self.contains(player))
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
