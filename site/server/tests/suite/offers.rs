use serde_json::{Value, json};

use crate::client::{Server, code, result};
use crate::server::Game;

#[test]
fn a_takeback_needs_everyone_who_is_playing() {
    let server = Server::start("");
    let game = server.game(json!({ "players": 4, "first": "south" }), 4);
    server.act(&game, 3, "resign", json!({}));
    assert_eq!(code(&server.act(&game, 0, "takeback", json!({ "ply": 1 }))), "cannot_take_back");
    server.play_all(&game, "e2 b5");

    server.act(&game, 0, "takeback", json!({ "ply": 3 }));
    let agreement = json!({ "ply": 3, "plies": 2 });
    for person in [0, 2, 2] {
        server.act(&game, person, "takeback", agreement.clone());
    }
    assert_eq!(code(&server.act(&game, 3, "takeback", agreement.clone())), "not_playing");
    assert_eq!(code(&server.act(&game, 3, "decline", json!({}))), "not_playing");
    assert_eq!(
        server.get(&game.path)["offer"],
        json!({ "kind": "takeback", "plies": 2, "agreed": ["south", "north"] })
    );

    server.act(&game, 1, "takeback", agreement.clone());
    assert_eq!(code(&server.act(&game, 1, "takeback", agreement)), "wrong_ply");
    let view = server.get(&game.path);
    assert_eq!((&view["moves"], &view["ply"], &view["offer"]), (&json!([]), &json!(4), &Value::Null));
}

#[test]
fn an_offer_is_replaced_declined_or_lapses() {
    let server = Server::start("");
    let game = server.pair();
    let offer = || server.get(&game.path)["offer"].take();
    server.play_all(&game, "e2 e8");
    server.act(&game, 0, "takeback", json!({ "ply": 3 }));
    server.act(&game, 1, "takeback", json!({ "ply": 3 }));
    assert_eq!(offer(), json!({ "kind": "takeback", "plies": 1, "agreed": ["north"] }));
    server.act(&game, 0, "decline", json!({}));
    assert_eq!(offer(), Value::Null);

    assert_eq!(server.act(&game, 1, "takeback", json!({ "ply": 3 }))["ok"], true);
    server.play(&game, 0, 3, "e3");
    assert_eq!(offer(), Value::Null);
}

#[test]
fn a_bot_agrees() {
    let server = Server::start("");
    let game = server.game(json!({ "first": "south", "bots": { "north": "beginner" } }), 1);
    server.play_all(&game, "e2");
    server.view_when(&game, |view| view["ply"] == 3);
    server.act(&game, 0, "takeback", json!({ "ply": 3 }));
    assert_eq!(server.get(&game.path)["moves"], json!([]));

    server.act(&game, 0, "resign", json!({}));
    server.act(&game, 0, "rematch", json!({}));
    let next = rematch_of(&server, game);
    server.view_when(&next, |view| view["board"]["last_move"]["seat"] == "north");
}

#[test]
fn a_rematch_needs_everyone_and_keeps_the_seats() {
    let server = Server::start("");
    let game = server.pair();
    assert_eq!(code(&server.act(&game, 0, "rematch", json!({}))), "game_not_over");
    server.act(&game, 0, "resign", json!({}));
    server.act(&game, 0, "rematch", json!({}));

    let server = server.restart();
    let view = server.get(&game.path);
    assert_eq!(
        (&view["offer"], &view["rematch"]),
        (&json!({ "kind": "rematch", "agreed": ["south"] }), &Value::Null)
    );
    server.act(&game, 1, "rematch", json!({}));
    let agreed = server.get(&game.path);
    (0..2).for_each(|person| assert_eq!(server.act(&game, person, "rematch", json!({}))["ok"], true));
    assert_eq!(
        (&server.get(&game.path)["rematch"], result(&agreed)),
        (&agreed["rematch"], ("north", "resignation"))
    );

    let server = server.restart();
    assert_eq!(server.play(&rematch_of(&server, game), 1, 1, "e8")["accepted"], "played");
}

fn rematch_of(server: &Server, game: Game) -> Game {
    Game { path: format!("/api/games/{}", server.get(&game.path)["rematch"].as_str().unwrap()), ..game }
}
