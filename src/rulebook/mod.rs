//! Each rule, written once for both frames. `GameState` and `variant::Position` are its public faces.

mod barriers;
mod drawing;
mod illegal_move;
mod layout;
mod leaving;
mod legality;
mod loops;
mod open_edges;
mod pawn;
mod perft;
mod play;
mod position_error;
mod position_string;
mod refusal;
mod setup_error;
mod state;

pub use illegal_move::IllegalMove;
pub(crate) use layout::Layout;
pub use leaving::LeaveError;
pub(crate) use open_edges::OpenEdges;
pub(crate) use perft::MAX_PERFT_DEPTH;
pub use position_error::{ParsePositionError, ParsePositionErrorKind};
pub use setup_error::SetupError;
pub(crate) use state::State;
