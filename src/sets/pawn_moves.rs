use core::hash::{Hash, Hasher};

use crate::bits::{Hops, OFFSETS};
use crate::board::{Square, set_traits, table};

/// The squares a pawn may move to. It yields them rank by rank.
///
/// ```
/// use quoridor::{GameState, Square};
///
/// let squares: Vec<Square> = GameState::default().pawn_moves().iter().collect();
/// assert_eq!(squares, [Square::D1, Square::F1, Square::E2]);
/// ```
#[derive(Clone, Copy)]
pub struct PawnMoves {
    hops: Hops,
    from: Square,
}

impl PawnMoves {
    /// No squares.
    pub const EMPTY: Self = Self::new(Square::A1, Hops::NONE);

    #[inline]
    pub(crate) const fn new(from: Square, hops: Hops) -> Self {
        Self { hops, from }
    }

    /// `None` unless one pawn could have all of `squares` within its reach.
    #[cfg(feature = "serde")]
    pub(crate) fn reaching(squares: impl Iterator<Item = Square> + Clone) -> Option<Self> {
        crate::board::variant::Size::LARGEST.squares().find_map(|from| {
            let add =
                |hops: Hops, to| matches!(from.steps_to(to), 1 | 2).then(|| hops | Hops::between(from, to));
            Some(Self::new(from, squares.clone().try_fold(Hops::NONE, add)?))
        })
    }

    /// How many squares it holds.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        // Plain x86-64 has no instruction to count bits.
        static COUNTS: [u8; 1 << OFFSETS.len()] =
            table!(for hops in 0..1 << OFFSETS.len() => hops.count_ones() as u8);
        COUNTS[self.hops.0 as usize % COUNTS.len()] as usize
    }

    /// Whether it holds none.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.hops.0 == 0
    }

    /// Whether it holds `square`.
    ///
    /// ```
    /// use quoridor::{GameState, Square};
    ///
    /// let squares = GameState::default().pawn_moves();
    /// assert!(squares.contains(Square::E2) && !squares.contains(Square::E3));
    /// ```
    #[inline]
    #[must_use]
    pub const fn contains(self, square: Square) -> bool {
        self.hops.meets(Hops::between(self.from, square))
    }

    /// Takes `square` out, if it is in.
    #[inline]
    pub const fn remove(&mut self, square: Square) {
        self.hops = self.hops.without(Hops::between(self.from, square));
    }

    #[inline]
    pub(super) fn without(mut self, other: Self) -> Self {
        other.iter().for_each(|square| self.remove(square));
        self
    }

    /// The squares, in order.
    #[inline]
    pub fn iter(self) -> PawnMovesIter {
        PawnMovesIter(self)
    }
}

impl Default for PawnMoves {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// By the squares held, wherever the pawn stands.
impl PartialEq for PawnMoves {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(*other)
    }
}

impl Eq for PawnMoves {}

impl Hash for PawnMoves {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.len().hash(hasher);
        self.iter().for_each(|square| square.hash(hasher));
    }
}

/// The squares of a [`PawnMoves`], in order.
#[derive(Clone, Debug)]
#[must_use]
pub struct PawnMovesIter(PawnMoves);

impl Iterator for PawnMovesIter {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let bits = &mut self.0.hops.0;
        let offset = *OFFSETS.get(bits.trailing_zeros() as usize)?;
        *bits &= *bits - 1;
        Some(self.0.from.offset(offset))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

set_traits!(PawnMoves, Square, PawnMovesIter);
