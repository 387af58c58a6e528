use super::{Orientation, Square};

/// The name of a wall: of the four squares it touches the one nearest `a1`, and its orientation.
///
/// `e3h` lies between ranks 3 and 4 along files e and f. `e3v` lies between files e and f along
/// ranks 3 and 4. Walls sort as moves are listed: horizontal first, then by square.
///
/// ```
/// use quoridor::{Orientation, Square, Wall};
///
/// let wall: Wall = "e3h".parse()?;
/// assert_eq!(wall, Wall::horizontal(Square::E3));
/// assert_eq!(wall.orientation(), Orientation::Horizontal);
/// # Ok::<(), quoridor::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wall {
    orientation: Orientation,
    square: Square,
}

impl Wall {
    /// The wall centred on the north-east corner of `square`.
    ///
    /// ```
    /// use quoridor::{Orientation, Square, Wall};
    ///
    /// assert_eq!(Wall::new(Square::E3, Orientation::Vertical).to_string(), "e3v");
    /// ```
    #[inline]
    #[must_use]
    pub const fn new(square: Square, orientation: Orientation) -> Self {
        Self { orientation, square }
    }

    /// The wall along the north side of `square` and of its east neighbour.
    #[inline]
    #[must_use]
    pub const fn horizontal(square: Square) -> Self {
        Self::new(square, Orientation::Horizontal)
    }

    /// The wall along the east side of `square` and of its north neighbour.
    #[inline]
    #[must_use]
    pub const fn vertical(square: Square) -> Self {
        Self::new(square, Orientation::Vertical)
    }

    /// The square that names it.
    #[inline]
    #[must_use]
    pub const fn square(self) -> Square {
        self.square
    }

    /// Which way it lies.
    #[inline]
    #[must_use]
    pub const fn orientation(self) -> Orientation {
        self.orientation
    }

    /// The two pairs of squares that it parts, each with the one nearer `a1` first.
    /// `None` on file p or rank 16, where no board has room for a wall.
    ///
    /// ```
    /// use quoridor::{Square, Wall};
    ///
    /// let edges = Wall::horizontal(Square::E3).edges();
    /// assert_eq!(edges, Some([(Square::E3, Square::E4), (Square::F3, Square::F4)]));
    /// ```
    #[inline]
    #[must_use]
    pub fn edges(self) -> Option<[(Square, Square); 2]> {
        let ([_, along], [_, across]) = (self.orientation.ends(), self.orientation.crosswise().ends());
        let edge = |square: Square| Some((square, square.neighbour(across)?));
        Some([edge(self.square)?, edge(self.square.neighbour(along)?)?])
    }
}
