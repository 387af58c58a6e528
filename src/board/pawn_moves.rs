use core::fmt;
use core::hash::{Hash, Hasher};
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr};

use super::{BySquare, Direction, Points, Square, table};

/// The twelve places a pawn can reach, as files and ranks from where it stands, in square order.
#[rustfmt::skip]
const OFFSETS: [(i8, i8); 12] = [
                       (0, -2),
             (-1, -1), (0, -1), (1, -1),
    (-2, 0), (-1,  0),          (1,  0), (2, 0),
             (-1,  1), (0,  1), (1,  1),
                       (0,  2),
];

/// A set of steps and jumps, wherever the pawn stands: a bit for each of [`OFFSETS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hops(u16);

impl Hops {
    pub const NONE: Self = Self(0);

    /// The hop that leads from one square to another, if one does. It may wrap round the named squares.
    #[inline]
    pub const fn between(from: Square, to: Square) -> Self {
        static FROM_A1: BySquare<Hops> = table!(|square| {
            let mut bit = 0;
            while bit < OFFSETS.len() && Square::A1.offset(OFFSETS[bit]).code() != square.code() {
                bit += 1;
            }
            Hops(if bit < OFFSETS.len() { 1 << bit } else { 0 })
        });
        FROM_A1.0[to.seen_from(from).code() as usize]
    }

    #[inline]
    pub const fn step(direction: Direction) -> Self {
        const STEPS: [Hops; 4] =
            table!(for direction in Direction::ALL => Hops::between(Square::A1, Square::A1.step(direction)));
        STEPS[direction as usize]
    }

    /// The single steps for which `allowed` holds.
    #[inline(always)]
    pub fn steps(allowed: impl Fn(Direction) -> bool) -> Self {
        let step = |direction| Self::step(direction).only_if(allowed(direction));
        step(Direction::North) | step(Direction::South) | step(Direction::East) | step(Direction::West)
    }

    /// The single steps that stay inside the frame.
    #[inline]
    pub fn inside_frame<const FRAME: usize>(from: Square) -> Self {
        let inside = const {
            &table!(|square| {
                let [a, b, c, d] = table!(for side in Direction::ALL => {
                    Hops::step(side).only_if(!Points::<FRAME>::line(square, side).is_empty()).0
                });
                Hops(a | b | c | d)
            })
        };
        inside[from]
    }

    #[inline]
    pub const fn only_if(self, condition: bool) -> Self {
        Self(self.0 * condition as u16)
    }

    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Hops {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Hops {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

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
        super::variant::Size::LARGEST.squares().find_map(|from| {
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

impl fmt::Debug for PawnMoves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl IntoIterator for PawnMoves {
    type Item = Square;
    type IntoIter = PawnMovesIter;

    #[inline]
    fn into_iter(self) -> PawnMovesIter {
        self.iter()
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

impl ExactSizeIterator for PawnMovesIter {}
impl FusedIterator for PawnMovesIter {}
