//! Actions and seats as numbers. An action is from the side of the player to move.

use pyo3::prelude::*;
use quoridor::variant::{ActionSpace, Position};
use quoridor::{Move, Player};

use crate::fault::{Code, Refuse, illegal, in_game};

pub fn count(position: &Position) -> usize {
    ActionSpace::new(position.size()).count()
}

/// In turn order, from 0 for South.
pub fn seat_number(position: &Position, player: Player) -> u8 {
    position.seating().players().iter().take_while(|&&seat| seat != player).count() as u8
}

/// The legal move that an action stands for, in one game of a batch.
#[inline]
pub fn judge(game: usize, position: &Position, action: i64) -> PyResult<Move> {
    let mv = usize::try_from(action).ok().and_then(|action| position.view(position.turn()).move_at(action));
    mv.filter(|&mv| position.is_legal(mv)).ok_or_else(|| in_game(game, refusal(game, position, action, mv)))
}

#[cold]
fn refusal(game: usize, position: &Position, action: i64, mv: Option<Move>) -> PyErr {
    let subject = format!("game {game}, action {action}");
    match mv.map(|mv| (mv, position.check(mv))) {
        Some((mv, Err(reason))) => illegal(format_args!("{subject} ({mv})"), reason.into()),
        _ => Code::NotAMove.because(format_args!("{subject}: actions are from 0 to {}", count(position) - 1)),
    }
}
