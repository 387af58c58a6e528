//! The open edges between squares, and steps along them from many squares at once.

use super::shade::bitwise;
use super::{Shade, Squares, Walls};
use crate::board::Direction::{self, East, North, South, West};
use crate::board::variant::{Size, Variant};
use crate::board::{Orientation, Wall};

/// A set of edges. Each has one dark end: for each direction, the dark squares with an edge that way.
#[derive(Clone, Copy)]
pub(crate) struct Passages<S>(pub(super) [S; 4]);

bitwise!([S: Shade] Passages<S>);

impl<S: Shade> Passages<S> {
    pub(super) const NONE: Self = Self([S::EMPTY; 4]);

    #[inline(always)]
    fn from_fn(edges: impl Fn(Direction) -> S) -> Self {
        Self([edges(North), edges(South), edges(East), edges(West)])
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(S, S) -> S) -> Self {
        Self::from_fn(
            #[inline(always)]
            |direction| combine(self.towards(direction), other.towards(direction)),
        )
    }

    #[inline(always)]
    fn towards(&self, direction: Direction) -> S {
        self.0[direction as usize]
    }

    /// Every edge of the board that `walls` leave open.
    #[inline]
    pub fn new<const FRAME: usize>(size: Size, walls: Walls<FRAME>) -> Self {
        let board = S::board(size);
        let inner = Self::from_fn(
            #[inline(always)]
            |side| board.dark & !S::along(size, side).dark,
        );
        inner & !S::closed_by_all(walls)
    }

    /// The edges that lead from these squares in `direction`.
    #[inline(always)]
    pub fn leaving(squares: Squares<S>, direction: Direction) -> Self {
        let mut edges = Self::NONE;
        edges.0[direction as usize] = squares.dark;
        edges.0[direction.opposite() as usize] = squares.light.before_step(direction.opposite());
        edges
    }

    #[inline(always)]
    pub fn with_wall(self, wall: Wall) -> Self {
        self & !S::closed_by(wall)
    }

    #[inline(always)]
    fn union_over(self, part: impl Fn(S, Direction) -> S) -> S {
        let part = |direction: Direction| part(self.towards(direction), direction);
        (part(North) | part(South)) | (part(East) | part(West))
    }

    /// The light squares one step from these dark ones.
    #[inline(always)]
    pub fn light_next_to(self, dark: S) -> S {
        self.union_over(
            #[inline(always)]
            |open, direction| (dark & open).stepped(direction),
        )
    }

    /// The dark squares one step from these light ones.
    #[inline(always)]
    pub fn dark_next_to(self, light: S) -> S {
        self.union_over(
            #[inline(always)]
            |open, direction| light.before_step(direction) & open,
        )
    }

    /// The squares one straight step from these.
    #[inline(always)]
    pub fn next_to(self, squares: Squares<S>) -> Squares<S> {
        Squares { dark: self.dark_next_to(squares.light), light: self.light_next_to(squares.dark) }
    }

    /// The same in one direction.
    #[inline(always)]
    pub fn step(self, squares: Squares<S>, direction: Direction) -> Squares<S> {
        let back = direction.opposite();
        Squares {
            dark: squares.light.before_step(back) & self.towards(back),
            light: (squares.dark & self.towards(direction)).stepped(direction),
        }
    }

    /// The squares one diagonal step from these, which is round a corner by either way that is open,
    /// and those one straight step away.
    #[inline(always)]
    pub fn around(self, squares: Squares<S>) -> Squares<S> {
        let both_ways = |squares, direction: Direction| {
            self.step(squares, direction) | self.step(squares, direction.opposite())
        };
        both_ways(squares | both_ways(squares, East), North)
            | both_ways(squares | both_ways(squares, North), East)
    }

    /// The squares one step from these, as pawns move in `variant`.
    #[inline(always)]
    pub fn neighbours(self, squares: Squares<S>, variant: Variant) -> Squares<S> {
        match variant {
            Variant::Quoridor => self.next_to(squares),
            Variant::PinkoPallino => self.around(squares),
        }
    }

    /// The edges whose ends are both in `squares` or both outside, and then the others.
    #[inline(always)]
    pub fn split_by(self, squares: Squares<S>) -> [Self; 2] {
        let crossing = Self::from_fn(
            #[inline(always)]
            |direction| squares.dark ^ squares.light.before_step(direction),
        );
        [self & !crossing, self & crossing]
    }

    /// Only one edge from each dark square: the first by `preference`.
    #[inline(always)]
    pub fn one_from_each_dark(mut self, preference: [Direction; 4]) -> Self {
        let mut served = S::EMPTY;
        for direction in preference {
            let edges = self.towards(direction);
            self.0[direction as usize] = edges & !served;
            served = served | edges;
        }
        self
    }

    /// The same for each light square.
    #[inline(always)]
    pub fn one_from_each_light(mut self, preference: [Direction; 4]) -> Self {
        let mut served = S::EMPTY;
        for direction in preference {
            let back = direction.opposite();
            let edges = self.towards(back);
            self.0[back as usize] = edges & !served.before_step(back);
            served = served | edges.stepped(back);
        }
        self
    }

    /// Whether any of these edges joins two of `squares`.
    #[inline(always)]
    pub fn join_any(self, squares: Squares<S>) -> bool {
        self.dark_next_to(squares.light) & squares.dark != S::EMPTY
    }

    /// Those that join two of `squares`.
    #[inline(always)]
    pub fn within(self, squares: Squares<S>) -> Self {
        self & Self::from_fn(
            #[inline(always)]
            |direction| squares.dark & squares.light.before_step(direction),
        )
    }

    /// The squares that name a wall across one of these edges, and perhaps some off the board.
    #[inline(always)]
    pub fn crossed_by(self, orientation: Orientation) -> Squares<S> {
        let ([_, along], [back, across]) = (orientation.ends(), orientation.crosswise().ends());
        let (dark, light) = (self.towards(across), self.towards(back).stepped(back));
        Squares { dark: dark | light.before_step(along), light: light | dark.stepped(along.opposite()) }
    }
}

/// Several sets of edges, one in each *lane*, laid out so that a loop over them compiles to vector code.
pub(crate) struct PassageLanes<S, const LANES: usize>([[S; LANES]; 4]);

impl<S: Shade, const LANES: usize> PassageLanes<S, LANES> {
    #[inline(always)]
    pub fn from_fn(passages: impl Fn(usize) -> Passages<S>) -> Self {
        let mut lanes = [[S::EMPTY; LANES]; 4];
        for lane in 0..LANES {
            lanes.iter_mut().zip(passages(lane).0).for_each(|(lanes, edges)| lanes[lane] = edges);
        }
        Self(lanes)
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Passages<S> {
        Passages(core::array::from_fn(|direction| self.0[direction][lane]))
    }
}
