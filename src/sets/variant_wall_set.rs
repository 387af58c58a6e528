use core::hash::{Hash, Hasher};

use crate::bits::{Framed, NARROW, WIDE, Walls, WallsIter, in_frame, map_frame};
use crate::board::variant::Size;
use crate::board::{Wall, index_by_lot, operators, set_traits};

/// A set of walls on any board, in the order and with the operators of the standard [`WallSet`](crate::WallSet).
///
/// ```
/// use quoridor::variant::{Position, Rules};
///
/// let position = Position::new(Rules::PINKO_PALLINO);
/// let lost = position.legal_walls() - position.after("j10h".parse()?)?.legal_walls();
/// assert_eq!(format!("{lost:?}"), "{i10h, j10h, j10v}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct WallSet(pub(super) Framed<Walls<NARROW>, Walls<WIDE>>);

impl WallSet {
    /// No walls.
    pub const EMPTY: Self = Self(Framed::Narrow(Walls::EMPTY));

    #[inline(always)]
    pub(crate) fn of<const FRAME: usize>(walls: Walls<FRAME>) -> Self {
        Self(if FRAME == NARROW { Framed::Narrow(walls.reframed()) } else { Framed::Wide(walls.reframed()) })
    }

    #[inline]
    pub(crate) fn widened(self) -> Walls<WIDE> {
        in_frame!(self.0, |walls| walls.reframed())
    }

    /// Puts `wall` in, and says whether the set now holds it: `false`, with nothing changed, if it
    /// does not lie on a 16x16 board. Unlike a `HashSet`, it also says `true` if it held it already.
    #[inline]
    pub fn insert(&mut self, wall: Wall) -> bool {
        let is_on_a_board = Size::LARGEST.contains(wall);
        if is_on_a_board {
            *self = Self::of(self.widened() | Walls::only(wall));
        }
        is_on_a_board
    }

    /// Takes `wall` out, if it is in.
    #[inline]
    pub fn remove(&mut self, wall: Wall) {
        in_frame!(&mut self.0, |walls| *walls -= Walls::only(wall));
    }

    /// Keeps only the walls for which `keep` holds.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(Wall) -> bool) {
        self.iter().filter(|&wall| !keep(wall)).for_each(|wall| self.remove(wall));
    }

    /// A uniformly random wall, as [`MoveSet::choose`](crate::MoveSet::choose) gives a move.
    #[inline]
    #[must_use]
    pub fn choose(self, random: u64) -> Option<Wall> {
        self.nth(index_by_lot(random, self.len()))
    }

    /// How many walls it holds.
    #[inline]
    #[must_use]
    pub fn len(self) -> usize {
        in_frame!(self.0, |walls| walls.len())
    }

    /// Whether it holds none.
    #[inline]
    #[must_use]
    pub fn is_empty(self) -> bool {
        in_frame!(self.0, |walls| walls.is_empty())
    }

    /// Whether it holds `wall`.
    #[inline]
    #[must_use]
    pub fn contains(self, wall: Wall) -> bool {
        in_frame!(self.0, |walls| walls.contains(wall))
    }

    /// The wall at `index` in the set's order, found without listing those before it.
    #[inline]
    #[must_use]
    pub fn nth(self, index: usize) -> Option<Wall> {
        in_frame!(self.0, |walls| walls.at(index))
    }

    /// The walls, in order.
    #[inline]
    pub fn iter(self) -> WallSetIter {
        WallSetIter(map_frame!(self.0, |walls| walls.iter()))
    }
}

operators!(#[inline] [] WallSet: |left, with, right| match (left.0, right.0) {
    (Framed::Narrow(left), Framed::Narrow(right)) => Self::of(with(left, right)),
    _ => Self::of(with(left.widened(), right.widened())),
});
operators!(#[inline] [] WallSet: left - right = left ^ (left & right));

impl Default for WallSet {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// By the walls held, whatever board they came from.
impl PartialEq for WallSet {
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).is_empty()
    }
}

impl Eq for WallSet {}

impl Hash for WallSet {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.widened().hash(hasher);
    }
}

impl From<super::WallSet> for WallSet {
    #[inline]
    fn from(walls: super::WallSet) -> Self {
        Self::of(walls.0)
    }
}

/// Walls that do not lie on a 16x16 board are left out.
impl FromIterator<Wall> for WallSet {
    fn from_iter<I: IntoIterator<Item = Wall>>(walls: I) -> Self {
        let mut set = Self::EMPTY;
        walls.into_iter().for_each(|wall| _ = set.insert(wall));
        set
    }
}

/// The walls of a [`WallSet`], in order.
#[derive(Clone, Debug)]
#[must_use]
pub struct WallSetIter(Framed<WallsIter<NARROW>, WallsIter<WIDE>>);

set_traits!(WallSet, Wall, WallSetIter, wrapping);
