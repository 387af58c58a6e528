use std::io::Write;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::client::{Server, code, eventually, is_over, refusal, result};
use crate::server::{Folder, Game, PROGRAM, endless_move, launch};

fn database(folder: &Folder) -> Connection {
    Connection::open(folder.0.join("quoridor.sqlite")).unwrap()
}

/// What a server says as it refuses to start. One that got past its database would stop at the address.
fn complaint(folder: &Folder, running: &Server) -> String {
    let taken = format!("127.0.0.1:{}", running.port.0);
    let output = Command::new(PROGRAM).args(["--listen", &taken]).current_dir(&folder.0).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_restart_costs_nobody_and_gives_each_the_grace() {
    let server = Server::start("");
    let (game, mut unfilled) = (server.pair(), server.game(json!({ "first": "south" }), 1));
    let mut north = server.attend(&game, Some(1));
    server.play_all(&game, "e2");
    let before = north.until(|view| view["ply"] == 2);
    let folder = server.kill();
    sleep(Duration::from_millis(300));

    let server = Server::start_in(folder, "");
    let after = server.get(&game.path);
    let number = |value: &Value| value.as_u64().unwrap();
    // Both have been running since the restart.
    let (grace, clock) = (number(&after["grace_left"]["north"]), number(&after["clocks"]["north"]));
    assert_eq!(180_000 - clock, 30_000 - grace);
    assert_eq!(
        (&after["clocks"]["south"], &after["grace_left"]["south"]),
        (&before["clocks"]["south"], &Value::Null)
    );
    assert_eq!(server.play(&game, 0, 1, "e2")["accepted"], "duplicate");
    assert_eq!(server.play(&game, 1, 2, "e8")["accepted"], "played");

    unfilled
        .tokens
        .push(server.post(&format!("{}/seats", unfilled.path), json!({}))["token"].as_str().unwrap().into());
    server.play_all(&unfilled, "e2 e8");
}

#[test]
fn a_finished_game_stays_as_a_record() {
    let server = Server::start("");
    let game = server.pair();
    server.play_all(&game, "e2");
    server.act(&game, 1, "resign", json!({}));
    let ended = server.get(&game.path);
    let record: String =
        database(&server.folder).query_row("SELECT record FROM games", [], |row| row.get(0)).unwrap();
    assert_eq!(ended["record"], record);

    // By then it has left memory, so that deleting its row is the end of it.
    sleep(Duration::from_millis(1500));
    assert_eq!(server.get(&game.path)["outcome"], ended["outcome"]);
    database(&server.folder).execute("DELETE FROM games", []).unwrap();
    assert!((0..20).any(|_| {
        sleep(Duration::from_millis(1500));
        code(&server.get(&game.path)) == "no_such_game"
    }));
}

#[test]
fn a_game_whose_maker_hangs_up_during_the_write_still_ends() {
    let server = Server::start("--unfilled-timeout 0.1");
    let database = database(&server.folder);
    let has = |rows: &str| database.prepare(&format!("SELECT 1 FROM {rows}")).unwrap().exists([]).unwrap();
    eventually(|| {
        database.execute_batch("BEGIN IMMEDIATE").unwrap();
        let mut stream = server.connect().unwrap();
        stream.write_all(b"POST /api/games HTTP/1.1\r\n\r\n").unwrap();
        sleep(Duration::from_millis(100));
        drop(stream);
        sleep(Duration::from_millis(100));
        database.execute_batch("ROLLBACK").unwrap();
        sleep(Duration::from_millis(200));
        has("games").then_some(())
    });
    eventually(|| (!has("games WHERE record IS NULL")).then_some(()));
}

/// A lock stops even root.
#[test]
fn while_nothing_can_be_written_nothing_is_acknowledged_shown_or_lost_on_time() {
    let server = Server::start("");
    let game = server.pair();
    let hurried = server.game(json!({ "time_control": { "initial": 1500, "increment": 0 } }), 2);
    let locker = database(&server.folder);
    locker.execute_batch("BEGIN IMMEDIATE").unwrap();
    let mut watcher = server.attend(&game, None);

    for reply in [
        server.play(&game, 0, 1, "d1"),
        server.play(&game, 0, 1, "d1"),
        server.act(&game, 1, "resign", json!({})),
        server.post("/api/games", json!({})),
    ] {
        assert_eq!(refusal(&reply), (503, "storage_failed"));
        assert_eq!(reply["error"]["message"], "the database cannot be written: database is locked");
    }
    assert!(!is_over(&server.get(&hurried.path)));

    drop(locker);
    server.play_all(&game, "e2");
    assert_eq!(watcher.until(|view| view["ply"] != 1 || is_over(view))["moves"], json!(["e2"]));
    assert_eq!(result(&server.view_when(&hurried, is_over)).1, "time");
}

/// So does a limit on the size of files, which is as a full disk.
#[cfg(unix)]
#[test]
fn a_full_disk_loses_no_acknowledged_move() {
    let (mut limited, folder) = (Command::new("sh"), Folder::new());
    limited.args(["-c", r#"trap "" XFSZ; ulimit -f 400; exec "$0" "$@""#, PROGRAM]).stderr(Stdio::piped());
    let (mut process, port) = launch(limited, &folder, "");
    let log = process.0.stderr.take().unwrap();
    let game = port.pair();
    let mut replies = (1..200).map(|ply| (ply, port.play(&game, (ply - 1) % 2, ply, endless_move(ply))));
    let (refused, reply) = replies.find(|(_, reply)| reply["ok"] == false).unwrap();
    assert!(refused > 1 && code(&reply) == "storage_failed", "{reply}");
    assert_eq!(port.get(&game.path)["ply"], refused);

    drop(process);
    assert_eq!(std::io::read_to_string(log).unwrap().trim(), reply["error"]["message"]);
    assert_eq!(Server::start_in(folder, "").get(&game.path)["ply"], refused);
}

#[test]
fn a_database_that_is_newer_foreign_or_in_use_is_left_alone() {
    let running = Server::start("");
    assert_eq!(complaint(&running.folder, &running), "error: quoridor.sqlite: another server is using it\n");
    for (sql, expected) in
        [("PRAGMA user_version = 2", "version 2"), ("CREATE TABLE cats (name)", "another program")]
    {
        let folder = Folder::new();
        database(&folder).execute_batch(sql).unwrap();
        assert!(complaint(&folder, &running).contains(expected));
    }
}

/// The file is a dump of what the first server wrote. Never change it: add one for each later schema.
#[test]
fn schema_1_opens_whole_and_a_damaged_game_stops_no_other() {
    let folder = Folder::new();
    database(&folder).execute_batch(include_str!("../data/schema-1.sql")).unwrap();
    database(&folder)
        .execute("INSERT INTO games (id, snapshot, room) VALUES ('damaged', '{', '')", [])
        .unwrap();
    let server = Server::start_in(folder, "");
    assert_eq!(refusal(&server.get("/api/games/damaged")), (503, "storage_failed"));
    let game = |id: &str, tokens: &[&str]| Game {
        path: format!("/api/games/{id}"),
        tokens: tokens.iter().map(|&token| token.into()).collect(),
    };

    let finished = server.get("/api/games/72e30ba5fa1c42a24836dfd010d8b475");
    assert_eq!(result(&finished), ("north", "resignation"));
    assert_eq!(finished["tags"], json!({ "South": "Ann", "North": "\"]" }));

    let rematch = game(
        finished["rematch"].as_str().unwrap(),
        &["5605e6122dcc46a3b3b9a65d5c737537", "10041a7e686ede935e85fc79a5547847"],
    );
    let view = server.get(&rematch.path);
    assert_eq!(view["moves"], json!(["e8", "e3h"]));
    assert_eq!(view["offer"], json!({ "kind": "takeback", "plies": 1, "agreed": ["south"] }));
    server.act(&rematch, 1, "takeback", json!({ "ply": 3, "plies": 1 }));
    assert_eq!(server.play(&rematch, 0, 4, "e2")["accepted"], "played");

    let unfilled = game("c159c4865677a32208ff4373bad4edd6", &[]);
    assert_eq!(server.post(&format!("{}/seats", unfilled.path), json!({}))["seat"], "north");
    assert_eq!(server.get(&unfilled.path)["seats"]["west"]["bot"], "easy");
}
