//! Moves and players are strings in Python. Each is made once.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyString;
use quoridor::variant::{ActionSpace, Entry, Size};
use quoridor::{Move, Player};

pub type Name<'py> = Bound<'py, PyString>;

pub fn of_move(py: Python, mv: Move) -> Name {
    const EVERY_MOVE: ActionSpace = ActionSpace::new(Size::LARGEST);
    static NAMES: PyOnceLock<Vec<Py<PyString>>> = PyOnceLock::new();
    let make = |mv: Move| PyString::intern(py, &mv.to_string());
    let names = NAMES.get_or_init(py, || {
        (0..).map_while(|index| EVERY_MOVE.move_at(index)).map(|mv| make(mv).unbind()).collect()
    });
    EVERY_MOVE.index_of(mv).map_or_else(|| make(mv), |index| names[index].bind(py).clone())
}

pub fn of_moves(py: Python, moves: impl IntoIterator<Item: Into<Move>>) -> Vec<Name> {
    moves.into_iter().map(|mv| of_move(py, mv.into())).collect()
}

pub fn of_entry(py: Python, entry: Entry) -> Name {
    match entry {
        Entry::Move(mv) => of_move(py, mv),
        other => PyString::new(py, &other.to_string()),
    }
}

pub fn of_player(py: Python, player: Player) -> Name {
    match player {
        Player::South => intern!(py, Player::South.name()),
        Player::West => intern!(py, Player::West.name()),
        Player::North => intern!(py, Player::North.name()),
        Player::East => intern!(py, Player::East.name()),
    }
    .clone()
}

pub fn of_players(py: Python, players: impl IntoIterator<Item = Player>) -> Vec<Name> {
    players.into_iter().map(|player| of_player(py, player)).collect()
}
