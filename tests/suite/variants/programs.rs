//! The commands and the protocol's `check`.

use quoridor::protocol::{Host, Limits};
use serde_json::{Value, json};

use crate::command_line::{output, run};

#[test]
fn every_command_takes_every_game() {
    assert_eq!(output(&["perft", "2", "--variant", "pinko-pallino"], ""), "41257\n");
    assert_eq!(output(&["perft", "2", "--size", "16x16"], ""), "203465\n");
    assert_eq!(
        output(&["perft", "1", "--variant", "pinko-pallino", "--size", "5x5", "--walls", "0"], ""),
        "5\n"
    );
    assert!(
        output(&["show", "--players", "3", "e2", "-west"], "").contains("position:  / / e2 - e9 / 6 - 6 / 3")
    );
    assert!(output(&["show", "--teams", "-south -north"], "").contains("West and East have won"));
    assert!(output(&["show", "--svg", "--size", "12x16"], "").contains(">16<"));
    assert_eq!(
        output(&["validate", "--json", "--teams", "-"], "-west e2 -east"),
        "{\"ok\":true,\"plies\":1,\"winner\":\"south\",\"winners\":[\"south\",\"north\"],\"position\":\" / / e2 - e9 - / 5 - 5 - / 3 / teams\"}\n"
    );
    assert!(
        output(&["convert", "--size", "11x11", "--to", "glendenning", "-"], "f2 a10h").contains("f10 a1h *")
    );
    let timed =
        output(&["bench", "--json", "--millis", "1", "--size", "10x3", "--players", "3", "--walls", "2"], "");
    assert_eq!(timed.lines().count(), 14);
}

#[test]
fn rules_that_cannot_be_played_are_refused_with_the_limit() {
    for (flags, cause) in [
        (&["--size", "17x17"][..], "from 3 to 16"),
        (&["--players", "5"], "2, 3 or 4"),
        (&["--players", "3", "--teams"], "teams take four"),
        (&["--variant", "chess"], "pinko-pallino"),
        (&["--teams", "--position", "/ / e1 a5 e9 i5 / 5 5 5 5 / 1"], "2 teams"),
    ] {
        let (status, _, complaint) = run(&[&["show"], flags].concat(), "");
        assert!(status == 2 && complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn check_takes_every_game() {
    let check = |mut request: Value| -> Value {
        request["op"] = "check".into();
        serde_json::from_str(&Host::new(Limits::default()).answer(request.to_string()).unwrap()).unwrap()
    };
    let pinko = check(json!({"variant": "pinko-pallino", "move": "g2"}));
    assert_eq!(pinko["position"], " / / g2 f11 / 20 20 / 2 / 11x11 / pinko-pallino");
    assert_eq!(
        check(json!({"size": "16x16", "move": "p1h"}))["error"]["detail"],
        json!({"off_board": "16x16"})
    );
    let left = check(json!({"players": 3, "move": "-west"}));
    assert_eq!(left["distances"], json!({"south": 8, "west": null, "north": 8}));
    let won =
        check(json!({"position": "/ / e1 - e9 i5 / 5 - 5 5 / 1 / teams", "teams": true, "move": "-east"}));
    assert_eq!(won["winners"], json!(["south", "north"]));
    for (request, field) in [
        (json!({"size": "17x17"}), "`size`"),
        (json!({"players": 2, "teams": true}), "`teams`"),
        (json!({"position": pinko["position"], "variant": "quoridor"}), "`variant`"),
        (json!({"players": 3, "move": "-west", "seat": "south"}), "`seat`"),
    ] {
        assert!(check(request)["error"]["message"].as_str().unwrap().starts_with(field), "{field}");
    }
}
