use alloc::borrow::Cow;

use crate::board::variant::Size;
use crate::board::{Move, Square};
use crate::fault::{Code, Fault};
use crate::game::Entry;

/// What was sent as a move. It is read once the board is known, so that a fault can describe that board.
pub struct MoveName<'a>(pub Cow<'a, str>);

impl MoveName<'_> {
    pub fn parse(&self, board: impl FnOnce() -> Option<Size>) -> Result<Move, Fault> {
        self.0.parse().map_err(|_| self.not_a_move(board()))
    }

    /// A move, or a player leaving.
    pub fn parse_entry(&self, board: Size) -> Result<Entry, Fault> {
        self.0.parse().map_err(|_| self.not_a_move(Some(board)))
    }

    fn not_a_move(&self, board: Option<Size>) -> Fault {
        let name = &self.0;
        let Some(size) = board else {
            return Fault::new(Code::NotAMove, format_args!("`{name:.20}` is not a move, such as e2 or e3h"));
        };
        let (square, wall) = (size.far_corner(), Square::at(size.width() - 2, size.height() - 2));
        Fault::new(
            Code::NotAMove,
            format_args!(
                "`{name:.20}` is not a move: on this {size} board, squares are a1 to {square}, \
                 and walls are a1 to {wall} followed by h or v"
            ),
        )
    }
}
