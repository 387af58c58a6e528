use core::fmt;
use core::iter::FusedIterator;

use super::DistanceMap;
use super::framed::{Framed, in_frame};
use crate::board::{Points, Square};
use crate::paths;
use crate::rulebook::OpenEdges;

/// The squares of a shortest path on any board, in walking order. See [`Position::path`](super::Position::path).
#[derive(Clone)]
#[must_use]
pub struct ShortestPath(Framed<paths::ShortestPath, Descent>);

impl ShortestPath {
    pub(super) fn standard(path: paths::ShortestPath) -> Self {
        Self(Framed::Narrow(path))
    }

    /// Empty if there are no distances.
    pub(super) fn descending(edges: OpenEdges, distances: Option<DistanceMap>, pawn: Square) -> Self {
        Self(Framed::Wide(Descent { edges, distances, here: pawn }))
    }
}

/// A walk down a distance map.
#[derive(Clone)]
struct Descent {
    edges: OpenEdges,
    distances: Option<DistanceMap>,
    here: Square,
}

impl Iterator for Descent {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let distances = self.distances.as_ref()?;
        let nearer = distances.get(self.here)?.checked_sub(1)?;
        let around = self.edges.next_to(Points::north_east_corner(self.here));
        let downhill = around.in_order().filter(|&next| distances.get(next) == Some(nearer));
        // Straight rather than diagonal, where both are as short.
        self.here = downhill.min_by_key(|&next| self.here.steps_to(next))?;
        Some(self.here)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len =
            self.distances.as_ref().and_then(|distances| distances.get(self.here)).map_or(0, usize::from);
        (len, Some(len))
    }
}

impl Iterator for ShortestPath {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        in_frame!(&mut self.0, |path| path.next())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        in_frame!(&self.0, |path| path.size_hint())
    }
}

impl ExactSizeIterator for ShortestPath {}
impl FusedIterator for ShortestPath {}

impl fmt::Debug for ShortestPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
