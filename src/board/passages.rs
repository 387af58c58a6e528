//! The open edges between squares of the narrow frame, laid out by shade for searching.

use super::{BySquare, Direction, Orientation, Shade, Size, Square, Squares, Wall, WallSet, table};

/// A set of edges. Each has one dark end: for each direction, the dark squares with an edge that way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Passages([Shade; 4]);

/// Dark squares, moved one step onto light ones.
#[inline]
const fn stepped(dark: Shade, direction: Direction) -> Shade {
    match direction {
        Direction::North => dark << 4,
        Direction::South => dark >> 5,
        Direction::East => dark,
        Direction::West => dark >> 1,
    }
}

/// The dark squares from which a step in `direction` lands on one of these light ones.
#[inline]
const fn before_step(light: Shade, direction: Direction) -> Shade {
    match direction {
        Direction::North => light >> 4,
        Direction::South => light << 5,
        Direction::East => light,
        Direction::West => light << 1,
    }
}

impl Passages {
    /// Every edge but those that leave the board, or that `walls` close.
    #[inline]
    pub fn new(size: Size, walls: WallSet) -> Self {
        let mut open = Self([Shade::MAX; 4]);
        for side in Direction::ALL {
            open = open.without(Self::leaving(Squares::along(size, side), side));
        }
        walls.iter().fold(open, |open, wall| open.without(Self::closed_by(wall)))
    }

    /// The edges that lead from these squares in `direction`.
    #[inline]
    const fn leaving(squares: Squares, direction: Direction) -> Self {
        let mut edges = [0; 4];
        edges[direction as usize] = squares.dark;
        edges[direction.opposite() as usize] = before_step(squares.light, direction.opposite());
        Self(edges)
    }

    /// The two edges that `wall` lies across.
    #[inline]
    pub fn closed_by(wall: Wall) -> Self {
        static CLOSED: BySquare<[Passages; 2]> = table!(
            |square| table!(for orientation in Orientation::ALL => {
                let [_, along] = orientation.ends();
                let [_, across] = orientation.crosswise().ends();
                let (first, second) = (Squares::only(square), Squares::only(Square::step(square, along)));
                Passages::leaving(Squares { dark: first.dark | second.dark, light: first.light | second.light }, across)
            })
        );
        CLOSED[wall.square()][wall.orientation() as usize]
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(core::array::from_fn(|index| self.0[index] & !other.0[index]))
    }

    #[inline(always)]
    fn union_over(self, part: impl Fn(Shade, Direction) -> Shade) -> Shade {
        let part = |direction: Direction| part(self.0[direction as usize], direction);
        (part(Direction::North) | part(Direction::South)) | (part(Direction::East) | part(Direction::West))
    }

    /// The light squares one step from these dark ones.
    #[inline]
    pub fn light_next_to(self, dark: Shade) -> Shade {
        self.union_over(|open, direction| stepped(dark & open, direction))
    }

    /// The dark squares one step from these light ones.
    #[inline]
    pub fn dark_next_to(self, light: Shade) -> Shade {
        self.union_over(|open, direction| before_step(light, direction) & open)
    }

    /// The squares one step from these.
    #[inline]
    pub fn next_to(self, squares: Squares) -> Squares {
        Squares { dark: self.dark_next_to(squares.light), light: self.light_next_to(squares.dark) }
    }

    /// The edges whose ends are both in `squares` or both outside, and then the others.
    #[inline(always)]
    pub fn split_by(self, squares: Squares) -> [Self; 2] {
        let crossing = Self(Direction::ALL.map(|direction| {
            self.0[direction as usize] & (squares.dark ^ before_step(squares.light, direction))
        }));
        [self.without(crossing), crossing]
    }

    /// Only one edge from each dark square: the first by `preference`.
    #[inline(always)]
    pub fn one_from_each_dark(mut self, preference: [Direction; 4]) -> Self {
        let mut served = 0;
        for direction in preference {
            let edges = self.0[direction as usize];
            self.0[direction as usize] = edges & !served;
            served |= edges;
        }
        self
    }

    /// The same for each light square.
    #[inline(always)]
    pub fn one_from_each_light(mut self, preference: [Direction; 4]) -> Self {
        let mut served = 0;
        for direction in preference {
            let back = direction.opposite();
            let edges = self.0[back as usize];
            self.0[back as usize] = edges & !before_step(served, back);
            served |= stepped(edges, back);
        }
        self
    }

    /// Whether any of these edges joins two of `squares`.
    #[inline]
    pub fn join_any(self, squares: Squares) -> bool {
        self.dark_next_to(squares.light) & squares.dark != 0
    }

    /// The walls that would close an edge of every one of these paths.
    #[inline(always)]
    pub fn cutting_all<const PATHS: usize>(self, paths: [Squares; PATHS]) -> WallSet {
        WallSet::from_fn(
            #[inline(always)]
            |orientation| {
                let mut names = !Squares::EMPTY;
                for path in paths {
                    names = names & self.cutting(path, orientation);
                }
                names.corners()
            },
        )
    }

    /// The squares that name a wall across an edge with both its ends in `path`.
    #[inline(always)]
    fn cutting(self, path: Squares, orientation: Orientation) -> Squares {
        let ([_, along], [back, across]) = (orientation.ends(), orientation.crosswise().ends());
        let edges = |direction| self.0[direction as usize] & path.dark & before_step(path.light, direction);
        let crossing = Squares { dark: edges(across), light: stepped(edges(back), back) };
        let just_before = Squares {
            dark: before_step(crossing.light, along),
            light: stepped(crossing.dark, along.opposite()),
        };
        crossing | just_before
    }
}

/// Several sets of edges, one in each *lane*, laid out so that a loop over them compiles to vector code.
pub(crate) struct PassageLanes<const LANES: usize>([[Shade; LANES]; 4]);

impl<const LANES: usize> PassageLanes<LANES> {
    #[inline(always)]
    pub fn from_fn(passages: impl Fn(usize) -> Passages) -> Self {
        let mut lanes = [[0; LANES]; 4];
        for lane in 0..LANES {
            lanes.iter_mut().zip(passages(lane).0).for_each(|(lanes, edges)| lanes[lane] = edges);
        }
        Self(lanes)
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Passages {
        Passages(core::array::from_fn(|direction| self.0[direction][lane]))
    }
}
