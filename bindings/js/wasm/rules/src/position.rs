//! Making a position, and asking about that of a position or a game.

use common::fault::Thrown;
use common::options::{parse_position, start};
use quoridor::Player;
use quoridor::variant::Position;
use wasm_bindgen::prelude::*;

use crate::codes::{self, EntryCode, PlayerCode, move_code, player_code, square_code, wall_code};
use crate::list::{Listed, list};
use crate::slots::{Held, Slot, exports, put, with_held, with_position};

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

fn player_codes(players: impl Iterator<Item = Player>) -> Vec<PlayerCode> {
    players.map(player_code).collect()
}

exports! {
    with_position, |position|
    text() -> String = position.to_string();
    drawing() -> String = position.drawing().to_string();
    svg() -> String = position.svg().to_string();
    hash() -> String = position.position_hash().to_string();
    width() -> u8 = position.size().width();
    height() -> u8 = position.size().height();
    variant() -> String = position.variant().name().into();
    seats() -> Vec<PlayerCode> = player_codes(position.seating().players().iter().copied());
    side_of(player: PlayerCode) -> Vec<PlayerCode> = player_codes(position.seating().side_of(codes::player(player)).iter());
    players() -> Vec<PlayerCode> = player_codes(position.players().iter());
    turn() -> PlayerCode = player_code(position.turn());
    winner() -> Option<PlayerCode> = position.winner().map(player_code);
    pawn(player: PlayerCode) -> Option<EntryCode> = position.pawn(codes::player(player)).map(square_code);
    walls_left(player: PlayerCode) -> u8 = position.walls_left(codes::player(player));
    walls() -> Listed = list(position.walls().iter().map(wall_code));
    distance(player: PlayerCode) -> Option<u8> = position.distance(codes::player(player));
    path(player: PlayerCode) -> Listed = list(position.path(codes::player(player)).map(square_code));
    legal_moves() -> Listed = list(position.legal_moves().iter().map(move_code));
    pawn_moves() -> Listed = list(position.pawn_moves().iter().map(square_code));
    legal_walls() -> Listed = list(position.legal_walls().iter().map(wall_code));
}
