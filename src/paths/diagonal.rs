//! Paths in Pinko Pallino. A diagonal step keeps its shade, so a front has both.

use crate::bits::{Passages, Shade, Squares};
use crate::board::Direction::{East, North, South, West};
use crate::board::{Orientation, Wall};

/// `None` if the pawn is sealed in.
#[inline(never)]
pub(super) fn distance<S: Shade>(passages: Passages<S>, pawn: Squares<S>, goal: Squares<S>) -> Option<u8> {
    let mut reached = pawn;
    for steps in 0..u8::MAX {
        if reached.meets(goal) {
            return Some(steps);
        }
        reached = reached | passages.around(reached);
    }
    None
}

/// The distance and the squares of one shortest path.
///
/// It goes downhill from the pawn, straight rather than diagonally where both are as short. As in
/// the straight search, that choice survives a step along it and a wall that misses it.
#[inline(never)]
pub(super) fn route<S: Shade>(passages: Passages<S>, pawn: Squares<S>, goal: Squares<S>) -> (u8, Squares<S>) {
    // Squares by their distance modulo 3, which tells a square's nearer neighbours from the others.
    let (mut reached, mut classes, mut distance) = (goal, [goal, Squares::EMPTY, Squares::EMPTY], 0);
    while !reached.meets(pawn) && distance < u8::MAX - 1 {
        let further = reached | passages.around(reached);
        classes = [classes[2] | (further ^ reached), classes[0], classes[1]];
        (reached, distance) = (further, distance + 1);
    }
    let (mut here, mut path) = (pawn, pawn);
    for _ in 0..distance {
        classes = [classes[1], classes[2], classes[0]];
        let (straight, any) = (passages.next_to(here) & classes[0], passages.around(here) & classes[0]);
        here = core::hint::select_unpredictable(straight.is_empty(), any, straight).any_one();
        path |= here;
    }
    (distance, path)
}

/// Where a path can be cut.
pub(super) struct WeakPoints<S> {
    /// Its straight steps, and the ways round a corner that are the last open.
    edges: Passages<S>,
    /// The south-west squares of its diagonal steps. A wall centred there closes both ways at once.
    corners: Squares<S>,
}

impl<S: Shade> WeakPoints<S> {
    /// Two squares of a shortest path that are a step apart are consecutive, so the squares say it all.
    #[inline(always)]
    pub fn new(passages: Passages<S>, path: Squares<S>) -> Self {
        let step = |squares, direction| passages.step(squares, direction);
        let (mut edges, mut corners) = (passages.within(path), Squares::EMPTY);
        for (aside, back) in [(East, West), (West, East)] {
            // The northern ends of the steps, by the way that is open.
            let north_first = step(step(path, North), aside) & path;
            let aside_first = step(step(path, aside), North) & path;
            for (ends, [last, first]) in
                [(north_first & !aside_first, [back, South]), (aside_first & !north_first, [South, back])]
            {
                edges = edges | Passages::leaving(ends, last) | Passages::leaving(step(ends, last), first);
            }
            let below = step(north_first & aside_first, South);
            corners |= if aside == East { step(below, West) } else { below };
        }
        Self { edges, corners }
    }

    /// The squares that name a wall that would cut the path, and perhaps some off the board.
    #[inline(always)]
    pub fn crossed_by(&self, orientation: Orientation) -> Squares<S> {
        self.edges.crossed_by(orientation) | self.corners
    }
}

#[inline(never)]
pub(super) fn is_cut<S: Shade>(passages: Passages<S>, path: Squares<S>, wall: Wall) -> bool {
    let WeakPoints { edges, corners } = WeakPoints::new(passages, path);
    (edges & S::closed_by(wall)).join_any(!Squares::EMPTY) | corners.contains(wall.square())
}
