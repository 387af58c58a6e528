use std::collections::HashSet;

use serde_json::{Value, json};

use crate::client::{Server, code, is_over, refusal, result};

#[test]
fn a_game_starts_when_its_last_seat_is_taken_and_ends_at_the_goal() {
    let server = Server::start("");
    let mut game = server.game(json!({ "size": "3x3", "walls": 1, "first": "south" }), 1);
    let mut watcher = server.attend(&game, None);
    let waiting = server.get(&game.path);
    assert_eq!((&waiting["started"], &waiting["next_deadline"]), (&json!(false), &Value::Null));
    assert_eq!(
        waiting["seats"],
        json!({ "south": { "name": null, "bot": null, "connected": true }, "north": null })
    );
    assert_eq!(waiting["clocks"], json!({ "south": 180_000, "north": 180_000 }));
    assert_eq!(refusal(&server.play(&game, 0, 1, "a1")), (409, "not_started"));
    assert_eq!(code(&server.act(&game, 0, "resign", json!({}))), "not_started");

    let seats = format!("{}/seats", game.path);
    assert_eq!(refusal(&server.post(&seats, json!({ "seat": "south" }))), (409, "no_free_seat"));
    assert_eq!(code(&server.post(&seats, json!({ "seat": "west" }))), "no_such_seat");
    let joined = server.post(&seats, json!({ "name": "Bo" }));
    assert_eq!(joined["seat"], "north");
    game.tokens.push(joined["token"].as_str().unwrap().into());
    assert_eq!(code(&server.post(&seats, json!({}))), "no_free_seat");
    assert_eq!(watcher.next()["started"], true);

    server.play_all(&game, "a1 b2 a2 b1");
    let last = watcher.until(is_over);
    assert_eq!(result(&last), ("north", "goal"));
    assert_eq!(
        (&last["moves"], &last["start_position"]),
        (&json!(["a1", "b2", "a2", "b1"]), &waiting["position"])
    );
}

#[test]
fn a_retry_is_played_once_and_a_refusal_says_why() {
    let server = Server::start("");
    let game = server.pair();
    server.play_all(&game, "e3h");
    assert_eq!(server.play(&game, 0, 1, "e3h")["accepted"], "duplicate");
    assert_eq!(code(&server.play(&game, 0, 1, "e2")), "wrong_ply");
    assert_eq!(refusal(&server.play(&game, 1, 2, "up")), (400, "not_a_move"));
    assert_eq!(server.play(&game, 1, 2, "e3v")["error"]["detail"], json!({ "wall_crosses": "e3h" }));
    assert_eq!(server.get(&game.path)["moves"], json!(["e3h"]));
}

#[test]
fn a_socket_moves_and_sees_the_effect_before_the_reply() {
    let server = Server::start("");
    let game = server.pair();
    let (mut north, mut south) = (server.attend(&game, Some(1)), server.attend(&game, Some(0)));
    south.send(json!({ "id": [7], "op": "move", "ply": 1, "move": "e2" }));
    assert_eq!(south.next()["ply"], 2);
    assert_eq!(south.next(), json!({ "type": "reply", "id": [7], "ok": true, "accepted": "played" }));
    north.until(|view| view["moves"] == json!(["e2"]));

    assert_eq!(north.ask(json!({ "op": "ping" })), json!({ "type": "reply", "id": null, "ok": true }));
    assert_eq!(code(&north.ask(json!([1]))), "bad_json");
    assert_eq!(code(&north.ask(json!({ "op": "abort" }))), "bad_request");
    assert_eq!(north.ask(json!({ "op": "resign" }))["ok"], true);
    assert_eq!(result(&south.until(is_over)), ("south", "resignation"));
}

#[test]
fn a_clock_runs_out_with_nobody_asking() {
    let server = Server::start("");
    let game =
        server.game(json!({ "first": "north", "time_control": { "initial": 200, "increment": 0 } }), 1);
    let mut south = server.attend(&game, Some(0));
    server.post(&format!("{}/seats", game.path), json!({}));
    assert_eq!(result(&south.until(is_over)), ("south", "time"));
}

#[test]
fn leaving_frees_a_seat_before_the_start_and_is_a_walkover_after_it() {
    let server = Server::start("");
    let unfilled = server.game(json!({}), 1);
    let [mut tab, other_tab] = [Some(0); 2].map(|person| server.attend(&unfilled, person));
    assert_eq!(tab.ask(json!({ "op": "leave" }))["ok"], true);
    assert_eq!([tab.refusal(), other_tab.refusal()], ["bad_token"; 2]);
    assert_eq!(server.post(&format!("{}/seats", unfilled.path), json!({}))["seat"], "south");
    assert_eq!(code(&server.act(&unfilled, 0, "leave", json!({}))), "bad_token");

    let game = server.pair();
    server.act(&game, 1, "leave", json!({}));
    assert_eq!(result(&server.get(&game.path)), ("south", "walkover"));
}

#[test]
fn a_seat_is_present_while_it_has_any_socket() {
    let server = Server::start("");
    let game = server.pair();
    let mut watcher = server.attend(&game, None);
    let (first, mut second) = (server.attend(&game, Some(1)), server.attend(&game, Some(1)));
    drop(first);
    second.ask(json!({ "op": "decline" }));
    assert_eq!(server.get(&game.path)["grace_left"]["north"], Value::Null);

    drop(second);
    let away = watcher.until(|view| view["seats"]["north"]["connected"] == false);
    assert_eq!(away["grace_left"], json!({ "south": null, "north": 30_000 }));
    let _back = server.attend(&game, Some(1));
    let back = watcher.until(|view| view["seats"]["north"]["connected"] == true);
    assert_eq!(back["grace_left"]["north"], Value::Null);
}

#[test]
fn one_who_does_not_return_loses_and_a_script_is_never_away() {
    let server = Server::start("");
    let game = server.game(json!({ "first": "south", "reconnect_grace": 100 }), 2);
    let mut watcher = server.attend(&game, None);
    drop(server.attend(&game, Some(1)));
    assert_eq!(result(&watcher.until(is_over)), ("south", "disconnection"));
}

#[test]
fn four_play_on_when_one_goes_out() {
    let server = Server::start("");
    let game = server.game(json!({ "players": 4, "first": "south" }), 4);
    server.play_all(&game, "e2");
    server.act(&game, 1, "resign", json!({}));
    assert_eq!(server.play(&game, 2, 2, "e8")["accepted"], "played");
    let view = server.get(&game.path);
    assert_eq!((&view["out"][0]["seat"], &view["turn"]), (&json!("west"), &json!("east")));
}

#[test]
fn bots_play_their_seats() {
    let server = Server::start("");
    let bots = json!({ "south": "beginner", "west": "easy" });
    let game = server.game(json!({ "players": 3, "first": "south", "bots": bots }), 1);
    let view = server.view_when(&game, |view| view["turn"] == "north");
    assert_eq!((&view["ply"], &view["seats"]["west"]["bot"]), (&json!(3), &json!("easy")));
    assert_eq!(view["tags"], json!({ "South": "Bot (beginner)", "West": "Bot (easy)" }));
}

#[test]
fn the_first_player_is_drawn_unless_a_position_says() {
    let server = Server::start("--rooms-per-minute 1000");
    let first = |settings| server.get(&server.game(settings, 0).path)["turn"].to_string();
    let mut seen = HashSet::new();
    assert!((0..64).any(|_| seen.insert(first(json!({}))) && seen.len() == 2));
    (0..8).for_each(|_| assert_eq!(first(json!({ "position": " / / e2 e9 / 10 10 / 2" })), r#""north""#));
}

#[test]
fn bad_settings_are_refused_by_name() {
    let server = Server::start("");
    for (body, expected, named) in [
        (r#"{"size":"2x2"}"#, "bad_request", "`size`"),
        (r#"{"position":"nowhere"}"#, "bad_position", "`position`"),
        (r#"{"time_control":{"initial":0,"increment":0}}"#, "bad_settings", ""),
        (r#"{"reconnect_grace":99}"#, "bad_settings", "`reconnect_grace`"),
        (r#"{"reconnect_grace":3600001}"#, "bad_settings", "`reconnect_grace`"),
        (r#"{"ply_cap":5000}"#, "bad_request", "`ply_cap`"),
        (r#"{"tags":{"South":"Ann"}}"#, "bad_request", "`tags`"),
        (r#"{"bots":{"west":"easy"}}"#, "bad_request", "`west`"),
        (r#"{"bots":{"north":"genius"}}"#, "bad_request", "`north`"),
        (r#"{"bots":{"south":"easy","north":"easy"}}"#, "bad_settings", "`bots`"),
        (r#"{"walls":1,"walls":2}"#, "bad_request", "`walls`"),
        ("{", "bad_json", "column 1"),
    ] {
        let reply = server.request("POST /api/games", "", body).unwrap();
        assert_eq!(refusal(&reply), (400, expected), "{body}");
        assert!(reply["error"]["message"].as_str().unwrap().contains(named), "{reply}");
    }
}

#[test]
fn a_body_may_be_a_file_as_an_editor_saves_it() {
    let server = Server::start("");
    for body in ["\u{feff}{\r\n  \"players\": 4\r\n}\r\n", "\r\n"] {
        assert_eq!(server.request("POST /api/games", "", body).unwrap()["ok"], true, "{body}");
    }
}

#[test]
fn a_name_stays_text_in_views_and_records() {
    let server = Server::start("");
    let names = ["<b>Ann</b>", "\"]", "\\\"] [Result \"0-1\"] {\u{2028}", "'); DROP TABLE games; -- 🙂"];
    let game = server.game(json!({ "players": 4 }), 0);
    names.iter().for_each(|name| _ = server.post(&format!("{}/seats", game.path), json!({ "name": name })));
    let view = server.restart().get(&game.path);
    let record: quoridor::variant::Record = view["record"].as_str().unwrap().parse().unwrap();
    for (seat, name) in ["South", "West", "North", "East"].into_iter().zip(names) {
        assert_eq!(view["seats"][seat.to_lowercase()]["name"], name);
        assert_eq!(record.tag(seat), Some(name));
    }
}
