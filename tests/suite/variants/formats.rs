//! The stored forms of variants, which `tests/golden/variants.txt` pins.

use std::fmt::Debug;

use quoridor::variant::{ActionSpace, LeaveError, Record, Rules};
use quoridor::{IllegalMove, Player};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::position;
use crate::helpers::{in_repository, read};

/// A line with its JSON and its postcard bytes, once each is shown to read back.
fn stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> String {
    let (json, bytes) = (serde_json::to_string(&value).unwrap(), postcard::to_allocvec(&value).unwrap());
    assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
    format!("{json} {}\n", bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>())
}

#[test]
fn stored_forms_and_hashes_never_change() {
    let positions = [
        "a10 / j1 / f1 a6 - k6 / 5 4 - 5 / 2 / 11x11 / teams / pinko-pallino",
        "o15 / o14 / p15 a16 / 0 255 / 1 / 16x16",
        "h8 / a1 / e2 a5 e9 / 6 5 5 / 3",
    ]
    .map(position);
    let record: Record = "[Teams \"yes\"]\n[Size \"10x10\"]\nf2 -west {gone} i9h".parse().unwrap();
    let mut game = record.to_game();
    game.undo();
    let mut lines = vec![
        stored(Rules::PINKO_PALLINO),
        stored(ActionSpace::new(positions[1].size())),
        stored(positions[1].walls()),
        stored(positions[1].legal_moves()),
        stored(positions[1].pawn_moves()),
        stored(IllegalMove::OffLargeBoard(positions[1].size())),
        stored([LeaveError::NotPlaying(Player::East), LeaveError::GameOfTwo]),
        stored(game),
        stored(record),
    ];
    lines.extend(positions.map(|position| stored((position, position.position_hash()))));
    assert_eq!(lines.concat(), read(in_repository("tests/golden/variants.txt")), "\n{}", lines.concat());
}

#[test]
fn a_variant_is_never_read_as_a_standard_game() {
    let teams = Rules::new(Default::default(), quoridor::variant::Seating::Teams);
    assert!(serde_json::from_value::<quoridor::Rules>(serde_json::to_value(teams).unwrap()).is_err());
    let left = serde_json::to_value(position("/ / e1 - e9 i5 / 5 - 5 5 / 1")).unwrap();
    assert!(serde_json::from_value::<quoridor::GameState>(left).is_err());
}
