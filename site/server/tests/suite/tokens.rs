use std::fs;

use serde_json::json;

use crate::client::{Server, code, refusal};
use crate::server::Game;

#[test]
fn a_missing_wrong_or_other_token_changes_nothing() {
    let server = Server::start("");
    let (game, other) = (server.pair(), server.pair());
    server.play_all(&game, "e2 e8");
    server.act(&game, 1, "takeback", json!({ "ply": 3 }));
    let standing =
        || ["moves", "ply", "outcome", "offer", "seats"].map(|field| server.get(&game.path)[field].take());
    let before = standing();

    let tokens = vec!["0".repeat(32), other.tokens[0].clone(), game.tokens[0][..31].into(), String::new()];
    let strangers = Game { path: game.path.clone(), tokens };
    let mut watcher = server.attend(&game, None);
    for (route, mut body) in [
        ("moves", json!({ "ply": 3, "move": "e3" })),
        ("takeback", json!({ "ply": 3, "plies": 1 })),
        ("resign", json!({})),
        ("leave", json!({})),
        ("rematch", json!({})),
        ("decline", json!({})),
    ] {
        assert_eq!(
            refusal(&server.post(&format!("{}/{route}", game.path), body.clone())),
            (401, "bad_token")
        );
        for stranger in 0..strangers.tokens.len() {
            assert_eq!(refusal(&server.act(&strangers, stranger, route, body.clone())), (401, "bad_token"));
        }
        body["op"] = route.trim_end_matches('s').into();
        assert_eq!(code(&watcher.ask(body)), "bad_token");
    }
    assert_eq!(
        server.socket(&format!("{}/socket", game.path), Some(&other.tokens[0])).refusal(),
        "bad_token"
    );

    assert_eq!(code(&server.play(&game, 1, 3, "e3")), "out_of_turn");
    assert_eq!(code(&server.act(&game, 1, "resign", json!({ "seat": "south" }))), "bad_request");
    assert_eq!(standing(), before);
}

#[test]
fn a_token_is_in_no_view_and_no_file() {
    let server = Server::start("");
    let game = server.pair();
    let view = server.get(&game.path).to_string();
    let files =
        fs::read_dir(&server.folder.0).unwrap().flat_map(|file| fs::read(file.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.collect::<Vec<_>>()).into_owned();
    assert!(stored.contains("token_hash") && !view.contains("token"));
    for token in &game.tokens {
        assert!(token.len() == 32 && !view.contains(token) && !stored.contains(token));
    }
}
