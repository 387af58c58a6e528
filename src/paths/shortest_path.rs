use core::fmt;
use core::iter::FusedIterator;

use crate::board::{Passages, Square, Squares};

/// The squares of a shortest path, in walking order. See [`PathCache::path`](crate::PathCache::path).
#[derive(Clone)]
#[must_use]
pub struct ShortestPath {
    passages: Passages,
    here: Squares,
    ahead: Squares,
}

impl ShortestPath {
    #[inline]
    pub(super) fn new(passages: Passages, pawn: Square, squares: Squares) -> Self {
        let here = Squares::only(pawn);
        Self { passages, here, ahead: squares & !here }
    }
}

impl Iterator for ShortestPath {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        self.here = self.passages.next_to(self.here) & self.ahead;
        self.ahead = self.ahead & !self.here;
        self.here.first()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = (self.ahead.dark.count_ones() + self.ahead.light.count_ones()) as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for ShortestPath {}
impl FusedIterator for ShortestPath {}

impl fmt::Debug for ShortestPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
