//! Each rule, written once for both frames. `GameState` and `variant::Position` are its public faces.

mod barriers;
mod belonging;
mod draft;
mod illegal_move;
mod leaving;
mod legality;
mod loops;
mod pawn;
mod perft;
mod play;
mod position_error;
mod position_reader;
mod position_short_cut;
mod position_writer;
mod refusal;
mod setup_error;
mod state;

pub(crate) use draft::Draft;
pub use illegal_move::IllegalMove;
pub use leaving::LeaveError;
pub(crate) use perft::MAX_PERFT_DEPTH;
pub use position_error::{ParsePositionError, ParsePositionErrorKind};
pub use setup_error::SetupError;
pub(crate) use state::State;
