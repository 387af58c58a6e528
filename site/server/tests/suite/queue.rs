use std::collections::HashSet;
use std::thread;

use serde_json::{Value, json};

use crate::client::{Server, Socket, code};
use crate::server::Game;

fn enter(server: &Server, name: &str) -> Socket {
    let mut socket = server.socket("/api/queue", None);
    socket.send(json!({ "client": name, "name": name }));
    socket
}

fn wait(server: &Server, name: &str) -> Socket {
    let mut socket = enter(server, name);
    assert_eq!(socket.next(), json!({ "type": "waiting" }));
    socket
}

/// Each is read on a thread of its own, so that it answers pings.
fn answers(sockets: impl IntoIterator<Item = Socket>) -> Vec<Value> {
    let answer = |mut socket: Socket| thread::spawn(move || socket.until(|told| told["type"] != "waiting"));
    let threads: Vec<_> = sockets.into_iter().map(answer).collect();
    threads.into_iter().map(|thread| thread.join().unwrap()).collect()
}

fn game_of(answers: &[Value]) -> Game {
    assert_eq!(answers[0]["game"], answers[1]["game"]);
    let tokens = answers.iter().map(|answer| answer["token"].as_str().unwrap().into()).collect();
    Game { path: format!("/api/games/{}", answers[0]["game"].as_str().unwrap()), tokens }
}

#[test]
fn two_are_paired_for_a_standard_game_and_must_come_to_it() {
    let server = Server::start("");
    let game = game_of(&answers([wait(&server, "Ann"), enter(&server, "Bo")]));
    let _south = server.attend(&game, Some(0));
    let view = server.get(&game.path);
    assert_eq!(view["tags"], json!({ "South": "Ann", "North": "Bo" }));
    assert_eq!((&view["time_control"]["initial"], &view["rules"]["size"]), (&json!(180_000), &json!("9x9")));
    assert!(view["grace_left"]["south"].is_null() && view["grace_left"]["north"].is_u64());
    let first = usize::from(view["turn"] == "north");
    assert_eq!(server.play(&game, first, 1, "a1h")["accepted"], "played");
}

#[test]
fn the_first_player_is_drawn() {
    let server = Server::start("--rooms-per-minute 1000");
    let mut seen = HashSet::new();
    assert!((0..64).any(|_| {
        let game = game_of(&answers([wait(&server, "Ann"), enter(&server, "Bo")]));
        seen.insert(server.get(&game.path)["turn"].to_string()) && seen.len() == 2
    }));
}

#[test]
fn nobody_is_paired_with_themselves_or_with_one_who_has_gone() {
    let server = Server::start("");
    drop(wait(&server, "Left"));
    let first_tab = wait(&server, "Ann");
    let _silent_tab = wait(&server, "Ann");
    assert_eq!(first_tab.refusal(), "replaced");

    let game = game_of(&answers([wait(&server, "Bo"), enter(&server, "Cy")]));
    assert_eq!(server.get(&game.path)["tags"], json!({ "South": "Bo", "North": "Cy" }));
}

#[test]
fn a_crowd_is_paired_off() {
    let server = Server::start("--client-timeout 60");
    let answers = answers((0..12).map(|number| enter(&server, &number.to_string())));
    for answer in &answers {
        let others =
            answers.iter().filter(|other| other["game"] == answer["game"] && other["seat"] != answer["seat"]);
        assert_eq!(others.count(), 1);
    }
}

#[test]
fn the_queue_says_why_it_refuses() {
    let server = Server::start("--max-games 0 --rooms-per-minute 2");
    assert_eq!(enter(&server, &"n".repeat(41)).refusal(), "bad_request");
    let mut long_key = server.socket("/api/queue", None);
    assert_eq!(code(&long_key.ask(json!({ "client": "k".repeat(65) }))), "bad_request");
    for answer in answers([wait(&server, "Ann"), enter(&server, "Bo")]) {
        assert_eq!(code(&answer), "too_many_games");
    }
    assert_eq!(enter(&server, "Cy").refusal(), "too_many_requests");
}
