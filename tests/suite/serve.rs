//! `quoridor serve`, one request and reply at a time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};

use serde_json::{Value, json};

use crate::command_line::spawn;
use crate::helpers::{in_repository, read};
use crate::protocol::schema::held_to_schema;

struct Server(Child, BufReader<ChildStdout>);

impl Server {
    fn start(options: &[&str]) -> Self {
        let mut child = spawn(&[&["serve"], options].concat());
        let replies = BufReader::new(child.stdout.take().unwrap());
        Self(child, replies)
    }

    fn line(&mut self, request: impl AsRef<[u8]>) -> String {
        self.0.stdin.as_mut().unwrap().write_all(&[request.as_ref(), b"\n"].concat()).unwrap();
        let mut reply = String::new();
        self.1.read_line(&mut reply).unwrap();
        held_to_schema(&String::from_utf8_lossy(request.as_ref()), &reply);
        reply.strip_suffix('\n').expect("a whole line").into()
    }

    fn ask(&mut self, request: Value) -> Value {
        serde_json::from_str(&self.line(request.to_string())).unwrap()
    }

    fn code(&mut self, request: impl AsRef<[u8]>) -> Value {
        serde_json::from_str::<Value>(&self.line(request)).unwrap()["error"]["code"].take()
    }

    fn play(&mut self, ply: usize, name: &str) -> Value {
        let seat = ["north", "south"][ply % 2];
        self.ask(
            json!({"op": "move", "game": "g", "now": ply * 1000, "seat": seat, "ply": ply, "move": name}),
        )
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn the_transcript_in_the_manual_is_what_the_program_says() {
    let page = read(in_repository("docs/protocol.md"));
    let marked = |mark| page.lines().filter_map(move |line| line.strip_prefix(mark)).collect::<Vec<_>>();
    let mut server = Server::start(&[]);
    assert_eq!(
        marked("> ").into_iter().map(|request| server.line(request)).collect::<Vec<_>>(),
        marked("< ")
    );
    assert!(marked("> ").len() >= 15);
}

#[test]
fn a_bad_line_gets_an_error_and_loses_no_game() {
    let mut server = Server::start(&[]);
    server.ask(json!({"op": "create", "game": "g", "now": 0}));
    let long_name = json!({"op": "create", "game": "n".repeat(257), "now": 0}).to_string();
    let cases: [(&[u8], &str); 17] = [
        (b"hello", "bad_json"),
        (b"{\"op\":", "bad_json"),
        (b"[1,\"tick\"]", "bad_json"),
        (b"{\"op\":\"tick\",\"game\":\"\xff\"}", "bad_request"),
        (&[b'{'; (2 << 20) + 1], "line_too_long"),
        (&[b'{'; 3 << 20], "line_too_long"),
        (br#"{"op":"dance"}"#, "bad_request"),
        (br#"{"op":"tick","game":"g"}"#, "bad_request"),
        (br#"{"op":"tick","game":"g","now":1.5}"#, "bad_request"),
        (br#"{"op":"create","game":"h","now":0,"wals":3}"#, "bad_request"),
        (long_name.as_bytes(), "bad_request"),
        (br#"{"op":"create","game":"g","now":0}"#, "game_exists"),
        (br#"{"op":"create","game":"h","now":0,"ply_cap":0}"#, "bad_settings"),
        (br#"{"op":"create","game":"h","now":0,"seed":"1","first":"north"}"#, "bad_settings"),
        (br#"{"op":"move","game":"g","now":999999,"seat":"south","ply":1,"move":"z9"}"#, "not_a_move"),
        (br#"{"op":"restore","game":"h","now":0,"snapshot":{"version":3}}"#, "bad_snapshot"),
        (br#"{"op":"check","position":"e2"}"#, "bad_position"),
    ];
    for (line, code) in cases {
        assert_eq!(server.code(line), code, "{}", String::from_utf8_lossy(&line[..line.len().min(80)]));
    }
    assert_eq!(server.play(1, "e2")["accepted"], "played");
}

#[test]
fn the_id_is_echoed_as_written_even_in_an_error() {
    let mut server = Server::start(&[]);
    for id in ["123456789012345678901234567890", "\"é\\n\"", "{\"a\":[1.50]}"] {
        assert!(
            server
                .line(format!("\r\n\u{feff}{{\"op\":7,\"id\":{id}}}\r"))
                .starts_with(&format!("{{\"id\":{id},\"ok\":false"))
        );
    }
}

#[test]
fn limits_on_games_and_plies_give_errors_and_keep_the_games() {
    let mut server = Server::start(&["--max-games", "1", "--max-plies", "2"]);
    server.ask(json!({"op": "create", "game": "g", "now": 0}));
    assert_eq!(server.code(r#"{"op":"create","game":"h","now":0}"#), "too_many_games");
    server.play(1, "e2");
    server.play(2, "e8");
    let refused = server.play(3, "e3");
    assert_eq!(
        (&refused["error"]["code"], &refused["next_deadline"]),
        (&json!("too_many_plies"), &json!(181_000))
    );
    assert_eq!(server.play(2, "e8")["accepted"], "duplicate");
    let snapshot = server.ask(json!({"op": "snapshot", "game": "g", "now": 0}))["snapshot"].take();
    let restore = json!({"op": "restore", "game": "g", "now": 0, "snapshot": snapshot}).to_string();
    assert_eq!(Server::start(&["--max-plies", "1"]).code(restore), "too_many_plies");
    server.ask(json!({"op": "drop", "game": "g"}));
    assert_eq!(server.ask(json!({"op": "create", "game": "h", "now": 0}))["ok"], true);
}

#[test]
fn killed_and_restored_a_game_goes_on_with_the_same_position_and_clocks() {
    let mut server = Server::start(&[]);
    server.ask(json!({"op": "create", "game": "g", "now": 0}));
    server.play(1, "e2");
    server.play(2, "e3h");
    let before = server.ask(json!({"op": "snapshot", "game": "g", "now": 2500}));
    drop(server);

    let mut server = Server::start(&[]);
    let after = server.ask(json!({"op": "restore", "game": "g", "now": 100, "snapshot": before["snapshot"]}));
    assert_eq!(
        (&after["position"], &after["clocks"]),
        (&before["position"], &json!({"south": 178_500, "north": 179_000}))
    );
    assert_eq!(server.play(3, "e3")["clocks"], json!({"south": 175_600, "north": 179_000}));
}

#[test]
fn the_limit_on_memory_is_a_flag_with_a_unit() {
    let mut server = Server::start(&["--max-bytes", "2k"]);
    server.ask(json!({"op": "create", "game": "g", "now": 0}));
    let refused = server.ask(json!({"op": "create", "game": "h", "now": 0}))["error"].take();
    assert!(refused["code"] == "too_many_bytes" && refused["message"].to_string().contains("2000 bytes"));
    assert_eq!(server.play(1, "e2")["accepted"], "played");
    assert_eq!(spawn(&["serve", "--max-bytes", "2 lots"]).wait().unwrap().code(), Some(2));
}

#[test]
fn a_game_of_four_killed_and_restored_after_every_event_ends_as_the_one_that_was_not() {
    let event = |op: &str, more: Value| {
        let mut request = json!({"op": op, "game": "g"});
        request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        request
    };
    let play =
        |seat: &str, ply: usize, name: &str| event("move", json!({"seat": seat, "ply": ply, "move": name}));
    let clocks = json!({"initial": 5000, "increment": 50});
    let terms = json!({"players": 4, "size": "5x5", "time_control": clocks, "reconnect_grace": 900, "start": 150,
        "handicaps": {"north": {"walls": 1}}, "tags": {"Event": "Final"}});
    let events = [
        (0, event("create", terms)),
        (200, play("south", 1, "c2")),
        (450, play("west", 2, "a1h")),
        (500, event("disconnect", json!({"seat": "east"}))),
        (600, play("north", 3, "c4")),
        (700, event("takeback", json!({"plies": 2}))),
        (710, play("west", 2, "a1h")),
        (800, play("west", 5, "b3")),
        (900, play("north", 6, "c4")),
        (1500, play("south", 7, "c3")),
        (1600, play("west", 5, "b3")),
        (9000, play("north", 8, "c2")),
        (9100, event("disconnect", json!({"seat": "north"}))),
        (9200, play("south", 9, "c4")),
        (9300, play("north", 10, "c1")),
        (9400, event("state", json!({}))),
    ];
    let (mut steady, mut restarted, mut last) = (Server::start(&[]), Server::start(&[]), Value::Null);
    for (now, mut request) in events {
        request["now"] = json!(now);
        last = steady.ask(request.clone());
        assert_eq!(restarted.ask(request), last);
        let snapshot = restarted.ask(json!({"op": "snapshot", "game": "g", "now": now}))["snapshot"].take();
        restarted = Server::start(&[]);
        let restored = restarted.ask(json!({"op": "restore", "game": "g", "now": now, "snapshot": snapshot}));
        assert_eq!(restored["ok"], true, "{restored}");
    }
    assert_eq!(last["outcome"], json!({"winner": "north", "ending": "goal", "at": 9300}));
    assert_eq!([&last["out"][0]["ending"], &last["out"][1]["ending"]], ["disconnection", "time"]);
}

#[test]
fn the_limit_on_nodes_is_a_flag() {
    let mut server = Server::start(&["--max-nodes", "40"]);
    assert_eq!(server.ask(json!({"op": "version"}))["limits"]["nodes"], 40);
    let reply = server.ask(json!({"op": "suggest", "position": " / / e1 e9 / 10 10 / 1", "nodes": 1e9}));
    assert!(reply["nodes"].as_u64().unwrap() <= 40);
}
