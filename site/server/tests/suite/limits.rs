use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::client::{Server, code, eventually, is_over, refusal, result};
use crate::server::{Folder, PROGRAM, endless_move, launch};

#[test]
fn bodies_messages_and_names() {
    let server = Server::start("");
    let padded = |bytes: usize| server.request("POST /api/games", "", &format!("{:bytes$}", "{}")).unwrap();
    assert_eq!((refusal(&padded(4096)), refusal(&padded(4097))), ((200, "no error"), (413, "too_large")));

    let game = server.game(json!({}), 0);
    let mut socket = server.attend(&game, None);
    assert_eq!(code(&socket.ask(json!({ "op": "ping", "id": "x".repeat(4096) }))), "too_large");

    let join = |name: &str| server.post(&format!("{}/seats", game.path), json!({ "name": name }));
    for name in ["", "two\nlines", &"é".repeat(41)] {
        assert_eq!(refusal(&join(name)), (400, "bad_request"));
    }
    assert_eq!(join(&"é".repeat(40))["seat"], "south");
}

#[test]
fn requests_and_messages_for_an_address() {
    let server = Server::start("--requests-per-minute 3");
    let game = server.game(json!({}), 0);
    let mut socket = server.attend(&game, None);
    assert_eq!(socket.ask(json!({ "op": "ping" }))["ok"], true);
    socket.send(json!({ "op": "ping" }));
    assert_eq!(socket.refusal(), "too_many_requests");
    assert_eq!(refusal(&server.get(&game.path)), (429, "too_many_requests"));
    assert_eq!(server.get("/health")["status"], 200);
}

#[test]
fn new_rooms_for_an_address_which_only_a_proxy_may_name() {
    let create = |server: &Server, from: &str| {
        server.request("POST /api/games", &format!("X-Forwarded-For: {from}\r\n"), "").unwrap()["status"]
            .take()
    };
    let direct = Server::start("--rooms-per-minute 1");
    assert_eq!(["192.0.2.1", "192.0.2.2"].map(|from| create(&direct, from)), [200, 429]);

    let proxied = Server::start("--rooms-per-minute 1 --behind-proxy");
    for (from, status) in [
        ("192.0.2.1", 200),
        ("192.0.2.2", 200),
        ("192.0.2.3, 192.0.2.1", 429),
        ("::ffff:192.0.2.1", 429),
        ("2001:db8::1", 200),
        ("2001:db8::2", 429),
        ("2001:db8:0:1::1", 200),
        ("nowhere", 400),
    ] {
        assert_eq!(create(&proxied, from), status, "{from}");
    }
}

#[test]
fn a_rematch_is_a_new_room() {
    let server = Server::start("--rooms-per-minute 1");
    let game = server.game(json!({ "bots": { "north": "beginner" } }), 1);
    server.act(&game, 0, "resign", json!({}));
    assert_eq!(refusal(&server.act(&game, 0, "rematch", json!({}))), (429, "too_many_requests"));
    assert_eq!(code(&server.attend(&game, Some(0)).ask(json!({ "op": "rematch" }))), "too_many_requests");
}

#[test]
fn sockets_for_watchers_a_seat_and_an_address() {
    let server = Server::start("--watchers-per-room 2 --sockets-per-address 13 --client-timeout 60");
    let game = server.pair();
    let path = format!("{}/socket", game.path);
    let mut open = vec![server.attend(&game, None), server.attend(&game, None)];
    assert_eq!(server.socket(&path, None).refusal(), "too_many_sockets");
    open.extend((0..8).map(|_| server.attend(&game, Some(0))));
    assert_eq!(server.socket(&path, Some(&game.tokens[0])).refusal(), "too_many_sockets");

    // The place of a socket that has closed is free a moment later.
    let north = || Some(server.socket(&path, Some(&game.tokens[1])));
    let admitted = || north().and_then(|mut socket| (socket.next()["type"] == "view").then_some(socket));
    open.extend((0..3).map(|_| eventually(admitted)));
    assert_eq!(north().unwrap().next()["error"]["message"], "an address has at most 13 sockets");
    open.pop();
    eventually(admitted);
}

#[test]
fn unfinished_games_in_all() {
    let server = Server::start("--max-games 1");
    let game = server.pair();
    assert_eq!(refusal(&server.post("/api/games", json!({}))), (503, "too_many_games"));
    let server = Server::start_in(server.kill(), "--max-games 1");
    assert_eq!(code(&server.post("/api/games", json!({}))), "too_many_games");

    server.act(&game, 0, "resign", json!({}));
    assert_eq!(server.post("/api/games", json!({}))["ok"], true);
    server.act(&game, 0, "rematch", json!({}));
    assert_eq!(code(&server.act(&game, 1, "rematch", json!({}))), "too_many_games");
}

#[test]
fn an_unfilled_room_and_an_idle_game_are_aborted() {
    let server = Server::start("--unfilled-timeout 0.1");
    let unfilled = server.game(json!({}), 0);
    assert_eq!(result(&server.view_when(&unfilled, is_over)), ("nobody", "aborted"));
    assert_eq!(code(&server.restart().post(&format!("{}/seats", unfilled.path), json!({}))), "game_over");

    let server = Server::start("--idle-timeout 0.1");
    let (unfilled, idle) = (server.game(json!({}), 0), server.game(json!({ "time_control": null }), 2));
    assert_eq!(result(&server.view_when(&idle, is_over)), ("nobody", "aborted"));
    assert!(!is_over(&server.get(&unfilled.path)));
}

#[test]
fn plies_in_a_game() {
    let server = Server::start("");
    let game = server.game(json!({ "first": "south", "time_control": null }), 2);
    let play =
        |ply: usize, standing: usize| server.play(&game, standing % 2, ply, endless_move(standing + 1));
    play(1, 0);
    (0..2).for_each(|person| _ = server.act(&game, person, "takeback", json!({ "ply": 2, "plies": 1 })));
    (0..999).for_each(|standing| assert_eq!(play(standing + 3, standing)["accepted"], "played"));
    assert_eq!(code(&server.act(&game, 0, "takeback", json!({ "ply": 1002 }))), "too_many_plies");
    play(1002, 999);
    assert_eq!(result(&server.get(&game.path)), ("nobody", "aborted"));
}

#[test]
fn a_request_that_never_ends() {
    let server = Server::start("--client-timeout 0.5");
    let answer = |request: &str| {
        let (mut stream, mut response) = (server.connect().unwrap(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut response).expect("the server closes it");
        response
    };
    assert_eq!(answer("POST /api/games HTTP/1.1\r\n"), "");
    assert!(answer("POST /api/games HTTP/1.1\r\nContent-Length: 2\r\n\r\n{").contains("too_slow"));
    assert_eq!(server.socket("/api/queue", None).refusal(), "too_slow");
}

#[test]
fn headers() {
    let server = Server::start("");
    let (mut stream, mut status) = (server.connect().unwrap(), [0; 12]);
    stream.write_all(format!("{:x<32768}", "GET /health HTTP/1.1\r\nPadding: ").as_bytes()).unwrap();
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 431");
}

#[test]
fn a_socket_that_is_silent_or_does_not_read() {
    let server = Server::start("--client-timeout 1 --requests-per-minute 1000000");
    let game = server.game(json!({ "time_control": null, "reconnect_grace": 3_600_000 }), 2);
    let (_silent, mut answering) = (server.attend(&game, Some(0)), server.attend(&game, Some(1)));
    let view = answering.until(|view| view["seats"]["south"]["connected"] == false);
    assert_eq!(view["seats"]["north"]["connected"], true);

    // Its replies fill the buffers on the way, until the server gives up.
    let request = Message::text(json!({ "op": "ping", "id": "x".repeat(4000) }).to_string());
    assert!((0..100_000).any(|_| answering.0.send(request.clone()).is_err()));
    server.view_when(&game, |view| view["seats"]["north"]["connected"] == false);
}

#[cfg(unix)]
#[test]
fn a_pause_of_the_server_is_not_the_clients_silence() {
    let server = Server::start("--client-timeout 2");
    let mut socket = server.attend(&server.pair(), None);
    let pause = format!("kill -STOP {0} && sleep 3.1 && kill -CONT {0}", server.process.0.id());
    assert!(Command::new("sh").args(["-c", &pause]).status().unwrap().success());
    assert!(socket.0.read().unwrap().is_ping());
    assert_eq!(socket.ask(json!({ "op": "ping" }))["ok"], true);
}

#[cfg(unix)]
#[test]
fn running_out_of_files_is_logged_and_passes() {
    let (mut limited, folder) = (Command::new("sh"), Folder::new());
    limited.args(["-c", r#"ulimit -n 40; exec "$0" "$@""#, PROGRAM]).stderr(Stdio::piped());
    let (mut process, port) = launch(limited, &folder, "");
    let crowd: Vec<_> = (0..40).map(|_| port.connect().unwrap()).collect();
    let mut log = BufReader::new(process.0.stderr.take().unwrap()).lines();
    assert!(log.next().unwrap().unwrap().starts_with("a connection cannot be accepted"));
    drop(crowd);
    assert_eq!(port.get("/health")["ok"], true);
}
