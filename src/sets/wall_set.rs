use crate::bits::{NARROW, Walls, WallsIter};
use crate::board::{Wall, index_by_lot, operators, set_traits};

/// A set of walls, as bits. It yields the horizontal ones first, each kind rank by rank.
///
/// `&`, `|`, `^` and `-` are intersection, union, symmetric difference and difference.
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
// The field already has this alignment, but a release had the attribute, so it must stay.
#[repr(align(16))]
pub struct WallSet(pub(crate) Walls<NARROW>);

impl WallSet {
    /// No walls.
    pub const EMPTY: Self = Self(Walls::EMPTY);

    /// The set as bits, which follow its order on any board: `rank * 8 + file` for a horizontal
    /// wall, counting from 0, and 64 more for a vertical one.
    ///
    /// ```
    /// use quoridor::{Square, Wall, WallSet};
    ///
    /// let walls = WallSet::from_iter([Wall::horizontal(Square::B2), Wall::vertical(Square::A1)]);
    /// assert_eq!(walls.to_bits(), 1 << 9 | 1 << 64);
    /// assert_eq!(WallSet::from_bits(walls.to_bits()), walls);
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_bits(self) -> u128 {
        self.0.to_bits()
    }

    /// The set with these [bits](Self::to_bits).
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u128) -> Self {
        Self(Walls::from_bits([bits as u64, (bits >> u64::BITS) as u64]))
    }

    /// Puts `wall` in, and says whether the set now holds it: `false`, with nothing changed, if it
    /// does not lie on a 9x9 board. Unlike a `HashSet`, it also says `true` if it held it already.
    ///
    /// ```
    /// let mut walls = quoridor::WallSet::EMPTY;
    /// assert!(walls.insert("e3h".parse()?));
    /// assert!(!walls.insert("i9h".parse()?));
    /// walls.remove("e3h".parse()?);
    /// assert!(walls.is_empty());
    /// # Ok::<(), quoridor::ParseMoveError>(())
    /// ```
    #[inline]
    pub fn insert(&mut self, wall: Wall) -> bool {
        self.0 |= Walls::only(wall);
        self.contains(wall)
    }

    /// Takes `wall` out, if it is in.
    #[inline]
    pub fn remove(&mut self, wall: Wall) {
        self.0 -= Walls::only(wall);
    }

    /// Keeps only the walls for which `keep` holds.
    ///
    /// ```
    /// let mut walls = quoridor::GameState::default().legal_walls();
    /// walls.retain(|wall| wall.square() == quoridor::Square::E3);
    /// assert_eq!(format!("{walls:?}"), "{e3h, e3v}");
    /// ```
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
        self.0.len()
    }

    /// Whether it holds none.
    #[inline]
    #[must_use]
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// Whether it holds `wall`.
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// let state: GameState = "e3 / / e1 e9 / 9 10 / 2".parse()?;
    /// assert!(state.walls().contains("e3h".parse()?) && !state.walls().contains("f3h".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn contains(self, wall: Wall) -> bool {
        self.0.contains(wall)
    }

    /// The wall at `index` in the set's order, found without listing those before it.
    #[inline]
    #[must_use]
    pub fn nth(self, index: usize) -> Option<Wall> {
        self.0.at(index)
    }

    /// The walls, in order.
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// let state: GameState = "e3 / c6 / e1 e9 / 9 9 / 1".parse()?;
    /// let names: Vec<String> = state.walls().iter().map(|wall| wall.to_string()).collect();
    /// assert_eq!(names, ["e3h", "c6v"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn iter(self) -> WallSetIter {
        WallSetIter(self.0.iter())
    }
}

operators!(#[inline] [] WallSet: |left, with, right| Self(with(left.0, right.0)));
operators!(#[inline] [] WallSet: left - right = Self(left.0 - right.0));

/// Walls that do not lie on a 9x9 board are left out.
impl FromIterator<Wall> for WallSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Wall>>(walls: I) -> Self {
        Self(walls.into_iter().fold(Walls::EMPTY, |set, wall| set | Walls::only(wall)))
    }
}

/// The walls of a [`WallSet`], in order.
#[derive(Clone, Debug)]
#[must_use]
pub struct WallSetIter(WallsIter<NARROW>);

set_traits!(WallSet, Wall, WallSetIter, wrapping);
