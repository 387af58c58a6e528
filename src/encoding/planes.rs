//! A position as planes of one value a square, for a network's inputs.

use crate::board::variant::Size;
use crate::board::{Orientation, Player, Square, Wall};
use crate::paths::PathCache;
use crate::state::GameState;

const PLANES_FOR_A_PLAYER: usize = 3;
const CUT_OFF: u8 = u8::MAX;

/// A buffer for planes does not have one entry for each square of each plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the buffer has {found} entries, and the planes have {expected}")]
pub struct PlanesLengthError {
    found: usize,
    expected: usize,
}

impl GameState {
    /// The numbers of planes, ranks and files that [`write_planes`](Self::write_planes) fills.
    #[must_use]
    pub fn planes_shape(&self) -> [usize; 3] {
        Planes::<u8>::shape(self.size().into(), self.players())
    }

    /// Fills `buffer` with planes of one value a square, each rank by rank from `a1`. It may hold
    /// `u8`, a wider integer, `f32` or `f64`. The layout never changes.
    ///
    /// The first two planes have 1 on the squares that name the horizontal and the vertical walls.
    /// Then each player, in turn order from South, has three: 1 on the pawn's square; the walls in
    /// hand, on every square; and each square's distance to the goal, or 255 where it is cut off.
    ///
    /// No plane says who is to move: use a [`Symmetry`](crate::Symmetry) to make that South.
    ///
    /// ```
    /// let state = quoridor::GameState::default();
    /// assert_eq!(state.planes_shape(), [8, 9, 9]);
    /// let mut planes = [[[0.0_f32; 9]; 9]; 8];
    /// state.write_planes(planes.as_flattened_mut().as_flattened_mut())?;
    /// // On e1: South's pawn, with 10 walls in hand and 8 steps to go.
    /// assert_eq!([planes[2][0][4], planes[3][0][4], planes[4][0][4]], [1.0, 10.0, 8.0]);
    /// # Ok::<(), quoridor::PlanesLengthError>(())
    /// ```
    ///
    /// # Errors
    /// If its length is not the product of [`planes_shape`](Self::planes_shape). It is left as it was.
    pub fn write_planes<T: From<u8>>(&self, buffer: &mut [T]) -> Result<(), PlanesLengthError> {
        let mut planes =
            Planes::after_walls(buffer, self.size().into(), self.players(), self.walls().iter())?;
        let paths = PathCache::new(self);
        for &player in self.players() {
            let distances = paths.distance_map(player);
            planes.push_player(self.pawn(player), self.walls_left(player), |square| {
                distances.as_ref()?.get(square)
            });
        }
        Ok(())
    }
}

/// The planes that are still to be written.
pub(crate) struct Planes<'a, T> {
    values: &'a mut [T],
    ranks: usize,
    files: usize,
}

impl<'a, T: From<u8>> Planes<'a, T> {
    pub fn shape(size: Size, seats: &[Player]) -> [usize; 3] {
        [
            Orientation::ALL.len() + PLANES_FOR_A_PLAYER * seats.len(),
            size.height().into(),
            size.width().into(),
        ]
    }

    /// Checks the buffer, and writes the planes of the walls.
    #[inline]
    pub fn after_walls(
        buffer: &'a mut [T],
        size: Size,
        seats: &[Player],
        walls: impl Iterator<Item = Wall> + Clone,
    ) -> Result<Self, PlanesLengthError> {
        let [count, ranks, files] = Self::shape(size, seats);
        if buffer.len() != count * ranks * files {
            return Err(PlanesLengthError { found: buffer.len(), expected: count * ranks * files });
        }
        let mut planes = Self { values: buffer, ranks, files };
        for orientation in Orientation::ALL {
            planes.push_marking(
                walls.clone().filter(|wall| wall.orientation() == orientation).map(Wall::square),
            );
        }
        Ok(planes)
    }

    #[inline]
    pub fn push_player(&mut self, pawn: Option<Square>, hand: u8, distance: impl Fn(Square) -> Option<u8>) {
        self.push_marking(pawn);
        self.push(|_| hand);
        self.push(|square| distance(square).unwrap_or(CUT_OFF));
    }

    #[inline]
    fn push(&mut self, value: impl Fn(Square) -> u8) -> &'a mut [T] {
        let (plane, rest) = core::mem::take(&mut self.values).split_at_mut(self.ranks * self.files);
        self.values = rest;
        for (rank, row) in plane.chunks_exact_mut(self.files).enumerate() {
            for (file, entry) in row.iter_mut().enumerate() {
                *entry = value(Square::at(file as u8, rank as u8)).into();
            }
        }
        plane
    }

    fn push_marking(&mut self, squares: impl IntoIterator<Item = Square>) {
        let plane = self.push(|_| 0);
        for square in squares {
            let (file, rank) = square.coords();
            // Only a position that `play_unchecked` has spoilt has anything off the board.
            if let Some(entry) = plane.get_mut(usize::from(rank) * self.files + usize::from(file)) {
                *entry = 1.into();
            }
        }
    }
}
