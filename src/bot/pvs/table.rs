//! What is known of positions that were met before.

use alloc::vec::Vec;

use super::window::Window;
use crate::bot::value::{self, Value, is_proven};
use crate::{Move, PositionHash};

/// How a value stands to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    Lower,
    Upper,
}

/// The result of searching one position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub value: Value,
    pub bound: Bound,
    pub depth: i32,
    /// What the position seemed to be worth before the search.
    pub eval: Value,
    pub best_move: Option<Move>,
}

impl Entry {
    /// The depth of a value that no search could change.
    pub const SOLVED: i32 = u8::MAX as i32;

    /// The depth that proved a win or a loss, and otherwise 0. A race needs none.
    pub fn proof_depth(&self) -> i32 {
        let is_reached = self.bound != if self.value > 0 { Bound::Upper } else { Bound::Lower };
        if is_proven(self.value) && is_reached && self.depth != Self::SOLVED { self.depth } else { 0 }
    }

    /// Whether it makes a search to `depth` needless.
    pub fn cuts_off(&self, depth: i32, window: Window) -> bool {
        let is_high = self.value >= window.beta && self.bound != Bound::Upper;
        let is_low = self.value <= window.alpha && self.bound != Bound::Lower;
        if self.depth == Self::SOLVED
            || is_proven(self.value) && if self.value > 0 { is_high } else { is_low }
        {
            true
        } else if depth <= 0 {
            is_high || is_low || self.bound == Bound::Exact
        } else {
            // A search that pruned may have missed a proof.
            let is_thorough = is_proven(self.value) || !window.seeks_proof();
            (is_high || is_low) && self.depth >= depth && is_thorough && !window.is_pv()
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// The half of the hash that did not choose the bucket. Never 0, which marks an empty slot.
    check: u32,
    value: i16,
    eval: i16,
    best_move: Option<Move>,
    bound: Bound,
    depth: u8,
    search: u8,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

/// A transposition table. It takes no memory until it is first used.
#[derive(Clone)]
pub struct Table {
    buckets: Vec<Bucket>,
    wanted: usize,
    search: u8,
    salt: u64,
}

impl Table {
    const MAX_BYTES: usize = 1 << 30;

    pub fn new(bytes: usize) -> Self {
        let wanted = (bytes.min(Self::MAX_BYTES) / size_of::<Bucket>()).max(1);
        Self { buckets: Vec::new(), wanted, search: 0, salt: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.search = 0;
    }

    /// Lets the entries of earlier searches give way to new ones. Only those with the same `salt` are found.
    pub fn begin_search(&mut self, salt: u64) {
        self.salt = salt;
        while self.buckets.is_empty()
            && self.buckets.try_reserve_exact(self.wanted).is_err()
            && self.wanted > 1
        {
            self.wanted /= 2;
        }
        self.buckets.resize(self.wanted, Bucket::default());
        self.search = self.search.wrapping_add(1);
    }

    #[inline]
    fn locate(&self, hash: PositionHash) -> (usize, u32) {
        let bits = u64::from(hash) ^ self.salt;
        ((((bits >> 32) * self.buckets.len() as u64) >> 32) as usize, (bits as u32).max(1))
    }

    /// What is known of a position that is `ply` plies from the root.
    #[inline]
    pub fn get(&self, hash: PositionHash, ply: usize) -> Option<Entry> {
        let (bucket, check) = self.locate(hash);
        self.buckets[bucket].0.iter().find(|slot| slot.check == check).map(|slot| Entry {
            value: value::seen_later(slot.value.into(), -(ply as Value)),
            bound: slot.bound,
            depth: slot.depth.into(),
            eval: slot.eval.into(),
            best_move: slot.best_move,
        })
    }

    #[inline]
    pub fn put(&mut self, hash: PositionHash, ply: usize, entry: Entry) {
        let ((bucket, check), search) = (self.locate(hash), self.search);
        let worth = |slot: &&mut Slot| (slot.check != check, slot.search == search, slot.depth);
        if let Some(slot) = self.buckets[bucket].0.iter_mut().min_by_key(worth) {
            *slot = Slot {
                check,
                value: value::seen_later(entry.value, ply as Value) as i16,
                eval: entry.eval as i16,
                best_move: entry.best_move.or(slot.best_move.filter(|_| slot.check == check)),
                bound: entry.bound,
                depth: entry.depth as u8,
                search,
            };
        }
    }
}
