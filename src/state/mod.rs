//! Positions: what is legal, why not, and playing it.

mod barriers;
mod drawing;
mod game_state;
mod illegal_move;
mod legality;
mod loops;
mod pawn;
mod perft;
mod play;
mod position_string;
mod refusal;
mod search;
mod setup;

pub use game_state::GameState;
pub use illegal_move::IllegalMove;
pub use position_string::{ParsePositionError, ParsePositionErrorKind};
pub(crate) use search::Search;
pub use setup::{Setup, SetupError};
