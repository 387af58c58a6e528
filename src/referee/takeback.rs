//! Taking moves back. The time that each move took is kept, so that the clocks can go back too.

use alloc::vec::Vec;
use core::{iter, mem};

use super::referee::Referee;
use super::{Millis, Refusal};
use crate::board::{ByPlayer, Player};

impl Referee {
    /// After a move that did not end the game: adds the increment, and notes what the move cost.
    #[inline]
    pub(super) fn press_clock(&mut self, seat: Player) {
        let mut cost = mem::take(&mut self.thinking);
        if let Some((clock, control)) = self.clock(seat).zip(self.settings.time_control_for(seat)) {
            let after = clock.saturating_add(control.increment());
            self.timers.clocks.set(seat, Some(after));
            // A clock at `u64::MAX` cannot take the whole increment. Counting the rest as time spent lets a
            // takeback restore it exactly.
            cost = cost.saturating_add(control.increment().saturating_sub(after.saturating_sub(clock)));
        }
        if !self.timers.clocks.is_empty() {
            self.move_times.push(cost);
        }
    }

    /// The most that can be taken back. A takeback stops where a player last went out, since it cannot bring
    /// them back.
    pub(super) fn plies_to_take_back(&self) -> usize {
        self.moves.len() - self.departures().last().map_or(0, |departure| departure.plies)
    }

    pub(super) fn take_back(&mut self, plies: usize) -> Result<(), Refusal> {
        let most = self.plies_to_take_back();
        if !(1..=most).contains(&plies) {
            return Err(Refusal::CannotTakeBack(most));
        }
        let wound = self.wind_clocks_back(plies);
        debug_assert_eq!(wound, Ok(()));
        let (all, kept) = (self.moves.len(), self.moves.len() - plies);
        self.incidents_mut().numbering.take_back(all, kept);
        self.moves.truncate(kept);
        self.position = self.history().now().clone();
        Ok(())
    }

    /// Sets the clocks as they were when the turn began, `plies` moves ago. A move whose cost is not
    /// known refunds nothing, and its clock is only brought within what the time control allows.
    ///
    /// # Errors
    /// Names a player whose clock and move times do not add up. Only a false snapshot causes that.
    pub(super) fn wind_clocks_back(&mut self, plies: usize) -> Result<(), Player> {
        let movers: Vec<Player> = self.played().map(|(seat, _)| seat).collect();
        let mut moves_made = ByPlayer::from_fn(|seat| movers.iter().filter(|&&mover| mover == seat).count());
        let this_turn = (self.position.turn(), Some(mem::take(&mut self.thinking)), false);
        let earlier = movers.iter().rev().take(plies).map(|&seat| (seat, self.move_times.pop(), true));
        for (seat, cost, has_moved) in iter::once(this_turn).chain(earlier) {
            moves_made[seat] -= usize::from(has_moved);
            let (Some(mut clock), Some(control)) =
                (self.timers.clocks.get(seat), self.settings.time_control_for(seat))
            else {
                if cost > Some(Millis::ZERO) {
                    return Err(seat);
                }
                continue;
            };
            let (least, most) = control.possible_after(moves_made[seat]).into_inner();
            if let Some(cost) = cost {
                let earned = if has_moved { control.increment().get() } else { 0 };
                let before = i128::from(clock.get()) + i128::from(cost.get()) - i128::from(earned);
                let before = u64::try_from(before).ok().filter(|before| (1..=most.get()).contains(before));
                clock = Millis::new(before.ok_or(seat)?);
            }
            self.timers.clocks.set(seat, Some(clock.clamp(least, most)));
        }
        Ok(())
    }
}
