//! Where each weight lies in `weights.bin`, a signed byte apiece, and what it is scaled by.

use core::ops::Range;

use super::{move_features, position_features};

/// The units that sum one player's features.
pub const HALF: usize = 32;
/// The units that join the two halves.
pub const HIDDEN: usize = 16;

const fn after(earlier: &Range<usize>, len: usize) -> Range<usize> {
    earlier.end..earlier.end + len
}

pub const INPUTS: Range<usize> = 0..position_features::COUNT * HALF;
pub const JOINS: Range<usize> = after(&INPUTS, HIDDEN * 2 * HALF);
pub const BIASES: Range<usize> = after(&JOINS, HIDDEN);
pub const OUTPUTS: Range<usize> = after(&BIASES, HIDDEN);
pub const POLICY: Range<usize> = after(&OUTPUTS, move_features::COUNT);
pub const LEN: usize = POLICY.end;

/// What stands for 1 in the inputs, and in a unit, which is clipped to between 0 and 1.
pub const INPUT_ONE: i32 = 128;
/// What stands for 1 in the joins and the biases.
pub const JOIN_ONE: i32 = 64;
/// What stands for 1 in the outputs.
pub const OUTPUT_ONE: i32 = 32;
/// What stands for 1 in the policy, whose sums are logarithms of odds.
pub const POLICY_ONE: i32 = 16;
/// The lead, in hundredths of a step, that multiplies the odds of a win by e.
pub const LEAD_PER_LOGIT: i32 = 300;
