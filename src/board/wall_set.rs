use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr, Sub};

use super::{ByOrientation, Orientation, Points, Wall};

/// A set of walls, as bits. It yields the horizontal ones first, each kind rank by rank.
///
/// `&`, `|` and `-` are intersection, union and difference.
///
/// ```
/// use quoridor::{GameState, Square, Wall};
///
/// let mut state = GameState::default();
/// let before = state.legal_walls();
/// state.play("a1h".parse()?)?;
/// let lost: Vec<Wall> = (before - state.legal_walls()).iter().collect();
/// assert_eq!(format!("{lost:?}"), "[a1h, b1h, a1v]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
// So that it is moved as one vector.
#[repr(align(16))]
pub struct WallSet {
    centres: ByOrientation<Points>,
}

impl WallSet {
    /// No walls.
    pub const EMPTY: Self = Self { centres: ByOrientation([Points::EMPTY; 2]) };

    #[inline(always)]
    pub(crate) fn from_fn(centres: impl Fn(Orientation) -> Points) -> Self {
        Self { centres: ByOrientation::from_fn(centres) }
    }

    #[inline]
    pub(crate) fn with_centres(orientation: Orientation, centres: Points) -> Self {
        Self::from_fn(|each| centres.only_if(each == orientation))
    }

    #[inline]
    pub(crate) fn centres(&self, orientation: Orientation) -> Points {
        self.centres[orientation]
    }
    /// A wall that no board has room for is left out.
    #[inline]
    pub(crate) fn insert(&mut self, wall: Wall) {
        *self = *self | Self::with_centres(wall.orientation(), wall.centre());
    }

    /// Takes `wall` out, if it is in.
    #[inline]
    pub fn remove(&mut self, wall: Wall) {
        *self = *self - Self::with_centres(wall.orientation(), wall.centre());
    }

    /// Keeps only the walls for which `keep` holds.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(Wall) -> bool) {
        self.iter().filter(|&wall| !keep(wall)).for_each(|wall| self.remove(wall));
    }

    /// How many walls it holds.
    #[inline]
    #[must_use]
    pub fn len(self) -> usize {
        Points::total_len(self.centres.0)
    }

    /// Whether it holds none.
    #[inline]
    #[must_use]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Whether it holds `wall`.
    #[inline]
    #[must_use]
    pub fn contains(self, wall: Wall) -> bool {
        self.centres[wall.orientation()].meets(wall.centre())
    }

    /// The wall at `index` in the set's order, found without listing those before it.
    #[inline]
    #[must_use]
    pub fn nth(self, mut index: usize) -> Option<Wall> {
        for orientation in Orientation::ALL {
            let centres = self.centres[orientation];
            if index < centres.len() {
                return Some(Wall::new(centres.without_first(index).pop()?, orientation));
            }
            index -= centres.len();
        }
        None
    }

    /// The walls, in order.
    #[inline]
    pub fn iter(self) -> WallSetIter {
        WallSetIter(self)
    }
}

impl BitAnd for WallSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|orientation| self.centres[orientation] & other.centres[orientation])
    }
}

impl BitOr for WallSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|orientation| self.centres[orientation] | other.centres[orientation])
    }
}

impl Sub for WallSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_fn(|orientation| self.centres[orientation] & !other.centres[orientation])
    }
}

impl fmt::Debug for WallSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl IntoIterator for WallSet {
    type Item = Wall;
    type IntoIter = WallSetIter;

    #[inline]
    fn into_iter(self) -> WallSetIter {
        self.iter()
    }
}

/// The walls of a [`WallSet`], in order.
#[derive(Clone, Debug)]
#[must_use]
pub struct WallSetIter(WallSet);

impl Iterator for WallSetIter {
    type Item = Wall;

    #[inline]
    fn next(&mut self) -> Option<Wall> {
        let [horizontal, vertical] = &mut self.0.centres.0;
        horizontal.pop().map(Wall::horizontal).or_else(|| vertical.pop().map(Wall::vertical))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }

    /// One loop for each orientation, so that `visit` is compiled for each.
    #[inline(always)]
    fn fold<T, F: FnMut(T, Wall) -> T>(self, mut value: T, mut visit: F) -> T {
        for orientation in Orientation::ALL {
            let mut centres = self.0.centres[orientation];
            while let Some(square) = centres.pop() {
                value = visit(value, Wall::new(square, orientation));
            }
        }
        value
    }
}

impl ExactSizeIterator for WallSetIter {}
impl FusedIterator for WallSetIter {}
