//! How often each position of a game has stood on the board.

use alloc::collections::{BTreeMap, btree_map};

use super::Kept;
use crate::board::Square;

#[derive(Clone, Default)]
pub(super) struct Visits(BTreeMap<Key, Tally>);

#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub entries_before_the_first: usize,
    pub count: usize,
}

/// What tells apart the positions of one game. Walls stay, so their number says which they are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key(u64);

impl Key {
    #[inline]
    fn of(position: &Kept) -> Self {
        let [south, north, west, east] = position.pawns().0.map(Square::code);
        let (walls, players) = (position.walls_placed() as u8, position.players().bits());
        Self(u64::from_be_bytes([0, walls, players, south, north, west, east, position.turn() as u8]))
    }
}

impl Visits {
    /// Counts a visit, made after so many entries.
    #[inline]
    pub fn add(&mut self, position: &Kept, entries: usize) {
        let unvisited = Tally { entries_before_the_first: entries, count: 0 };
        self.0.entry(Key::of(position)).or_insert(unvisited).count += 1;
    }

    /// Takes back the last visit.
    #[inline]
    pub fn remove(&mut self, position: &Kept) {
        match self.0.entry(Key::of(position)) {
            btree_map::Entry::Occupied(mut tally) if tally.get().count > 1 => tally.get_mut().count -= 1,
            btree_map::Entry::Occupied(tally) => drop(tally.remove()),
            btree_map::Entry::Vacant(_) => {}
        }
    }

    /// The visits to the only position of this game that `position` can be. One from another game
    /// may still differ from it.
    pub fn candidate(&self, position: &Kept) -> Option<Tally> {
        self.0.get(&Key::of(position)).copied()
    }
}
