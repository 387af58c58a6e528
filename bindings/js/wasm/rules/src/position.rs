//! Making a position, and asking about that of a position or a game.

use common::fault::Thrown;
use common::options::{parse_position, start};
use quoridor::Player;
use quoridor::variant::Position;
use wasm_bindgen::prelude::*;

use crate::codes::{self, EntryCode, PlayerCode, move_code, player_code, square_code, wall_code};
use crate::list::{Listed, list};
use crate::slots::{Held, Slot, put, with_held, with_position};

#[wasm_bindgen]
pub fn position_standard(slot: Slot) {
    put(slot, Held::Position(Position::default()));
}

#[wasm_bindgen]
pub fn position_from_text(slot: Slot, text: &str) -> Result<(), Thrown> {
    put(slot, Held::Position(parse_position(text)?));
    Ok(())
}

#[wasm_bindgen]
pub fn position_from_options(slot: Slot, rules: &str, position: Option<String>) -> Result<(), Thrown> {
    put(slot, Held::Position(start(rules, position)?.1));
    Ok(())
}

#[wasm_bindgen]
pub fn position_from_slot(slot: Slot, source: Slot) {
    put(slot, Held::Position(with_position(source, |&position| position)));
}

#[wasm_bindgen]
pub fn copy(slot: Slot, source: Slot) {
    put(slot, with_held(source, |held| held.clone()));
}

#[wasm_bindgen]
pub fn text(slot: Slot) -> String {
    with_position(slot, Position::to_string)
}

#[wasm_bindgen]
pub fn drawing(slot: Slot) -> String {
    with_position(slot, |position| position.drawing().to_string())
}

#[wasm_bindgen]
pub fn svg(slot: Slot) -> String {
    with_position(slot, |position| position.svg().to_string())
}

#[wasm_bindgen]
pub fn hash(slot: Slot) -> String {
    with_position(slot, |position| position.position_hash().to_string())
}

#[wasm_bindgen]
pub fn width(slot: Slot) -> u8 {
    with_position(slot, |position| position.size().width())
}

#[wasm_bindgen]
pub fn height(slot: Slot) -> u8 {
    with_position(slot, |position| position.size().height())
}

#[wasm_bindgen]
pub fn variant(slot: Slot) -> String {
    with_position(slot, |position| position.variant().name().into())
}

#[wasm_bindgen]
pub fn seats(slot: Slot) -> Vec<PlayerCode> {
    with_position(slot, |position| player_codes(position.seating().players().iter().copied()))
}

#[wasm_bindgen]
pub fn side_of(slot: Slot, player: PlayerCode) -> Vec<PlayerCode> {
    with_position(slot, |position| player_codes(position.seating().side_of(codes::player(player)).iter()))
}

#[wasm_bindgen]
pub fn players(slot: Slot) -> Vec<PlayerCode> {
    with_position(slot, |position| player_codes(position.players().iter()))
}

fn player_codes(players: impl Iterator<Item = Player>) -> Vec<PlayerCode> {
    players.map(player_code).collect()
}

#[wasm_bindgen]
pub fn turn(slot: Slot) -> PlayerCode {
    with_position(slot, |position| player_code(position.turn()))
}

#[wasm_bindgen]
pub fn winner(slot: Slot) -> Option<PlayerCode> {
    with_position(slot, |position| position.winner().map(player_code))
}

#[wasm_bindgen]
pub fn pawn(slot: Slot, player: PlayerCode) -> Option<EntryCode> {
    with_position(slot, |position| position.pawn(codes::player(player)).map(square_code))
}

#[wasm_bindgen]
pub fn walls_left(slot: Slot, player: PlayerCode) -> u8 {
    with_position(slot, |position| position.walls_left(codes::player(player)))
}

#[wasm_bindgen]
pub fn walls(slot: Slot) -> Listed {
    with_position(slot, |position| list(position.walls().iter().map(wall_code)))
}

#[wasm_bindgen]
pub fn distance(slot: Slot, player: PlayerCode) -> Option<u8> {
    with_position(slot, |position| position.distance(codes::player(player)))
}

#[wasm_bindgen]
pub fn path(slot: Slot, player: PlayerCode) -> Listed {
    with_position(slot, |position| list(position.path(codes::player(player)).map(square_code)))
}

#[wasm_bindgen]
pub fn legal_moves(slot: Slot) -> Listed {
    with_position(slot, |position| list(position.legal_moves().iter().map(move_code)))
}

#[wasm_bindgen]
pub fn pawn_moves(slot: Slot) -> Listed {
    with_position(slot, |position| list(position.pawn_moves().iter().map(square_code)))
}

#[wasm_bindgen]
pub fn legal_walls(slot: Slot) -> Listed {
    with_position(slot, |position| list(position.legal_walls().iter().map(wall_code)))
}
