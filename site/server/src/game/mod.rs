//! One game and the people at it, as plain data. Nothing here waits, or touches a socket or a disk.

mod action;
mod offer;
mod seat;
mod setup;
mod table;
mod view;

pub use action::Action;
pub use seat::{Name, Person};
pub use setup::Setup;
pub use table::Table;
