use core::str::FromStr;

use crate::board::Square;
use crate::board::variant::Size;
use crate::fault::{Code, Fault};

/// Reads a `Move`, or an `Entry`, which may also be a player leaving. A fault describes the board, if there is one.
pub fn parse_name<T: FromStr>(name: &str, board: impl FnOnce() -> Option<Size>) -> Result<T, Fault> {
    name.parse().map_err(|_| not_a_move(name, board()))
}

fn not_a_move(name: &str, board: Option<Size>) -> Fault {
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
