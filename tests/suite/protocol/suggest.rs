//! `suggest`.

use quoridor::protocol::Limits;
use serde_json::json;

use super::Client;

#[test]
fn a_position_gets_a_move_a_score_and_a_line() {
    let mut client = Client::after("");
    let reply = client.ask(json!({"op": "suggest", "position": " / / a7 i5 / 0 0 / 1"}));
    assert_eq!(
        (&reply["move"], &reply["score"], &reply["line"][2]),
        (&json!("a8"), &json!({"win": 3}), &json!("a9"))
    );
    client.assert_refuses(json!({"op": "suggest", "position": " / / a9 i5 / 0 0 / 2"}), "game_over", "");
    client.assert_refuses(json!({"op": "suggest"}), "bad_request", "`game` or `position`");
    client.assert_refuses(json!({"op": "suggest", "game": "a", "level": 7}), "bad_request", "`level`");
}

#[test]
fn it_changes_nothing_answers_alike_each_time_and_plays_any_game_to_its_end() {
    for settings in [
        json!({"size": "5x5"}),
        json!({"size": "5x5", "teams": true}),
        json!({"variant": "pinko-pallino", "walls": 1}),
    ] {
        let mut client = Client::created(settings);
        for ply in 1.. {
            let before = client.view();
            let [first, second] = [json!("hard"), json!(4)]
                .map(|level| client.send("suggest", 9, json!({"level": level, "nodes": 500})));
            assert_eq!((&first, &client.view()), (&second, &before));
            if !before["outcome"].is_null() {
                assert_eq!(first["error"]["code"], "game_over");
                break;
            }
            let sent = json!({"seat": first["turn"], "ply": first["ply"], "move": first["move"]});
            assert!(client.send("move", 0, sent)["accepted"] == "played" && ply < 300);
        }
    }
}

#[test]
fn its_nodes_are_capped_by_the_limit() {
    let mut client = Client::with_game(Limits::default().with_nodes(700));
    for (asked, most) in [(json!(null), 700), (json!(u64::MAX), 700), (json!(300), 300), (json!(0), 0)] {
        let reply = client.send("suggest", 0, json!({"nodes": asked}));
        assert!(
            (most / 2..=most).contains(&reply["nodes"].as_u64().unwrap()) && reply["move"].is_string(),
            "{reply}"
        );
    }
}

#[test]
fn it_gives_several_lines_when_asked() {
    let mut client = Client::after("");
    let reply = client.ask(json!({"op": "suggest", "position": " / / a7 i5 / 0 0 / 1", "lines": 2}));
    assert_eq!(reply["lines"][0], json!({"move": "a8", "score": {"win": 3}, "line": ["a8", "i4", "a9"]}));
    assert_eq!((&reply["lines"][1]["score"], &reply["lines"][2]), (&json!({"win": 5}), &json!(null)));
    client.assert_refuses(json!({"op": "suggest", "game": "a", "lines": 0}), "bad_request", "`lines`");
}
