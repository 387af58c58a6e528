//! Chances of winning, in integers.

use crate::bot::model::layout::LEAD_PER_LOGIT;
use crate::bot::model::policy::LOGIT_ONE;
use crate::bot::value::{Value, is_proven, plies_to_end, win_in};

/// A share of [`Chance::CERTAIN`]. Those at either end stand for a known result, and count the plies to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(u64);

/// The lead that doubles the odds.
const DOUBLING: Value = LEAD_PER_LOGIT * 693 / 1000;
const MOST_LEAD: Value = 4_600;

/// `DOUBLING` times e to the power of a lead's logit, to within 6%. The lead is not negative.
fn odds(lead: Value) -> u64 {
    let lead = lead.min(MOST_LEAD);
    ((DOUBLING + lead % DOUBLING) as u64) << (lead / DOUBLING)
}

/// How likely a move is whose logit is `gap` below the best, in 1024ths of how likely the best is.
pub fn likelihood(gap: i32) -> u64 {
    1024 * odds(0) / odds(gap * LEAD_PER_LOGIT / LOGIT_ONE)
}

impl Chance {
    const CERTAIN: u64 = 1 << 44;
    const KNOWN: u64 = 1 << 10;

    pub fn of(value: Value) -> Self {
        let worse = match plies_to_end(value) {
            Some(plies) => plies.into(),
            None => Self::CERTAIN * odds(0) / (odds(0) + odds(value.abs())),
        };
        Self(if value > 0 { Self::CERTAIN - worse } else { worse })
    }

    /// The inverse of [`of`](Self::of).
    pub fn value(self) -> Value {
        let worse = self.0.min(Self::CERTAIN - self.0);
        let (mut low, mut high) = (0, MOST_LEAD);
        while low < high {
            let middle = (low + high) / 2;
            (low, high) = if Self::of(-middle).0 > worse { (middle + 1, high) } else { (low, middle) };
        }
        let size = if worse < Self::KNOWN { win_in(worse as usize) } else { low };
        if worse == self.0 { -size } else { size }
    }

    pub fn is_known(self) -> bool {
        self.is_win() || self.is_loss()
    }

    fn is_win(self) -> bool {
        self.0 > Self::CERTAIN - Self::KNOWN
    }

    fn is_loss(self) -> bool {
        self.0 < Self::KNOWN
    }

    /// With its lead less by `penalty`, unless the result is known.
    pub fn less(self, penalty: Value) -> Self {
        match (penalty > 0).then(|| self.value()) {
            Some(value) if !is_proven(value) => Self::of(value - penalty),
            _ => self,
        }
    }

    /// The mean of some chances, each with its likelihood. If all are wins, or all losses, it is the worst.
    pub fn expected(outcomes: &[(Self, u64)]) -> Self {
        let chances = outcomes.iter().map(|&(chance, _)| chance);
        if chances.clone().all(Self::is_win) || chances.clone().all(Self::is_loss) {
            return chances.min().unwrap_or(Self::of(0));
        }
        let total: u64 = outcomes.iter().map(|&(_, likelihood)| likelihood).sum();
        let sum: u64 = outcomes.iter().map(|&(chance, likelihood)| chance.0 * likelihood).sum();
        Self((sum / total.max(1)).clamp(Self::KNOWN, Self::CERTAIN - Self::KNOWN))
    }
}
