use core::ops::{Index, IndexMut};

use crate::board::{Size, Square};

const SIDE: usize = Size::MAX_SIDE as usize;

/// A value for each square of the narrow frame.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Grid<T>([[T; SIDE]; SIDE]);

impl<T: Copy> Grid<T> {
    #[inline]
    pub fn filled(value: T) -> Self {
        Self([[value; SIDE]; SIDE])
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, square: Square) -> &T {
        let (file, rank) = square.coords();
        &self.0[usize::from(rank)][usize::from(file)]
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, square: Square) -> &mut T {
        let (file, rank) = square.coords();
        &mut self.0[usize::from(rank)][usize::from(file)]
    }
}
