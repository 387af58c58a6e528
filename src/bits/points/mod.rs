//! The inner corner points of a frame, where walls have their centres.
//!
//! A *frame* is a square grid with a board in its south-west corner. There are two, the *narrow* and
//! the *wide*. A const parameter `FRAME` says which, by how many 64-bit words its points take.
//!
//! No loop over words is `inline(always)`: that would copy it before it is unrolled, and
//! make the crate many times slower to compile.

mod around_square;
mod counting;
mod of_wall;
mod set;

pub(crate) use around_square::by_square;
pub(crate) use counting::InOrder;
pub(crate) use set::{NARROW, Points, WIDE};
