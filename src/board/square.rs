use super::Direction;

/// How many files, and how many ranks, have a name.
const NAMED: u8 = 16;

macro_rules! coordinate {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u8);

        impl $name {
            /// The one at `index`, counted from 0. `None` from 16 up.
            #[inline]
            #[must_use]
            pub const fn from_index(index: u8) -> Option<Self> {
                if index < NAMED { Some(Self(index)) } else { None }
            }

            /// Its place, counted from 0.
            #[inline]
            #[must_use]
            pub const fn index(self) -> u8 {
                self.0
            }
        }
    };
}

coordinate! {
    /// A column of squares, `a` to `p` from west to east.
    File
}

coordinate! {
    /// A row of squares, `1` to `16` from south to north.
    Rank
}

/// The name of a square, `a1` to `p16`.
///
/// A square belongs to no board: `j1` exists, and a [`GameState`](crate::GameState) refuses it as
/// off the board. Squares sort by rank, then by file.
///
/// ```
/// use quoridor::Square;
///
/// let square: Square = "e4".parse()?;
/// assert_eq!(square, Square::E4);
/// assert_eq!((square.file().index(), square.rank().index()), (4, 3));
/// assert_eq!(Square::from_coords(4, 3), Some(square));
/// # Ok::<(), quoridor::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    pub(crate) const COUNT: usize = NAMED as usize * NAMED as usize;

    /// Stands for the pawn of a player who is not in the game. It is next to no square of the narrow
    /// frame, but a large board has it. The hash depends on it.
    pub(crate) const NOWHERE: Self = Self::at(12, 12);

    /// The square where `file` meets `rank`.
    ///
    /// ```
    /// use quoridor::Square;
    ///
    /// assert_eq!(Square::new(Square::C1.file(), Square::A7.rank()), Square::C7);
    /// ```
    #[inline]
    #[must_use]
    pub const fn new(file: File, rank: Rank) -> Self {
        Self::at(file.0, rank.0)
    }

    /// The square at these coordinates, where `a1` is `(0, 0)`. `None` if either is 16 or more.
    ///
    /// ```
    /// use quoridor::Square;
    ///
    /// assert_eq!((Square::from_coords(2, 0), Square::from_coords(16, 0)), (Some(Square::C1), None));
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_coords(file: u8, rank: u8) -> Option<Self> {
        match (File::from_index(file), Rank::from_index(rank)) {
            (Some(file), Some(rank)) => Some(Self::new(file, rank)),
            _ => None,
        }
    }

    /// Its column.
    ///
    /// ```
    /// use quoridor::Square;
    ///
    /// assert_eq!((Square::C7.file().index(), Square::C7.file().to_string()), (2, "c".into()));
    /// ```
    #[inline]
    #[must_use]
    pub const fn file(self) -> File {
        File(self.0 % NAMED)
    }

    /// Its row.
    ///
    /// ```
    /// use quoridor::Square;
    ///
    /// assert_eq!((Square::C7.rank().index(), Square::C7.rank().to_string()), (6, "7".into()));
    /// ```
    #[inline]
    #[must_use]
    pub const fn rank(self) -> Rank {
        Rank(self.0 / NAMED)
    }

    /// The square one step away, on no board in particular. `None` where that would have no name.
    ///
    /// ```
    /// use quoridor::{Direction, Square};
    ///
    /// assert_eq!(Square::E1.neighbour(Direction::North), Some(Square::E2));
    /// assert_eq!(Square::E1.neighbour(Direction::South), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn neighbour(self, direction: Direction) -> Option<Self> {
        let ((file, rank), (files, ranks)) = (self.coords(), direction.offset());
        Self::from_coords(file.wrapping_add_signed(files), rank.wrapping_add_signed(ranks))
    }

    /// For coordinates known to be below 16.
    #[inline]
    pub(crate) const fn at(file: u8, rank: u8) -> Self {
        Self(rank * NAMED + file)
    }

    #[inline]
    pub(crate) const fn coords(self) -> (u8, u8) {
        (self.file().0, self.rank().0)
    }

    /// The index of its rank for north and south, and of its file for east and west.
    #[inline]
    pub(crate) const fn level(self, side: Direction) -> usize {
        match side {
            Direction::North | Direction::South => self.rank().0 as usize,
            Direction::East | Direction::West => self.file().0 as usize,
        }
    }

    /// `rank * 16 + file`. Stored formats and the hash depend on it.
    #[inline]
    pub(crate) const fn code(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) const fn from_code(code: u8) -> Self {
        Self(code)
    }

    /// It wraps round past the named squares, and so lands far off a board of 9x9, but not of 16x16.
    #[inline]
    pub(crate) const fn offset(self, (files, ranks): (i8, i8)) -> Self {
        Self(self.0.wrapping_add_signed(ranks * NAMED as i8 + files))
    }

    #[inline]
    pub(crate) const fn step(self, direction: Direction) -> Self {
        self.offset(direction.offset())
    }

    /// Where this square would be if `origin` were moved to `a1`.
    #[inline]
    pub(crate) const fn seen_from(self, origin: Self) -> Self {
        Self(self.0.wrapping_sub(origin.0))
    }

    /// The direction in which `other` is one step away, if it is.
    #[inline]
    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.neighbour(direction) == Some(other))
    }

    /// The steps to `other` on an empty board.
    #[inline]
    pub(crate) const fn steps_to(self, other: Self) -> u8 {
        self.file().0.abs_diff(other.file().0) + self.rank().0.abs_diff(other.rank().0)
    }
}

macro_rules! constants {
    ($($($name:ident)+;)+) => {
        impl Square {
            $($(
                #[doc = concat!("The square ", stringify!($name), ".")]
                pub const $name: Self = {
                    let name = stringify!($name).as_bytes();
                    Self::at(name[0] - b'A', name[1] - b'1')
                };
            )+)+
        }
    };
}

constants! {
    A1 B1 C1 D1 E1 F1 G1 H1 I1;
    A2 B2 C2 D2 E2 F2 G2 H2 I2;
    A3 B3 C3 D3 E3 F3 G3 H3 I3;
    A4 B4 C4 D4 E4 F4 G4 H4 I4;
    A5 B5 C5 D5 E5 F5 G5 H5 I5;
    A6 B6 C6 D6 E6 F6 G6 H6 I6;
    A7 B7 C7 D7 E7 F7 G7 H7 I7;
    A8 B8 C8 D8 E8 F8 G8 H8 I8;
    A9 B9 C9 D9 E9 F9 G9 H9 I9;
}
