//! Every line that is not blank gets one line of JSON back, and a game that is not named is not touched.
//! Every game that is left can be shown, and restored from its snapshot.

#![no_main]

use quoridor::protocol::{Host, Limits};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Reply {
    ok: bool,
    error: Option<Value>,
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let mut host = Host::new(Limits::default().with_games(3).with_plies(12).with_nodes(30));
    // Too long for the fuzzer to hit on.
    let name = "bystander ".repeat(20);
    let about_bystander = |op| format!(r#"{{"op":"{op}","game":"{name}","now":0}}"#);
    host.answer(about_bystander("create"));
    let before = host.answer(about_bystander("snapshot"));
    for line in text.split(|&byte| byte == b'\n') {
        let Some(reply) = host.answer(line) else {
            assert!(String::from_utf8_lossy(line).trim_start_matches('\u{feff}').trim().is_empty());
            continue;
        };
        let Reply { ok, error } = serde_json::from_str(&reply).unwrap();
        assert!(
            !reply.contains(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']) && ok == error.is_none(),
            "{reply}"
        );
    }
    assert_eq!(host.answer(about_bystander("snapshot")), before);

    let listed = ask(&mut host, json!({"op": "list"}));
    for game in listed["games"].as_array().unwrap().iter().filter(|game| game["game"] != *name) {
        let about = |op| json!({"op": op, "game": game["game"], "now": game["as_of"]});
        let (mut restore, mut other) = (about("restore"), Host::default());
        restore["snapshot"] = ask(&mut host, about("snapshot"))["snapshot"].take();
        ask(&mut other, restore);
        assert_eq!(ask(&mut other, about("view")), ask(&mut host, about("view")));
    }
});

fn ask(host: &mut Host, request: Value) -> Value {
    let reply: Value = host.answer(request.to_string()).unwrap().parse().unwrap();
    assert_eq!(reply["ok"], true, "{request}: {reply}");
    reply
}
