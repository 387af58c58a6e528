//! From the reference's words to the crate's.

use quoridor::{
    GameState, Move, Orientation, Player, PlayerCount, Rules, Setup, SetupError, Size, Square, Wall,
};

use super::reference::{Action, Cell, Fence, Position, Side};

pub fn square((file, rank): Cell) -> Square {
    Square::from_coords(file as u8, rank as u8).unwrap()
}

pub fn cell(square: Square) -> Cell {
    (square.file().index().into(), square.rank().index().into())
}

pub fn wall(fence: Fence) -> Wall {
    Wall::new(square(fence.at), if fence.vertical { Orientation::Vertical } else { Orientation::Horizontal })
}

pub fn to_move(action: Action) -> Move {
    match action {
        Action::Pawn(cell) => square(cell).into(),
        Action::Wall(fence) => wall(fence).into(),
    }
}

pub fn player(position: &Position, seat: usize) -> Player {
    match position.side(seat) {
        Side::South => Player::South,
        Side::West => Player::West,
        Side::North => Player::North,
        Side::East => Player::East,
    }
}

/// The rules of the game that starts at `start`.
pub fn rules(start: &Position) -> Rules {
    let size = Size::new(start.board.width as u8, start.board.height as u8).unwrap();
    let rules = Rules::new(size, PlayerCount::try_from(start.pawns.len()).unwrap());
    rules.with_walls(start.hands[0].into()).unwrap().with_first(player(start, start.turn)).unwrap()
}

/// The pawns, hands and turn of `position`, with these walls and not its own.
pub fn set_up(position: &Position, walls: &[Fence]) -> Result<GameState, SetupError> {
    let seated = position.seats().fold(Setup::new(rules(position)), |setup, seat| {
        let player = player(position, seat);
        setup.with_pawn(player, square(position.pawns[seat])).with_walls_left(player, position.hands[seat])
    });
    walls.iter().fold(seated, |setup, &fence| setup.with_wall(wall(fence))).build()
}
