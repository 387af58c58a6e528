//! A position as small numbers, which JavaScript keeps as characters: its board, and then what a pawn's move changes.

use common::fault::Thrown;
use quoridor::Move;
use quoridor::fault::{Code, Fault};
use quoridor::variant::{Entry, Position, Rules, Seating, Setup, Size, Variant};
use wasm_bindgen::prelude::*;

use crate::codes::{self, EntryCode, PLAYERS, player_code, square_code, wall_code};
use crate::list::{Listed, list};
use crate::slots::{Held, Slot, put, with_position};

const SEATINGS: [Seating; 4] = [Seating::Two, Seating::Three, Seating::Four, Seating::Teams];
const VARIANTS: [Variant; 2] = [Variant::Quoridor, Variant::PinkoPallino];
const NO_PAWN: EntryCode = 256;

fn place_of<T: PartialEq>(item: T, among: &[T]) -> u8 {
    among.iter().take_while(|&other| *other != item).count() as u8
}

#[wasm_bindgen]
pub fn encoded_board(slot: Slot) -> Listed {
    with_position(slot, |position| {
        let (seating, variant) =
            (place_of(position.seating(), &SEATINGS), place_of(position.variant(), &VARIANTS));
        let rules = [position.size().width(), position.size().height(), seating, variant];
        let hands = PLAYERS.into_iter().map(|player| position.walls_left(player));
        list(rules.into_iter().chain(hands).map(u16::from).chain(position.walls().iter().map(wall_code)))
    })
}

#[wasm_bindgen]
pub fn encoded_pawns(slot: Slot) -> Listed {
    with_position(slot, |position| {
        let pawns = PLAYERS.into_iter().map(|player| position.pawn(player).map_or(NO_PAWN, square_code));
        list(pawns.chain([player_code(position.turn()).into()]))
    })
}

#[wasm_bindgen]
pub fn position_from_encoded(slot: Slot, encoded: &str) -> Result<(), Thrown> {
    let position = decoded(&encoded.encode_utf16().collect::<Vec<_>>());
    let position = position.ok_or_else(|| Fault::in_field(Code::BadRequest, "encoded", "it is damaged"))?;
    put(slot, Held::Position(position));
    Ok(())
}

fn decoded(codes: &[u16]) -> Option<Position> {
    let [width, height, seating, variant, rest @ .., turn] = codes else { return None };
    let (hands, rest) = rest.split_first_chunk::<4>()?;
    let (walls, pawns) = rest.split_last_chunk::<4>()?;
    let seating = *SEATINGS.get(usize::from(*seating))?;
    let rules = Rules::new(Size::new(*width as u8, *height as u8).ok()?, seating);
    let mut setup = Setup::new(rules.with_variant(*VARIANTS.get(usize::from(*variant))?));
    for &player in seating.players() {
        setup = match pawns[player.index()] {
            NO_PAWN => setup.without_player(player),
            pawn => setup
                .with_pawn(player, codes::square(pawn))
                .with_walls_left(player, hands[player.index()] as u8),
        };
    }
    for &wall in walls {
        let Entry::Move(Move::Wall(wall)) = codes::entry(wall) else { return None };
        setup = setup.with_wall(wall);
    }
    setup.with_turn(codes::player(*turn as u8)).build().ok()
}
