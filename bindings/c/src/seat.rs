//! Players as numbers.

use std::ffi::c_int;

use quoridor::Player;

use crate::failure::Failure;

/// QUORIDOR_SOUTH, QUORIDOR_WEST, QUORIDOR_NORTH or QUORIDOR_EAST. A game of two has South and North.
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seat(c_int);

/// The winner of a game that is not over.
pub const QUORIDOR_NOBODY: Seat = Seat(-1);
pub const QUORIDOR_SOUTH: Seat = Seat(0);
pub const QUORIDOR_WEST: Seat = Seat(1);
pub const QUORIDOR_NORTH: Seat = Seat(2);
pub const QUORIDOR_EAST: Seat = Seat(3);

impl Seat {
    pub(crate) fn of(player: Player) -> Self {
        match player {
            Player::South => QUORIDOR_SOUTH,
            Player::West => QUORIDOR_WEST,
            Player::North => QUORIDOR_NORTH,
            Player::East => QUORIDOR_EAST,
        }
    }

    pub(crate) fn player(self) -> Result<Player, Failure> {
        match self {
            QUORIDOR_SOUTH => Ok(Player::South),
            QUORIDOR_WEST => Ok(Player::West),
            QUORIDOR_NORTH => Ok(Player::North),
            QUORIDOR_EAST => Ok(Player::East),
            Self(number) => Err(Failure::NoSuchPlayer(number)),
        }
    }
}
