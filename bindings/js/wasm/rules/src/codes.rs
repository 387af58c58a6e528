//! Moves and players cross as small numbers, which is far quicker than as strings.

use common::fault::Thrown;
use common::options::parse;
use quoridor::fault::{Code, Fault};
use quoridor::variant::Entry;
use quoridor::{Move, Orientation, Player, Square, Wall};
use wasm_bindgen::prelude::*;

/// The squares come first, then the horizontal walls, the vertical ones, and the leavings.
pub type EntryCode = u16;
/// A place in [`PLAYERS`].
pub type PlayerCode = u8;

/// In the order of [`Player::index`].
pub const PLAYERS: [Player; 4] = [Player::South, Player::North, Player::West, Player::East];
const SIDE: u16 = 16;
const SQUARES: u16 = SIDE * SIDE;
const LEAVINGS: u16 = 3 * SQUARES;
pub const ENTRY_CODES: usize = LEAVINGS as usize + PLAYERS.len();

pub fn player_code(player: Player) -> PlayerCode {
    player.index() as PlayerCode
}

pub fn player(code: PlayerCode) -> Player {
    PLAYERS[usize::from(code) % PLAYERS.len()]
}

pub fn square_code(square: Square) -> EntryCode {
    u16::from(square.rank().index()) * SIDE + u16::from(square.file().index())
}

pub fn square(code: EntryCode) -> Square {
    Square::from_coords((code % SIDE) as u8, (code / SIDE % SIDE) as u8).unwrap_or(Square::A1)
}

pub fn wall_code(wall: Wall) -> EntryCode {
    let block = match wall.orientation() {
        Orientation::Horizontal => SQUARES,
        Orientation::Vertical => 2 * SQUARES,
    };
    block + square_code(wall.square())
}

pub fn move_code(mv: Move) -> EntryCode {
    match mv {
        Move::Pawn(square) => square_code(square),
        Move::Wall(wall) => wall_code(wall),
    }
}

pub fn entry_code(entry: Entry) -> Option<EntryCode> {
    match entry {
        Entry::Move(mv) => Some(move_code(mv)),
        Entry::Leave(player) => Some(LEAVINGS + u16::from(player_code(player))),
        _ => None,
    }
}

pub fn entry(code: EntryCode) -> Entry {
    let square = square(code);
    match code / SQUARES {
        0 => Move::Pawn(square).into(),
        1 => Move::Wall(Wall::horizontal(square)).into(),
        2 => Move::Wall(Wall::vertical(square)).into(),
        _ => Entry::Leave(player(code as PlayerCode)),
    }
}

/// The name of each code in order, with blanks between.
#[wasm_bindgen]
pub fn entry_names() -> String {
    let codes = 0..ENTRY_CODES as EntryCode;
    codes.map(|code| entry(code).to_string()).collect::<Vec<_>>().join(" ")
}

#[wasm_bindgen]
pub fn player_names() -> String {
    PLAYERS.map(Player::name).join(" ")
}

/// For spellings other than those of [`entry_names`].
#[wasm_bindgen]
pub fn parse_entry(name: &str) -> Result<EntryCode, Thrown> {
    let entry = name.parse().map_err(|error| Fault::new(Code::NotAMove, error))?;
    Ok(entry_code(entry)
        .ok_or_else(|| Fault::new(Code::NotAMove, format_args!("{entry} cannot be played")))?)
}

#[wasm_bindgen]
pub fn parse_player(name: &str) -> Result<PlayerCode, Thrown> {
    Ok(player_code(parse("player", name)?))
}
