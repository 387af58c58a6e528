//! Stored data is checked as it is read.

use proptest::prelude::*;
use quoridor::referee::{Accepted, Event, Millis, Outcome, Referee, Refusal, Snapshot};
use quoridor::variant;
use quoridor::{Game, GameState, MoveSet, PathCache, PositionHash, Rules, WallSet};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::formats::{referee, room};
use crate::strategies::{script, seeded};
use crate::support::agreement::along;

#[track_caller]
fn assert_refused<T: DeserializeOwned>(value: Value, cause: &str) {
    let error = serde_json::from_value::<T>(value).err().expect("it was accepted").to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn values_that_break_a_rule_are_refused_with_the_cause() {
    assert_refused::<GameState>(json!("e1 / d1f1 / e1 e9 / 9 9 / 1"), "South with no path");
    assert_refused::<PathCache>(json!({"distances": [1, 1]}), "expected a string");
    assert_refused::<Rules>(
        json!({"size": "9x9", "players": 2, "walls": 1, "first": "west"}),
        "West cannot move first",
    );
    assert_refused::<Game>(
        json!({"rules": Rules::STANDARD, "moves": ["e2"], "undone": ["e7"]}),
        "e7 at ply 2 is illegal",
    );
    assert_refused::<Game>(
        json!({"rules": Rules::FOUR_PLAYERS, "start": GameState::default(), "moves": []}),
        "not one of 4 players",
    );
    assert_refused::<WallSet>(json!(["i1h"]), "no board has room");
    assert_refused::<MoveSet>(json!(["a1", "i9"]), "within reach");
    assert_refused::<MoveSet>(json!(["j1"]), "within reach");
    assert_refused::<PositionHash>(json!("12"), "16 hexadecimal digits");
    assert_refused::<Outcome>(
        json!({"winner": null, "ending": "time", "at": 0}),
        "wins every game but an aborted one",
    );
}

#[test]
fn a_list_with_repeats_is_read_as_a_set() {
    let moves: MoveSet = serde_json::from_value(json!(["a1h", "e2", "e2", "a1h"])).unwrap();
    assert_eq!(json!(moves), json!(["e2", "a1h"]));
}

#[test]
fn a_damaged_binary_position_is_refused_or_legal() {
    let bytes = postcard::to_allocvec(&"e1 / d1 / e1 e9 / 9 9 / 1".parse::<GameState>().unwrap()).unwrap();
    assert!((0..bytes.len()).all(|length| postcard::from_bytes::<GameState>(&bytes[..length]).is_err()));
    let flipped = |bit: usize| {
        let mut damaged = bytes.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        postcard::from_bytes::<GameState>(&damaged).ok()
    };
    (0..bytes.len() * 8)
        .filter_map(flipped)
        .for_each(|state| assert_eq!(state.to_string().parse(), Ok(state)));
    // After the length, size and turn come the horizontal walls and the vertical: this is f1v, which seals.
    assert_eq!(flipped(11 * 8 + 5), None);
}

#[test]
fn a_damaged_binary_position_is_refused_with_its_cause_said_once() {
    let refusal = |bytes: &[u8]| {
        let mut stored = Vec::new();
        ciborium::into_writer(&ciborium::Value::Bytes(bytes.into()), &mut stored).unwrap();
        match ciborium::from_reader::<GameState, _>(&stored[..]) {
            Err(ciborium::de::Error::Semantic(_, message)) => message,
            other => panic!("{other:?}"),
        }
    };
    let mut bytes = GameState::default().to_bytes();
    assert_eq!(refusal(&bytes[..21]), "a packed position is 22 or 26 bytes long");
    bytes[1] = 7;
    assert_eq!(refusal(&bytes[..22]), "byte 1 is 7, and the player to move is from 0 to 3");
}

/// Binary formats store a variant by its place, so these orders, from docs/formats.md, can never change.
#[test]
fn every_variant_of_an_enum_keeps_its_place() {
    #[track_caller]
    fn assert_order<T: DeserializeOwned + Serialize>(variants: Value) {
        let variants: Vec<T> = serde_json::from_value(variants).unwrap();
        let places = variants.iter().map(|variant| usize::from(postcard::to_allocvec(variant).unwrap()[0]));
        assert_eq!(Vec::from_iter(places), Vec::from_iter(0..variants.len()));
    }
    assert_order::<quoridor::Orientation>(json!(["horizontal", "vertical"]));
    assert_order::<quoridor::Player>(json!(["south", "north", "west", "east"]));
    assert_order::<quoridor::Symmetry>(json!([
        "identity",
        "mirror",
        "swap_sides",
        "half_turn",
        "clockwise",
        "anticlockwise"
    ]));
    assert_order::<quoridor::Ending>(json!([
        "goal",
        "time",
        "walkover",
        "disconnection",
        "resignation",
        "aborted"
    ]));
    assert_order::<quoridor::notation::Dialect>(json!([
        "modern",
        "glendenning",
        "prefix",
        "lode",
        "qf",
        "northwest"
    ]));
    assert_order::<variant::Seating>(json!(["two", "four", "three", "teams"]));
    assert_order::<variant::Variant>(json!(["quoridor", "pinko-pallino"]));
    assert_order::<variant::LeaveError>(
        json!([{"game_over": "west"}, {"not_playing": "west"}, "game_of_two"]),
    );
    assert_order::<Accepted>(json!(["played", "duplicate", "noted"]));
    assert_order::<Event>(json!([
        "tick", {"move": {"seat": "west", "ply": 1, "move": "e2"}}, {"disconnect": "west"}, {"reconnect": "west"},
        {"leave": "west"}, {"resign": "west"}, "abort", {"takeback": {"plies": 1}},
    ]));
    assert_order::<Refusal>(json!([
        {"no_such_seat": "west"}, "game_over", "not_started", {"wrong_ply": 1}, {"out_of_turn": "west"},
        {"illegal": {"too_far": "e1"}}, {"not_playing": "west"}, {"cannot_take_back": 1},
    ]));
    #[cfg(feature = "bot")]
    {
        assert_order::<quoridor::bot::Score>(json!([{"estimate": 1}, {"win": 1}, {"loss": 1}]));
        assert_order::<quoridor::bot::Mark>(json!(["inaccuracy", "mistake", "blunder"]));
    }
}

fn restore(snapshot: Value) -> Result<Referee, String> {
    let snapshot: Snapshot = serde_json::from_value(snapshot).map_err(|error| error.to_string())?;
    Referee::restore(&snapshot, Millis::new(4250)).map_err(|error| error.to_string())
}

#[test]
fn a_truncated_snapshot_is_refused() {
    let whole = json!(referee().snapshot());
    assert_eq!(restore(whole.clone()), Ok(referee()));
    for parent in ["", "/settings"] {
        for field in whole.pointer(parent).unwrap().as_object().unwrap().keys() {
            let mut cut = whole.clone();
            cut.pointer_mut(parent).unwrap().as_object_mut().unwrap().remove(field);
            assert_eq!(restore(cut), Err(format!("missing field `{field}`")));
        }
    }
    let bytes = postcard::to_allocvec(&referee().snapshot()).unwrap();
    assert!((0..bytes.len()).all(|length| postcard::from_bytes::<Snapshot>(&bytes[..length]).is_err()));
}

#[test]
fn a_newer_snapshot_is_refused_as_newer() {
    assert_eq!(
        restore(json!({"format": "other", "version": 3})).unwrap_err(),
        "the snapshot has version 3, and this release reads up to version 2"
    );
}

#[test]
fn a_contradictory_snapshot_is_refused_with_its_cause() {
    let cases = [
        ("/settings/rules/players", json!(4), "only a game of two"),
        ("/moves", json!(["e3h", "e3v"]), "the move at ply 2 is illegal: it crosses the wall e3h"),
        ("/until_start", json!(1), "moves before the start"),
        ("/settings/ply_cap", json!(1), "North's clock"),
        ("/clocks/0", json!(60_501), "South's clock"),
        ("/clocks/0", json!(0), "South's clock"),
        ("/clocks/1", json!(60_001), "North's clock"),
        ("/clocks", json!(null), "South's clock"),
        ("/settings/time_control", json!(null), "South's clock"),
        ("/grace_left/1", json!(30_001), "North has longer to reconnect"),
        ("/grace_left/1", json!(0), "the outcome does not agree"),
        ("/clocks/1", json!(0), "the outcome does not agree"),
        ("/outcome", json!({"winner": "south", "ending": "goal", "at": 1}), "the outcome does not agree"),
        ("/outcome", json!({"winner": "west", "ending": "walkover", "at": 1}), "the outcome does not agree"),
        ("/outcome", json!({"winner": "south", "ending": "time", "at": 1}), "the outcome does not agree"),
    ];
    for (pointer, value, cause) in cases {
        let mut snapshot = json!(referee().snapshot());
        *snapshot.pointer_mut(pointer).unwrap() = value;
        let error = restore(snapshot).unwrap_err();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_position_and_its_moves_are_stored_and_read_back(script in script()) {
        along(&script, |cache, _| {
            let value = (*cache.state(), cache.state().legal_moves());
            assert_eq!(serde_json::from_value::<(GameState, MoveSet)>(json!(value)).unwrap(), value);
            assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&value).unwrap()), Ok(value));
        });
    }
}

#[test]
fn a_snapshot_cannot_wait_longer_than_its_start_allows() {
    let waiting = |start: Value, until_start: u64| {
        let mut snapshot = json!(Referee::new(Default::default(), Millis::ZERO).unwrap().snapshot());
        (snapshot["settings"]["start"], snapshot["until_start"]) = (start, json!(until_start));
        restore(snapshot)
    };
    assert!(waiting(json!(500), 500).is_ok() && waiting(json!(null), 0).is_ok());
    for refused in [waiting(json!(500), 501), waiting(json!(null), 1)] {
        assert!(refused.unwrap_err().contains("`until_start`"));
    }
}

fn restore_any(snapshot: Value) -> Result<variant::Referee, String> {
    let snapshot: Snapshot = serde_json::from_value(snapshot).map_err(|error| error.to_string())?;
    variant::Referee::restore(&snapshot, room().now()).map_err(|error| error.to_string())
}

#[test]
fn a_truncated_snapshot_of_version_2_is_refused() {
    let whole = json!(room().snapshot());
    assert_eq!(restore_any(whole.clone()), Ok(room()));
    for parent in ["", "/v2", "/v2/settings", "/v2/settings/handicaps/0", "/v2/seats/0", "/v2/departures/0"] {
        for field in whole.pointer(parent).unwrap().as_object().unwrap().keys() {
            let mut cut = whole.clone();
            cut.pointer_mut(parent).unwrap().as_object_mut().unwrap().remove(field);
            assert_eq!(restore_any(cut), Err(format!("missing field `{field}`")));
        }
    }
    let bytes = postcard::to_allocvec(&room().snapshot()).unwrap();
    assert!((0..bytes.len()).all(|length| postcard::from_bytes::<Snapshot>(&bytes[..length]).is_err()));
}

#[test]
fn a_contradictory_snapshot_of_version_2_is_refused_with_its_cause() {
    let cases = [
        ("/version", json!(1), "version 1 has no `v2`"),
        ("/v2/settings/rules/first", json!("west"), "the first player is not"),
        ("/v2/settings/rules/walls", json!(1), "more walls"),
        ("/v2/settings/tags/0/0", json!("Result"), "the tag `Result`"),
        ("/v2/seats/1/seat", json!("north"), "`seats` must have"),
        ("/v2/departures/0/ending", json!("goal"), "a player goes out by"),
        ("/v2/departures/0/ending", json!("time"), "West cannot have gone out"),
        ("/v2/departures/0/plies", json!(9), "illegal"),
        ("/v2/seats/1/grace_left", json!(1), "West has longer to reconnect"),
        ("/v2/seats/3/grace_left", json!(0), "the outcome does not agree"),
        ("/v2/seats/3/clock", json!(5), "East's clock"),
        ("/v2/seats/0/clock", json!(null), "South's clock"),
        (
            "/v2/outcome",
            json!({"winner": "south", "ending": "resignation", "at": 1}),
            "the outcome does not agree",
        ),
        ("/v2/takebacks/0/next_ply", json!(4), "`takebacks`"),
        ("/v2/takebacks/0/plies", json!(3), "`takebacks`"),
        ("/v2/move_times", json!([1, 1]), "`move_times`"),
        ("/v2/move_times/0", json!(u64::MAX), "North's clock"),
        ("/v2/thinking", json!(1), "East's clock"),
    ];
    for (pointer, value, cause) in cases {
        let mut snapshot = json!(room().snapshot());
        *snapshot.pointer_mut(pointer).unwrap() = value;
        let error = restore_any(snapshot).unwrap_err();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
}

#[test]
fn version_1_is_of_two_players_and_a_stores_own_fields_do_not_clash_with_version_2() {
    let mut snapshot = json!(referee().snapshot());
    for field in ["tags", "seats", "departures", "position", "game"] {
        snapshot[field] = json!(7);
    }
    assert_eq!(restore(snapshot.clone()), Ok(referee()));
    snapshot["settings"]["rules"]["players"] = json!(4);
    assert!(restore_any(snapshot).unwrap_err().contains("only a game of two"));
}
