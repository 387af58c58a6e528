//! The nets, and where each weight lies in a net's file.

use core::ops::Range;

use super::{move_features, position_features};
use crate::variant::{Position, Rules, Seating};

/// A value network and a policy network, for one family of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Net {
    /// Two players of Quoridor on 9x9.
    Standard,
    /// Any other game with two pawns on the board.
    TwoPlayer,
    /// Teams, with three or four pawns on the board.
    Teams,
    /// Three or four, each for themselves.
    Multiplayer,
}

/// A weight is stored as a byte, which is this much more than the weight.
pub const ZERO: u8 = 128;
/// The units of the layer that joins the pawns' accumulators.
pub const HIDDEN: usize = 32;
/// The units of the policy's one layer.
pub const POLICY_UNITS: usize = 16;

/// What stands for 1 in the inputs, and in a unit, which is clipped to between 0 and 1.
pub const INPUT_ONE: i32 = 128;
/// What stands for 1 in the hidden layer's weights and biases.
pub const HIDDEN_ONE: i32 = 64;
/// What stands for 1 in the output weights.
pub const OUTPUT_ONE: i32 = 32;
/// What stands for 1 in both layers of the policy.
pub const POLICY_ONE: i32 = 32;
/// The lead, in hundredths of a step, that multiplies the odds of a win by e.
pub const LEAD_PER_LOGIT: i32 = 300;

/// The parts of a net's file, in order.
#[derive(Clone, Debug)]
pub struct Layout {
    /// A row of [`Net::units`] for each feature of a pawn.
    pub inputs: Range<usize>,
    /// For each hidden unit, a row over every pawn's accumulator.
    pub hidden: Range<usize>,
    /// One for each hidden unit.
    pub biases: Range<usize>,
    /// One for each hidden unit.
    pub outputs: Range<usize>,
    /// A row of [`POLICY_UNITS`] for each feature of a move.
    pub policy_inputs: Range<usize>,
    /// One for each of the policy's units. It ends the file.
    pub policy_outputs: Range<usize>,
}

impl Net {
    /// Every net.
    pub const ALL: [Self; 4] = [Self::Standard, Self::TwoPlayer, Self::Teams, Self::Multiplayer];

    /// The one that plays a position.
    pub fn of(position: &Position) -> Self {
        let game = (position.size(), position.variant());
        match position.seating() {
            Seating::Two if game == (Rules::STANDARD.size(), Rules::STANDARD.variant()) => Self::Standard,
            _ if position.players().len() == 2 => Self::TwoPlayer,
            Seating::Teams => Self::Teams,
            _ => Self::Multiplayer,
        }
    }

    /// The weights that the crate was built with.
    pub fn weights(self) -> &'static [u8] {
        static WEIGHTS: [&[u8]; 4] = [
            include_bytes!("weights/standard.bin"),
            include_bytes!("weights/two-player.bin"),
            include_bytes!("weights/teams.bin"),
            include_bytes!("weights/multiplayer.bin"),
        ];
        WEIGHTS[self as usize]
    }

    /// The size of one pawn's accumulator.
    pub const fn units(self) -> usize {
        if matches!(self, Self::Standard) { 64 } else { 32 }
    }

    /// How many accumulators it has.
    pub const fn seats(self) -> usize {
        if matches!(self, Self::Standard | Self::TwoPlayer) { 2 } else { 4 }
    }

    /// Where its weights lie.
    pub fn layout(self) -> Layout {
        let mut end = 0;
        let mut next = |len| {
            end += len;
            end - len..end
        };
        Layout {
            inputs: next(position_features::count(self) * self.units()),
            hidden: next(HIDDEN * self.seats() * self.units()),
            biases: next(HIDDEN),
            outputs: next(HIDDEN),
            policy_inputs: next(move_features::COUNT * POLICY_UNITS),
            policy_outputs: next(POLICY_UNITS),
        }
    }
}
