//! What has been proven of each position. Positions are told apart by 96 bits of hash, so a mix-up is very
//! unlikely.

use alloc::vec::Vec;

use crate::bot::noise::Noise;
use crate::variant::Position;
use crate::{Move, Player};

/// 32 bits to add to the position's own 64: a separate hash of the attacker and the walls placed since the root.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Key(u32);

impl Key {
    pub fn root(attacker: Player) -> Self {
        Self(Noise::new(attacker as u64).bits() as u32)
    }

    pub fn after(self, mv: Move) -> Self {
        match mv {
            Move::Wall(wall) => Self(self.0 ^ Noise::new(0).of_wall(wall).bits() as u32),
            Move::Pawn(_) => self,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    hash: u64,
    key: Key,
    /// The attacker cannot win in so many moves.
    pub too_few: u8,
    /// The attacker can win in so many. 0 marks an empty slot.
    pub enough: u8,
    pub best_move: Option<Move>,
}

impl Entry {
    const NEVER: u8 = u8::MAX;

    /// How much it would cost to find again, roughly.
    fn worth(&self) -> u8 {
        if self.enough == Self::NEVER { self.too_few } else { self.enough }
    }

    fn is_of(&self, other: &Self) -> bool {
        (self.hash, self.key) == (other.hash, other.key) && self.enough != 0
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

/// It doubles as it fills, while the memory allows.
pub struct Table {
    /// A power of two of them.
    buckets: Vec<Bucket>,
    used: usize,
    memory: usize,
}

impl Table {
    pub fn new(memory: usize) -> Self {
        Self { buckets: alloc::vec![Bucket::default(); 16], used: 0, memory }
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.memory);
    }

    pub fn get(&self, key: Key, position: &Position) -> Entry {
        let new =
            Entry { hash: position.position_hash().into(), key, enough: Entry::NEVER, ..Entry::default() };
        self.buckets[self.bucket(&new)].0.into_iter().find(|entry| entry.is_of(&new)).unwrap_or(new)
    }

    pub fn put(&mut self, entry: Entry) {
        if self.used > 2 * self.buckets.len() && 3 * self.buckets.len() <= self.memory / size_of::<Bucket>() {
            self.grow();
        }
        let bucket = self.bucket(&entry);
        if let Some(slot) =
            self.buckets[bucket].0.iter_mut().min_by_key(|slot| (!slot.is_of(&entry), slot.worth()))
        {
            self.used += usize::from(slot.enough == 0);
            *slot = entry;
        }
    }

    fn bucket(&self, entry: &Entry) -> usize {
        entry.hash as usize & (self.buckets.len() - 1)
    }

    fn grow(&mut self) {
        let (mut larger, len) = (Vec::new(), 2 * self.buckets.len());
        if larger.try_reserve_exact(len).is_err() {
            self.memory = 0;
            return;
        }
        larger.resize(len, Bucket::default());
        self.used = 0;
        let entries = core::mem::replace(&mut self.buckets, larger).into_iter().flat_map(|bucket| bucket.0);
        entries.filter(|entry| entry.enough != 0).for_each(|entry| self.put(entry));
    }
}
