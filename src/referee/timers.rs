//! Everything that counts down.

use super::{Millis, Settings};
use crate::board::Player;
use crate::game::Ending;

/// Time left, and never moments: so nothing overflows, and downtime is simply not subtracted.
///
/// The pairs are South's, then North's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Timers {
    pub until_start: Millis,
    pub clocks: Option<[Millis; 2]>,
    /// For each player who is disconnected.
    pub grace: [Option<Millis>; 2],
}

/// A loss that is coming unless something happens first.
#[derive(Clone, Copy)]
pub(super) struct Expiry {
    pub after: Millis,
    pub loser: Player,
    pub ending: Ending,
}

impl Timers {
    pub(super) fn new(settings: &Settings, now: Millis) -> Self {
        Self {
            until_start: settings.start().unwrap_or(now).saturating_sub(now),
            clocks: settings.time_control().map(|control| [control.initial(); 2]),
            grace: [None; 2],
        }
    }

    #[inline]
    pub(super) fn clock_mut(&mut self, seat: Player) -> Option<&mut Millis> {
        self.clocks.as_mut()?.get_mut(seat as usize)
    }

    /// For South or North.
    #[inline]
    pub(super) fn grace_mut(&mut self, seat: Player) -> &mut Option<Millis> {
        &mut self.grace[usize::from(seat == Player::North)]
    }

    #[inline]
    pub(super) fn clock(mut self, seat: Player) -> Option<Millis> {
        self.clock_mut(seat).copied()
    }

    #[inline]
    pub(super) fn grace(&self, seat: Player) -> Option<Millis> {
        *self.grace.get(seat as usize)?
    }

    /// The first to come. On a tie the flag, and then the player to move.
    #[inline]
    pub(super) fn next_expiry(&self, mover: Player) -> Option<Expiry> {
        // A flag beyond the last moment that can be named never falls.
        let flag = self.clock(mover).and_then(|clock| clock.get().checked_add(self.until_start.get()));
        let mut first =
            flag.map(|after| Expiry { after: Millis::new(after), loser: mover, ending: Ending::Time });
        if self.grace != [None; 2] {
            for loser in [mover, mover.opposite()] {
                if let Some(after) =
                    self.grace(loser).filter(|&after| first.is_none_or(|first| after < first.after))
                {
                    first = Some(Expiry { after, loser, ending: Ending::Disconnection });
                }
            }
        }
        first
    }

    #[inline]
    pub(super) fn run(&mut self, elapsed: Millis, mover: Player) {
        let thinking = elapsed.saturating_sub(self.until_start);
        self.until_start = self.until_start.saturating_sub(elapsed);
        if let Some(clock) = self.clock_mut(mover) {
            *clock = clock.saturating_sub(thinking);
        }
        for left in self.grace.iter_mut().flatten() {
            *left = left.saturating_sub(elapsed);
        }
    }
}
