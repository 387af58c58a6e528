//! The private bit sets. [`points`] are for the rules, and [`Squares`] for searches.

mod framed;
mod hops;
mod passages;
mod points;
mod shade;
mod squares;
mod walls;

pub(crate) use framed::{Framed, in_frame, map_frame};
pub(crate) use hops::{Hops, OFFSETS};
pub(crate) use passages::{PassageLanes, Passages};
pub(crate) use points::{InOrder, NARROW, Points, WIDE, by_square};
pub(crate) use shade::{Shade, Shade9, Shade11, Shade16};
pub(crate) use squares::Squares;
pub(crate) use walls::{Walls, WallsIter};
