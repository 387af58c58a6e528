//! The squares of a path, put in walking order.

use core::iter::{FusedIterator, Take};
use core::{array, fmt};

use crate::bits::{Passages, Shade, Shade9, Squares};
use crate::board::variant::Variant;
use crate::board::{Square, iterator_by_field};

#[derive(Clone)]
pub(super) struct Walk<S> {
    pub passages: Passages<S>,
    pub variant: Variant,
    pub here: Squares<S>,
    pub ahead: Squares<S>,
    pub steps: u8,
}

impl<S: Shade> Iterator for Walk<S> {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        self.here = self.passages.neighbours(self.here, self.variant) & self.ahead;
        self.ahead &= !self.here;
        self.steps = self.steps.saturating_sub(1);
        S::first(self.here)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.steps.into(), Some(self.steps.into()))
    }
}

/// The traits of a path that wraps an iterator.
macro_rules! path_traits {
    ($path:ty) => {
        iterator_by_field!($path, Square);

        impl ExactSizeIterator for $path {}
        impl FusedIterator for $path {}

        impl fmt::Debug for $path {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_list().entries(self.clone()).finish()
            }
        }
    };
}

/// The squares of a shortest path, in walking order. See [`PathCache::path`](crate::PathCache::path).
#[derive(Clone)]
#[must_use]
pub struct ShortestPath(pub(super) Walk<Shade9>);

path_traits!(ShortestPath);

pub(super) mod variant {
    use super::*;

    /// The squares of a shortest path on any board, in walking order. See
    /// [`PathCache::path`](crate::variant::PathCache::path).
    #[derive(Clone)]
    #[must_use]
    pub struct ShortestPath(Take<array::IntoIter<Square, { Square::COUNT }>>);

    impl ShortestPath {
        pub(in crate::paths) fn new(walk: Walk<impl Shade>) -> Self {
            let mut squares = [Square::A1; Square::COUNT];
            let len = squares.iter_mut().zip(walk).map(|(place, square)| *place = square).count();
            Self(squares.into_iter().take(len))
        }
    }

    path_traits!(ShortestPath);
}
