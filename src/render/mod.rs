//! Pictures of a position.

mod drawing;
mod svg;
