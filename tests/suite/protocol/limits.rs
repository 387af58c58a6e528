//! A limit refuses, and loses no game.

use quoridor::protocol::{Host, Limits};
use serde_json::{Value, json};

use super::Client;

/// Both pawns step aside and back.
fn pace(client: &mut Client, ply: usize) -> Value {
    client.play(ply, ["e9", "d1", "d9", "e1"][ply % 4])
}

#[test]
fn a_move_past_the_limit_is_refused_like_any_other() {
    let mut client = Client::with_game(Limits::default().with_plies(1));
    client.play(1, "e2");
    client.ask(json!({"op": "disconnect", "game": "a", "now": 0, "seat": "north"}));
    client.assert_refuses(json!({"op": "check", "game": "a", "move": "e8"}), "too_many_plies", "");
    let refused = client.play(2, "e8");
    assert_eq!(
        (&refused["error"]["code"], &refused["next_deadline"]),
        (&json!("too_many_plies"), &json!(180_000))
    );
    assert_eq!(client.snapshot()["grace_left"], json!([null, null]));

    let sent =
        |seat, now| json!({"op": "move", "game": "a", "now": now, "seat": seat, "ply": 2, "move": "e8"});
    client.assert_refuses(sent("west", 0), "no_such_seat", "");
    client.assert_refuses(sent("south", 0), "out_of_turn", "");
    let late = client.ask(sent("north", 180_000));
    assert_eq!((&late["error"]["code"], &late["ended"]["ending"]), (&json!("game_over"), &json!("time")));
}

/// Creates games until one is refused, and says how many there was room for.
fn fill(client: &mut Client) -> usize {
    let create = |index: usize| json!({"op": "create", "game": format!("{index:04}"), "now": 0});
    let count = (0..1000).find(|&index| client.ask(create(index))["ok"] == false).unwrap();
    client.assert_refuses(create(count), "too_many_bytes", "20000 bytes");
    count
}

fn empty(client: &mut Client, count: usize) {
    for index in 0..count {
        assert_eq!(client.ask(json!({"op": "drop", "game": format!("{index:04}")}))["ok"], true);
    }
}

#[test]
fn a_full_host_refuses_new_games_well_before_it_refuses_a_move() {
    let mut client = Client::with_game(Limits::default().with_bytes(20_000));
    let count = fill(&mut client);
    assert!(count >= 5);
    let restore = json!({"op": "restore", "game": "copy", "now": 0, "snapshot": client.snapshot()});
    client.assert_refuses(restore, "too_many_bytes", "");

    let stuck = (1..10_000).find(|&ply| pace(&mut client, ply)["ok"] == false).unwrap();
    assert!(stuck > 500);
    let refused = pace(&mut client, stuck);
    assert_eq!((&refused["error"]["code"], &refused["ply"]), (&json!("too_many_bytes"), &json!(stuck)));
    empty(&mut client, count);
    assert_eq!(pace(&mut client, stuck)["accepted"], "played");

    // The long game takes room, and gives all of it back.
    let fewer = fill(&mut client);
    assert!(fewer < count);
    empty(&mut client, fewer);
    client.ask(json!({"op": "drop", "game": "a"}));
    client.ask(json!({"op": "create", "game": "a", "now": 0}));
    assert_eq!(fill(&mut client), count);
}

#[test]
fn the_default_memory_has_room_for_the_default_number_of_games() {
    let usual = Limits::default();
    let mut client = Client(Host::new(usual.with_bytes(usual.bytes() / 1000)));
    for index in 0..usual.games() / 1000 {
        assert_eq!(
            client.ask(json!({"op": "create", "game": format!("{index:0256}"), "now": 0}))["ok"],
            true
        );
    }
}

#[test]
fn plies_are_never_allowed_past_what_a_line_can_restore() {
    assert_eq!(Limits::default().with_plies(usize::MAX).plies(), Limits::MAX_PLIES);
}
