//! A session with `quoridor serve --max-games 8 --max-plies 40`, as release 0.1.0 answered it.

use quoridor::protocol::{Host, Limits};
use serde_json::{Value, json};

use super::Client;
use crate::helpers::{in_repository, read};

/// Objects may gain fields, and a message may be reworded.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old.iter().all(|(name, old)| {
            new.get(name).is_some_and(|new| if name == "message" { new.is_string() } else { keeps(new, old) })
        }),
        _ => new == old,
    }
}

#[test]
fn a_reply_may_gain_fields_and_may_lose_or_change_none() {
    let transcript = read(in_repository("tests/golden/0.1.0/serve.txt"));
    let lines: Vec<&str> = transcript.lines().map(|line| &line[2..]).collect();
    assert!(lines.len() > 400);
    let mut client = Client(Host::new(Limits::default().with_games(8).with_plies(40)));
    for exchange in lines.chunks(2) {
        let (new, old) = (client.ask(exchange[0]), exchange[1].parse::<Value>().unwrap());
        // The release could not referee three or four players.
        if old["id"] == 165 || old["id"] == 166 {
            assert_eq!((&old["ok"], &new["ok"]), (&json!(false), &json!(true)));
            client.ask(json!({"op": "drop", "game": "bad"}));
            continue;
        }
        assert!(keeps(&new, &old), "> {}\nwas {old}\nnow {new}", exchange[0]);
    }
}

#[test]
fn the_comparison_sees_a_loss_and_a_change() {
    let old = json!({"a": {"b": null}, "c": [1]});
    assert!(keeps(&json!({"a": {"b": null, "d": 1}, "c": [1]}), &old));
    assert!(!keeps(&json!({"a": {}, "c": [1]}), &old));
    assert!(!keeps(&json!({"a": {"b": null}, "c": [1, 2]}), &old));
}
