//! `view`, `list` and `version`.

use quoridor::protocol::{Host, Limits};
use serde_json::json;

use super::Client;

#[test]
fn a_view_is_the_state_with_no_time_passing() {
    let mut client = Client::after("e2 e3h");
    let state = client.send("state", 500, json!({}));
    assert_eq!((&client.view(), &state["as_of"]), (&state, &json!(500)));
    assert_eq!(client.send("view", 999_999, json!({})), state);
    assert_eq!(client.send("tick", 999_999, json!({}))["ended"]["at"], 180_000);
    let over = client.view();
    assert_eq!((&over["ended"], &over["outcome"]["ending"]), (&json!(null), &json!("time")));
}

#[test]
fn a_views_rules_create_the_same_game() {
    for settings in [
        json!({}),
        json!({"players": 3, "size": "5x7", "first": "west"}),
        json!({"teams": true, "variant": "pinko-pallino", "walls": 2}),
    ] {
        let view = Client::created(settings).view();
        assert_eq!(Client::created(view["rules"].clone()).view(), view);
    }
}

#[test]
fn the_board_is_given_as_data() {
    let mut client = Client::created(json!({"position": "a1 / / b1 a2 b3 / 1 1 1 / 1 / 3x3"}));
    assert_eq!(client.view()["board"]["last_move"], json!(null));
    client.send("move", 0, json!({"seat": "south", "ply": 1, "move": "c1"}));
    client.send("move", 0, json!({"seat": "west", "ply": 2, "move": "a2h"}));
    assert_eq!(client.view()["board"]["last_move"], json!({"seat": "west", "move": "a2h", "from": null}));
    client.send("leave", 0, json!({"seat": "west"}));
    client.send("move", 0, json!({"seat": "north", "ply": 3, "move": "c3"}));
    let board = json!({
        "width": 3, "height": 3,
        "pawns": {"south": "c1", "west": null, "north": "c3"},
        "walls": [{"wall": "a1h", "by": null}, {"wall": "a2h", "by": "west"}],
        "walls_left": {"south": 1, "west": 0, "north": 1},
        "paths": {"south": ["c2", "c3"], "west": null, "north": ["c2", "c1"]},
        "last_move": {"seat": "north", "move": "c3", "from": "b3"},
    });
    assert_eq!(client.view()["board"], board);
}

#[test]
fn pages_give_each_game_once_though_games_come_and_go_between_them() {
    let mut client = Client(Host::default());
    let name = |index: usize| format!("{index:03}");
    for index in (0..250).rev() {
        client.send("create", 0, json!({"game": name(index)}));
    }
    let (mut listed, mut after, mut pages) = (Vec::new(), json!(null), 0);
    while pages == 0 || !after.is_null() {
        let mut page = client.ask(json!({"op": "list", "after": after}));
        assert_eq!(page["total"], 250 - pages);
        listed.extend(page["games"].as_array().unwrap().iter().map(|game| game["game"].clone()));
        (after, pages) = (page["next"].take(), pages + 1);
        client.ask(json!({"op": "drop", "game": after}));
    }
    assert_eq!((pages, listed), (3, (0..250).map(|index| json!(name(index))).collect()));

    client.send("abort", 9, json!({"game": "249"}));
    let last = client.ask(json!({"op": "list", "after": "248", "limit": 1}));
    let outcome = json!({"winner": null, "ending": "aborted", "at": 9});
    let game =
        json!({"game": "249", "players": 2, "ply": 1, "as_of": 9, "next_deadline": null, "outcome": outcome});
    assert_eq!((&last["games"], &last["next"]), (&json!([game]), &json!(null)));
    for limit in [0, 1001] {
        client.assert_refuses(json!({"op": "list", "limit": limit}), "bad_request", "`limit`");
    }
}

#[test]
fn version_gives_the_limits_in_force() {
    let limits = Limits::default().with_games(5).with_plies(6).with_bytes(7).with_nodes(8);
    let limits_given = json!({
        "games": 5, "plies": 6, "bytes": 7, "nodes": cfg!(feature = "bot").then_some(8),
        "line_bytes": 2 << 20, "name_bytes": 256, "tags": 100, "tag_bytes": 16_384, "page": 1000,
    });
    assert_eq!(
        Client(Host::new(limits)).ask(json!({"op": "version"})),
        json!({"id": null, "ok": true, "version": env!("CARGO_PKG_VERSION"), "snapshot_version": 2, "limits": limits_given})
    );
}
