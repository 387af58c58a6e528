//! `check` says "ok" only of what it judged.

use serde_json::json;

use super::{Client, with};

#[test]
fn a_move_is_judged_in_the_game_that_is_named_and_changes_nothing() {
    let mut client = Client::after("e3h");
    client.ask(json!({"op": "disconnect", "game": "a", "now": 0, "seat": "north"}));
    let before = client.snapshot();
    let check = json!({"op": "check", "game": "a", "move": "e8"});
    let cases = [
        (json!({"move": "e3v"}), "wall_crosses"),
        (json!({"seat": "south"}), "out_of_turn"),
        (json!({"ply": 3}), "wrong_ply"),
        (json!({"now": 30_000}), "game_over"),
        (json!({"game": "b"}), "no_such_game"),
    ];
    for (more, code) in cases {
        client.assert_refuses(with(&check, more), code, "");
    }
    let retry = client.ask(with(&check, json!({"seat": "south", "ply": 1, "move": "e3h"})));
    assert_eq!(retry["accepted"], "duplicate");
    let reply = client.ask(with(&check, json!({"now": 29_999})));
    assert_eq!((&reply["ok"], &reply["position"]), (&json!(true), &json!("e3 / / e1 e8 / 9 10 / 1")));
    assert_eq!(client.snapshot(), before);
}

#[test]
fn a_game_that_has_ended_off_the_board_has_no_legal_move() {
    let mut client = Client::after("");
    client.ask(json!({"op": "resign", "game": "a", "now": 0, "seat": "north"}));
    client.assert_refuses(json!({"op": "check", "game": "a", "move": "e2"}), "game_over", "");
    assert_eq!(client.ask(json!({"op": "check", "game": "a"}))["legal_moves"], json!([]));
}

#[test]
fn beside_a_game_other_fields_must_agree_with_it() {
    let mut client = Client::after("e2");
    let check = json!({"op": "check", "game": "a", "move": "e8"});
    let same = json!({"position": " / / e2 e9 / 10 10 / 2", "size": "9x9", "players": 2, "walls": 10, "first": "south"});
    assert_eq!(client.ask(with(&check, same))["ok"], true);
    let others = json!({
        "position": " / / e1 e9 / 10 10 / 2", "size": "5x5", "players": 4, "walls": 9, "first": "north", "seed": "1",
        "time_control": {"initial": 5, "increment": 0}, "reconnect_grace": 1, "ply_cap": 1, "start": 1, "snapshot": {},
    });
    for (field, value) in others.as_object().unwrap() {
        client.assert_refuses(with(&check, json!({field: value})), "bad_request", &format!("`{field}`:"));
    }
}

#[test]
fn a_position_is_held_to_the_rules_that_are_given() {
    let mut client = Client::after("");
    let check = json!({"op": "check", "position": " / / e1 e9 / 12 12 / 1"});
    for more in [json!({}), json!({"size": "9x9"}), json!({"players": 2, "walls": 12}), json!({"walls": 13})]
    {
        assert_eq!(client.ask(with(&check, more))["ok"], true);
    }
    client.assert_refuses(with(&check, json!({"size": "5x5"})), "bad_position", "`size`");
    client.assert_refuses(with(&check, json!({"players": 4})), "bad_position", "`players`");
    client.assert_refuses(with(&check, json!({"walls": 11})), "bad_position", "`walls`");
    client.assert_refuses(with(&check, json!({"first": "north"})), "bad_request", "`first`");
    client.assert_refuses(with(&check, json!({"seed": "1"})), "bad_request", "`seed`");
    client.assert_refuses(with(&check, json!({"seat": "north", "move": "e2"})), "out_of_turn", "");
    client.assert_refuses(with(&check, json!({"seat": "west", "move": "e2"})), "no_such_seat", "");
}

#[test]
fn text_that_is_no_move_is_told_of_this_board() {
    let mut client = Client::after("");
    let message = "`z9` is not a move: on this 9x9 board, squares are a1 to i9, and walls are a1 to h8 followed by h or v";
    assert_eq!(client.play(1, "z9")["error"], json!({"code": "not_a_move", "message": message}));
    client.assert_refuses(json!({"op": "check", "game": "a", "move": "e17"}), "not_a_move", "a1 to i9");
    client.assert_refuses(json!({"op": "check", "size": "4x7", "move": "z9"}), "not_a_move", "a1 to d7");
}
