//! What the public sets have in common.
//!
//! A standard set and its namesake in `variant` are separate types, so that neither has a parameter
//! and the standard one stays small. These macros give both the same code.

mod move_set;
mod traits;
mod wall_set;

pub(crate) use move_set::move_set_body;
pub(crate) use traits::set_traits;
pub(crate) use wall_set::wall_set_body;
