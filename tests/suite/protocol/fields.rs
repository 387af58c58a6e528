//! A field is honoured, harmless or refused by name.

use serde_json::{Value, json};

use super::{Client, with};
use crate::helpers::{in_repository, read};

/// Each op, with the fields that change its answer, and then those that cannot. It refuses the rest.
const OPS: [(&str, &str, &str); 19] = [
    (
        "create",
        "game now size players teams variant walls first seed time_control reconnect_grace ply_cap start position handicaps tags",
        "seat",
    ),
    ("restore", "game now snapshot", "seat"),
    ("drop", "game", "now seat ply"),
    ("move", "game now seat ply move", ""),
    ("tick", "game now", "seat ply"),
    ("abort", "game now", "seat ply"),
    ("disconnect", "game now seat", "ply"),
    ("reconnect", "game now seat", "ply"),
    ("leave", "game now seat", "ply"),
    ("resign", "game now seat", "ply"),
    ("state", "game now ply", "seat"),
    ("view", "game ply", "now seat"),
    ("snapshot", "game now ply for_takebacks", "seat"),
    ("takeback", "game now ply plies", ""),
    ("rematch", "game now new_game start tags", "seat"),
    ("list", "after limit", "now seat"),
    ("version", "", "now seat"),
    ("suggest", "game position now seat ply level nodes lines seed", ""),
    (
        "check",
        "game seat move position size players teams variant walls first seed",
        "now ply time_control reconnect_grace ply_cap start",
    ),
];

/// A value for every field, which is neither its default nor what `usual` gives it.
fn unusual() -> Value {
    json!({
        "game": "b", "now": 500, "seat": "north", "ply": 9, "move": "d1", "position": " / / e1 e5 / 1 1 / 1",
        "snapshot": Client::after("e2").snapshot(), "size": "5x5", "players": 4, "teams": true, "variant": "pinko-pallino", "walls": 3, "first": "north",
        "seed": "1", "time_control": {"initial": 5, "increment": 1}, "reconnect_grace": 7, "ply_cap": 8, "start": 99,
        "handicaps": {"north": {"walls": 2}}, "tags": {"Event": "e"}, "plies": 2, "for_takebacks": true, "new_game": "b",
        "after": "a", "limit": 1, "level": "beginner", "nodes": 1, "lines": 2,
    })
}

fn usual(op: &str) -> Value {
    let fields = match op {
        "create" => json!({"game": "c", "now": 0}),
        "restore" => json!({"game": "c", "now": 0, "snapshot": Client::after("").snapshot()}),
        "drop" => json!({"game": "a"}),
        "move" => json!({"game": "a", "now": 0, "seat": "south", "ply": 1, "move": "e2"}),
        "disconnect" | "reconnect" | "leave" | "resign" => json!({"game": "a", "now": 0, "seat": "south"}),
        "takeback" | "snapshot" => json!({"game": "z", "now": 0}),
        "rematch" => json!({"game": "a", "now": 0, "new_game": "c"}),
        "list" | "version" => json!({}),
        "suggest" => json!({"game": "y", "now": 0, "level": "easy"}),
        "check" => json!({"move": "e2"}),
        _ => json!({"game": "a", "now": 0}),
    };
    with(&fields, json!({"op": op}))
}

/// The reply, and then every game.
fn effect(request: Option<&Value>) -> [Value; 6] {
    let mut client = Client::after("");
    client.ask(json!({"op": "disconnect", "game": "a", "now": 0, "seat": "south"}));
    // One game that is soon lost on time, and one with a move to take back.
    client.send(
        "create",
        0,
        json!({"game": "y", "size": "5x5", "time_control": {"initial": 400, "increment": 0}}),
    );
    client.send("create", 0, json!({"game": "z"}));
    client.send("move", 5, json!({"game": "z", "seat": "south", "ply": 1, "move": "e2"}));
    let reply = request.map_or(Value::Null, |request| client.ask(request));
    let [a, b, c, y, z] =
        ["a", "b", "c", "y", "z"].map(|game| client.send("snapshot", 0, json!({"game": game})));
    [reply, a, b, c, y, z]
}

#[track_caller]
fn assert_refused_by_name(request: &Value, field: &str) {
    let [reply, games @ ..] = effect(Some(request));
    assert!(
        reply["error"]["message"].as_str().is_some_and(|text| text.starts_with(&format!("`{field}"))),
        "{request}: {reply}"
    );
    assert!(reply["error"]["code"] == "bad_request" || field == "snapshot", "{request}: {reply}");
    assert_eq!(games, effect(None)[1..], "{request}");
}

#[test]
fn every_pair_of_op_and_field() {
    for (op, honoured, harmless) in
        OPS.into_iter().filter(|&(op, ..)| op != "suggest" || cfg!(feature = "bot"))
    {
        let plain = effect(Some(&usual(op)));
        assert_eq!(plain[0]["ok"], true, "{op}");
        for (field, value) in unusual().as_object().unwrap() {
            let request = |value: &Value| with(&usual(op), json!({field: value}));
            let is_in = |list: &str| list.split(' ').any(|name| name == field);
            let changed = effect(Some(&request(value)));
            if is_in(honoured) {
                assert_ne!(changed, plain, "{op} ignores {field}");
                assert!(!changed[0].to_string().contains("cannot honour"), "{op} refuses {field}");
            } else if is_in(harmless) {
                assert_eq!(changed, plain, "{op} with {field}");
            } else {
                assert_refused_by_name(&request(value), field);
            }
            assert_refused_by_name(&request(&json!(0.5)), field);
            if usual(op).get(field).is_none() && (op, field.as_str()) != ("create", "time_control") {
                assert_eq!(effect(Some(&request(&Value::Null))), plain, "{op} with a null {field}");
            }
        }
    }
}

#[test]
fn the_walk_has_every_field_and_every_op_in_the_manual() {
    let reply = Client::after("").ask(json!({"op": "check", "?": null}));
    let known = reply["error"]["message"].as_str().unwrap().split('`').skip(3).step_by(2);
    assert_eq!(known.filter(|field| unusual().get(field).is_none()).collect::<Vec<_>>(), ["id", "op"]);

    let page = read(in_repository("docs/protocol.md"));
    let rows = page
        .lines()
        .skip_while(|line| !line.starts_with("| `op`"))
        .skip(2)
        .take_while(|line| !line.is_empty());
    let mut ops: Vec<_> =
        rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect();
    ops.retain(|op| OPS.iter().all(|(name, ..)| name != op));
    assert_eq!(ops, [""; 0]);
}

#[test]
fn a_fault_inside_an_object_is_named_by_its_path() {
    let mut client = Client::after("");
    let timed = |control| with(&usual("create"), json!({"time_control": control}));
    client.assert_refuses(
        timed(json!({"initial": 9, "increment": 0, "delay": 2})),
        "bad_request",
        "`time_control.delay`",
    );
    client.assert_refuses(
        timed(json!({"initial": 0.5, "increment": 0})),
        "bad_request",
        "`time_control.initial`",
    );
    client.assert_refuses(
        timed(json!({"initial": 9})),
        "bad_request",
        "`time_control`: missing field `increment`",
    );

    let mut restore = usual("restore");
    restore["snapshot"]["settings"]["time_control"]["delay"] = json!(2);
    client.assert_refuses(restore, "bad_snapshot", "`snapshot.settings.time_control.delay`");
    let mut restore = usual("restore");
    restore["snapshot"]["clocks"][1] = json!("soon");
    client.assert_refuses(restore, "bad_snapshot", "`snapshot.clocks[1]`");
}

#[test]
fn a_snapshot_that_waits_for_no_start_is_refused() {
    let mut restore = usual("restore");
    restore["snapshot"]["until_start"] = json!(5000);
    Client::after("").assert_refuses(restore, "bad_snapshot", "`until_start`");
}

#[test]
fn a_whole_number_may_be_spelt_in_any_way() {
    let create = |now| {
        format!(r#"{{"op":"create","game":"c","now":{now},"time_control":{{"initial":1,"increment":0}}}}"#)
    };
    let whole = [
        ("1000.0", 1000),
        ("1e3", 1000),
        ("1.5E+3", 1500),
        ("12000e-2", 120),
        ("0.012e3", 12),
        ("-0.0", 0),
        ("0e99999999999999999999", 0),
        ("9007199254740993.0", 9_007_199_254_740_993),
        ("1.8446744073709551614e19", u64::MAX - 1),
    ];
    for (now, value) in whole {
        assert_eq!(Client::after("").ask(create(now))["next_deadline"], value + 1, "{now}");
    }
    for now in [
        "1.5",
        "1e-1",
        "1.0000000000000000001",
        "-1",
        "-1.0",
        "1e20",
        "1e9223372036854775807",
        "\"0\"",
        "\"\"",
        "[0]",
        "false",
    ] {
        Client::after("").assert_refuses(create(now), "bad_request", "`now`: expected a whole number");
    }
}

#[test]
fn every_number_may_be_a_float_even_in_a_snapshot() {
    fn as_floats(value: &Value) -> Value {
        match value {
            Value::Number(number) => json!(number.as_f64()),
            Value::Array(items) => items.iter().map(as_floats).collect(),
            Value::Object(fields) => fields.iter().map(|(name, value)| (name, as_floats(value))).collect(),
            _ => value.clone(),
        }
    }

    let terms =
        json!({"players": 2, "walls": 3, "time_control": {"initial": 5, "increment": 1}, "ply_cap": 8});
    let mut restore = with(&usual("restore"), json!({"snapshot": Client::after("e2 e3h").snapshot()}));
    restore["snapshot"]["key"] = json!("a \" 1e0 \\");
    for request in [with(&usual("create"), terms), usual("move"), restore] {
        let expected = effect(Some(&request));
        assert_eq!((&expected[0]["ok"], &effect(Some(&as_floats(&request)))), (&json!(true), &expected));
    }
}
