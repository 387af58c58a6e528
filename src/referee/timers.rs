//! Everything that counts down.

use core::iter;

use super::Millis;
use super::settings::Settings;
use crate::board::variant::Seating;
use crate::board::{ByPlayer, Player, PlayerSet};
use crate::game::Ending;

/// Each is the time left, and not a deadline. So nothing overflows, and a restored game loses no time to the
/// downtime.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Timers {
    pub until_start: Millis,
    pub clocks: TimeLeft,
    /// For each player who is disconnected.
    pub grace: TimeLeft,
}

/// A time for some of the players, in little more than half the room of four `Option`s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct TimeLeft {
    /// Zero for those who have none.
    left: ByPlayer<Millis>,
    has_one: ByPlayer<bool>,
}

impl TimeLeft {
    #[inline]
    pub fn get(&self, seat: Player) -> Option<Millis> {
        self.has_one[seat].then_some(self.left[seat])
    }

    #[inline]
    pub fn set(&mut self, seat: Player, left: Option<Millis>) {
        (self.left[seat], self.has_one[seat]) = (left.unwrap_or_default(), left.is_some());
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.has_one == ByPlayer::default()
    }

    /// Gives what was taken.
    #[inline]
    fn take_from(&mut self, seat: Player, time: Millis) -> Millis {
        let taken = time.min(self.left[seat]);
        self.left[seat] = self.left[seat].saturating_sub(taken);
        taken
    }
}

impl FromIterator<(Player, Option<Millis>)> for TimeLeft {
    fn from_iter<I: IntoIterator<Item = (Player, Option<Millis>)>>(times: I) -> Self {
        let mut all = Self::default();
        times.into_iter().for_each(|(seat, left)| all.set(seat, left));
        all
    }
}

/// A loss that is coming unless something happens first.
#[derive(Clone, Copy)]
pub(super) struct Expiry {
    pub after: Millis,
    pub loser: Player,
    pub ending: Ending,
}

impl Timers {
    pub(super) fn new(settings: &Settings, players: PlayerSet, now: Millis) -> Self {
        let initial = |seat| settings.time_control_for(seat).map(|control| control.initial());
        Self {
            until_start: settings.start().unwrap_or(now).saturating_sub(now),
            clocks: players.iter().map(|seat| (seat, initial(seat))).collect(),
            grace: TimeLeft::default(),
        }
    }

    /// The loss that comes first. On a tie, the mover's clock runs out first, and then disconnected players
    /// go in turn order from the mover.
    #[inline]
    pub(super) fn next_expiry(&self, mover: Player) -> Option<Expiry> {
        // A flag beyond the last moment that can be named never falls.
        let flag = self.clocks.get(mover).and_then(|clock| clock.get().checked_add(self.until_start.get()));
        let flag = flag.map(|after| Expiry { after: Millis::new(after), loser: mover, ending: Ending::Time });
        if self.grace.is_empty() { flag } else { self.first_with_disconnections(flag, mover) }
    }

    fn first_with_disconnections(&self, flag: Option<Expiry>, mover: Player) -> Option<Expiry> {
        let everyone = Seating::Four.everyone();
        let in_turn = iter::successors(Some(mover), |&seat| Some(everyone.after(seat))).take(everyone.len());
        let disconnections = in_turn.filter_map(|loser| {
            Some(Expiry { after: self.grace.get(loser)?, loser, ending: Ending::Disconnection })
        });
        flag.into_iter().chain(disconnections).min_by_key(|expiry| expiry.after)
    }

    /// Gives what the mover's clock was charged.
    #[inline]
    pub(super) fn run(&mut self, elapsed: Millis, mover: Player) -> Millis {
        let thinking = elapsed.saturating_sub(self.until_start);
        self.until_start = self.until_start.saturating_sub(elapsed);
        if !self.grace.is_empty() {
            Player::ALL.into_iter().for_each(|seat| _ = self.grace.take_from(seat, elapsed));
        }
        self.clocks.take_from(mover, thinking)
    }
}
