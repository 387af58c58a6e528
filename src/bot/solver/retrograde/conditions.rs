//! In which layouts a pawn move is legal. The rulebook is asked about each way to fill the slots nearby, and its
//! answers are kept as a binary decision diagram, which can then be read for many layouts at once.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::lanes::Lanes;
use super::layouts::{Layout, Slots, slots_of};
use crate::variant::Position;
use crate::{Player, Square};

/// A place in the diagram.
pub type Condition = u32;

pub const NEVER: Condition = 0;
const ALWAYS: Condition = 1;

/// A slot, and what holds when it is empty and when it is filled.
type Branch = (usize, Condition, Condition);

#[derive(Default)]
pub struct Conditions {
    branches: Vec<Branch>,
    known: BTreeMap<Branch, Condition>,
}

impl Conditions {
    /// The condition under which `mover` may go `to` a square. Only the slots `nearby` are tried, by placing
    /// their walls, so both hands must be full. For a layout that seals a pawn in, the answer means nothing.
    pub fn of_move(
        &mut self,
        slots: &Slots,
        position: &Position,
        mover: Player,
        to: Square,
        nearby: Layout,
    ) -> Condition {
        let Some(slot) = slots_of(nearby).next() else {
            return if position.pawn_moves_of(mover).contains(to) { ALWAYS } else { NEVER };
        };
        let mut further = |position: &Position| self.of_move(slots, position, mover, to, nearby ^ 1 << slot);
        let if_empty = further(position);
        let if_filled = position.after(slots.walls[slot].into()).map_or(if_empty, |filled| further(&filled));
        if if_empty == if_filled {
            return if_empty;
        }
        *self.known.entry((slot, if_empty, if_filled)).or_insert_with(|| {
            self.branches.push((slot, if_empty, if_filled));
            ALWAYS + self.branches.len() as Condition
        })
    }

    /// For each condition, the layouts in which it holds. `filled` gives, for each slot, the layouts that fill it.
    pub fn holding(&self, filled: &[Lanes]) -> Vec<Lanes> {
        let mut holds = Vec::with_capacity(self.branches.len() + 2);
        holds.extend([Lanes::NONE, Lanes::ALL]);
        for &(slot, if_empty, if_filled) in &self.branches {
            holds.push(!filled[slot] & holds[if_empty as usize] | filled[slot] & holds[if_filled as usize]);
        }
        holds
    }
}
