use crate::bot::value::{Value, is_proven, shifted};

/// What a position is searched for: its value if that is between `alpha` and `beta`, or else a bound.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Value,
    pub beta: Value,
}

impl Window {
    /// Asks only whether the value is above `alpha`.
    pub fn above(alpha: Value) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub fn negated(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    pub fn shifted(self, change: Value) -> Self {
        Self { alpha: shifted(self.alpha, change), beta: shifted(self.beta, change) }
    }

    /// Whether it asks for a value, as it does along the principal variation.
    pub fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn seeks_proof(self) -> bool {
        is_proven(self.alpha) || is_proven(self.beta)
    }
}
