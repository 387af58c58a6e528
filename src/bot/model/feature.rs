//! The numbering of features.

/// A run of features, one for each combination of `N` small numbers.
#[derive(Clone, Copy)]
pub struct Family<const N: usize> {
    start: usize,
    counts: [i32; N],
}

impl<const N: usize> Family<N> {
    /// `counts` says how many values each number has.
    pub const fn new(start: usize, counts: [i32; N]) -> Self {
        Self { start, counts }
    }

    /// Where the next family starts.
    pub const fn end(self) -> usize {
        let (mut len, mut index) = (1, 0);
        while index < N {
            len *= self.counts[index] as usize;
            index += 1;
        }
        self.start + len
    }

    /// The feature for `numbers`. One that is out of its range counts as the nearest that is in it.
    #[inline(always)]
    pub fn at(self, numbers: [i32; N]) -> usize {
        self.start + self.offset(numbers)
    }

    /// How far that feature is from the first of the family.
    #[inline(always)]
    pub fn offset(self, numbers: [i32; N]) -> usize {
        let mut offset = 0;
        for (number, count) in numbers.into_iter().zip(self.counts) {
            offset = offset * count + number.clamp(0, count - 1);
        }
        offset as usize
    }
}

/// Puts a delay, the steps that a wall adds to a path, in one of nine classes, which widen as it grows.
#[inline]
pub fn delay_class(delay: u8) -> i32 {
    const CLASSES: [u8; 14] = [0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7, 7, 8];
    CLASSES[usize::from(delay).min(CLASSES.len() - 1)].into()
}

/// Puts a number of walls in one of 14 classes: one each up to 10, and then three to a class.
#[inline]
pub fn hand_class(walls: u8) -> i32 {
    let walls = i32::from(walls);
    walls.min(10 + (walls - 8).max(0) / 3).min(13)
}
