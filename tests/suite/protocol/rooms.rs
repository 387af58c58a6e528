//! Games of more than two, start positions, handicaps, tags, takebacks and rematches.

use quoridor::protocol::{Host, Limits};
use quoridor::variant::Record;
use serde_json::{Value, json};

use super::{Client, with};

fn create(settings: Value) -> Value {
    with(&json!({"op": "create", "game": "b", "now": 0}), settings)
}

#[test]
fn every_game_is_created_played_checked_and_restored() {
    let games = [
        (json!({"players": 3}), "e2", " / / e2 a5 e9 / 6 6 6 / 2"),
        (json!({"players": 4, "first": "east"}), "h5", " / / e1 a5 e9 h5 / 5 5 5 5 / 1"),
        (json!({"teams": true}), "e2", " / / e2 a5 e9 i5 / 5 5 5 5 / 2 / teams"),
        (json!({"size": "16x16"}), "o15h", "o15 / / i1 i16 / 9 10 / 2 / 16x16"),
        (json!({"variant": "pinko-pallino"}), "g2", " / / g2 f11 / 20 20 / 2 / 11x11 / pinko-pallino"),
        (json!({"position": "e3 / / e2 - e9 / 12 - 1 / 3"}), "e8", "e3 / / e2 - e8 / 12 - 1 / 1"),
    ];
    for (settings, name, after) in games {
        let mut client = Client::created(settings.clone());
        assert_eq!(client.send("check", 0, json!({"move": name}))["position"], after, "{settings}");
        let seat = client.view()["turn"].take();
        assert_eq!(client.send("move", 5, json!({"seat": seat, "ply": 1, "move": name}))["position"], after);
        let snapshot = client.snapshot();
        assert_eq!(snapshot["version"], 2);
        let mut other = Client(Host::default());
        other.send("restore", 5, json!({"snapshot": snapshot}));
        assert_eq!(other.view(), client.view());
    }
}

#[test]
fn replies_say_who_is_out_why_and_when() {
    let mut client = Client::created(json!({"teams": true}));
    let left = client.send("leave", 7, json!({"seat": "north"}));
    let north = json!({"seat": "north", "ending": "walkover", "at": 7, "plies": 0});
    assert_eq!(
        (&left["went_out"], &left["out"], &left["ended"]),
        (&json!(["north"]), &json!([north]), &json!(null))
    );
    let refused = client.send("resign", 8, json!({"seat": "north"}));
    assert_eq!((&refused["error"]["code"], &refused["went_out"]), (&json!("not_playing"), &json!([])));
    let flagged = client.send("tick", 999_999, json!({}));
    assert_eq!(
        flagged["out"],
        json!([north, {"seat": "south", "ending": "time", "at": 180_000, "plies": 0}])
    );
    assert_eq!(
        flagged["ended"],
        json!({"winner": "west", "ending": "time", "at": 180_000, "winners": ["west", "east"]})
    );
}

#[test]
fn a_seat_that_is_out_gets_the_same_refusal_from_every_op() {
    let mut client = Client::created(json!({"players": 3}));
    let position = client.send("leave", 0, json!({"seat": "west"}))["position"].take();
    for request in [
        json!({"op": "move", "game": "a", "ply": 1, "move": "b5"}),
        json!({"op": "check", "game": "a", "move": "b5"}),
        json!({"op": "check", "position": position, "move": "b5"}),
        #[cfg(feature = "bot")]
        json!({"op": "suggest", "game": "a"}),
        #[cfg(feature = "bot")]
        json!({"op": "suggest", "position": position}),
    ] {
        client.assert_refuses(with(&request, json!({"seat": "west", "now": 0})), "not_playing", "West");
    }
}

#[test]
fn check_in_a_game_of_four_sees_who_is_out_by_then_and_judges_a_leaving() {
    let mut client = Client::created(json!({"players": 4}));
    let before = client.view();
    assert_eq!(
        client.send("check", 180_000, json!({"move": "b5"}))["position"],
        " / / - b5 e9 i5 / - 5 5 5 / 3"
    );
    assert_eq!(
        client.send("check", 0, json!({"move": "-east"}))["position"],
        " / / e1 a5 e9 - / 5 5 5 - / 1"
    );
    assert_eq!(
        client.send("check", 0, json!({"move": "-east", "seat": "west"}))["error"]["code"],
        "bad_request"
    );
    assert_eq!(client.view(), before);
}

#[test]
fn a_handicap_gives_a_seat_its_walls_and_its_time() {
    let north = json!({"walls": 14, "time_control": {"initial": 6e4, "increment": 0}});
    let view =
        Client::created(json!({"handicaps": {"north": north, "south": {"time_control": null}}})).view();
    assert_eq!(view["board"]["walls_left"], json!({"south": 10, "north": 14}));
    assert_eq!(
        (&view["clocks"], &view["next_deadline"]),
        (&json!({"south": null, "north": 60_000}), &json!(null))
    );

    let mut usual = Client::created(json!({"handicaps": {"north": {"walls": 10}, "south": {}}}));
    assert_eq!(usual.snapshot(), Client::after("").snapshot());
}

#[test]
fn settings_that_make_no_game_are_refused_by_name() {
    let opening = " / / e1 e9 / 10 10 / 1";
    let cases = [
        (
            json!({"handicaps": {"west": {"walls": 1}}}),
            "bad_settings",
            "`handicaps`: West is not in the game",
        ),
        (
            json!({"handicaps": {"north": {"wals": 1}}}),
            "bad_request",
            "`handicaps.north.wals`: there is no such field",
        ),
        (json!({"handicaps": {"north": {"walls": 256}}}), "bad_request", "`handicaps.north.walls`"),
        (json!({"handicaps": {"white": {}}}), "bad_request", "`handicaps.white`: a player is"),
        (json!({"tags": {"Result": "1-0"}}), "bad_settings", "`tags.Result`"),
        (json!({"tags": {"Round": 3}}), "bad_request", "`tags.Round`"),
        (json!({"tags": {"a": "x".repeat(20_000)}}), "bad_settings", "16384 bytes"),
        (json!({"position": "e2"}), "bad_position", ""),
        (json!({"position": " / / e9 e5 / 1 1 / 2"}), "bad_settings", "already won"),
        (json!({"position": opening, "players": 4}), "bad_position", "`players`"),
        (json!({"position": opening, "walls": 9}), "bad_position", "`walls`"),
        (json!({"position": opening, "first": "north"}), "bad_request", "`first`"),
        (json!({"players": 3, "teams": true}), "bad_settings", "`teams`"),
    ];
    let mut client = Client::after("");
    for (settings, code, words) in cases {
        client.assert_refuses(create(settings), code, words);
    }
    let raw = |field| format!(r#"{{"op":"create","game":"b","now":0,{field}}}"#);
    client.assert_refuses(raw(r#""tags":{"a":"1","a":"2"}"#), "bad_settings", "another tag");
    client.assert_refuses(raw(r#""handicaps":{"north":{},"north":{}}"#), "bad_request", "twice");
}

#[test]
fn tags_come_out_as_text_and_count_towards_the_memory() {
    let tags = json!({"Event": "\"]\n[Result \"1-0\"] 1e3\u{2028}", "South": "Zoë"});
    let view = Client::created(json!({"tags": tags})).view();
    let record: Record = view["record"].as_str().unwrap().parse().unwrap();
    assert_eq!((&view["tags"], record.tag("Event"), record.winner()), (&tags, tags["Event"].as_str(), None));

    let mut client = Client(Host::new(Limits::default().with_bytes(10_000)));
    let long = json!({"tags": {"Notes": "x".repeat(6000)}});
    for _ in 0..2 {
        assert_eq!(client.send("create", 0, long.clone())["ok"], true);
        client.assert_refuses(create(long.clone()), "too_many_bytes", "");
        client.send("drop", 0, json!({}));
    }
}

#[test]
fn a_takeback_moves_the_ply_on_so_that_neither_it_nor_a_move_is_repeated() {
    let mut client = Client::after("e2");
    client.send("move", 700, json!({"seat": "north", "ply": 2, "move": "e8"}));
    let back = client.send("takeback", 900, json!({"ply": 3}));
    assert_eq!((&back["ply"], &back["turn"]), (&json!(4), &json!("north")));
    assert_eq!(
        (&back["clocks"], &back["next_deadline"]),
        (&json!({"south": 180_000, "north": 180_000}), &json!(180_900))
    );
    assert_eq!(client.send("takeback", 900, json!({"ply": 3}))["error"]["code"], "wrong_ply");
    assert_eq!(client.play(2, "e8")["error"]["code"], "wrong_ply");
    assert_eq!(client.send("takeback", 900, json!({"plies": 2}))["error"]["code"], "cannot_take_back");
    assert_eq!(client.play(4, "e8")["accepted"], "played");
    assert_eq!(client.view()["moves"], json!(["e2", "e8"]));
}

#[test]
fn takebacks_count_towards_the_limit_on_plies_so_every_snapshot_can_be_restored() {
    let mut client = Client::with_game(Limits::default().with_plies(3));
    client.play(1, "e2");
    client.play(2, "e8");
    assert_eq!(client.send("takeback", 0, json!({}))["ply"], 4);
    assert_eq!(client.send("takeback", 0, json!({}))["error"]["code"], "too_many_plies");
    assert_eq!(client.play(4, "e8")["error"]["code"], "too_many_plies");
    let snapshot = client.snapshot();
    assert_eq!(client.send("restore", 0, json!({"game": "b", "snapshot": snapshot}))["ok"], true);
}

#[test]
fn the_snapshot_of_the_longest_game_with_the_most_tags_fits_in_a_line() {
    let mut client = Client(Host::new(Limits::default().with_plies(Limits::MAX_PLIES)));
    let tags = json!({"a": "\0".repeat(16_383)});
    client.send("create", 0, json!({"position": " / / p14 a15 / 0 0 / 1 / 16x16", "tags": tags, "time_control": {"initial": 1e9, "increment": 0}}));
    let mut longest = Value::Null;
    for ply in 1..=Limits::MAX_PLIES {
        let (seat, name) = [("north", "a15"), ("south", "o14"), ("north", "b15"), ("south", "p14")][ply % 4];
        let now = ply * 100;
        client.ask(format!(
            r#"{{"op":"move","game":"a","now":{now},"seat":"{seat}","ply":{ply},"move":"{name}"}}"#
        ));
        // The times kept are at their most just before half are forgotten.
        if ply == 6 * 16_384 - 1 {
            longest = client.snapshot()["v2"]["move_times"].take();
        }
    }
    let mut snapshot = client.snapshot();
    assert_eq!(
        (snapshot["v2"]["moves"].as_array().unwrap().len(), longest.as_array().unwrap().len()),
        (100_000, 32_767)
    );
    snapshot["v2"]["move_times"] = longest;
    // With a blank after each comma, as Python writes it.
    let line =
        json!({"op": "restore", "game": "b", "now": 0, "snapshot": snapshot}).to_string().replace(',', ", ");
    assert!(line.len() < Host::MAX_LINE_BYTES, "{}", line.len());
}

/// Two moves and a takeback of one, over and over, leave the longest snapshot.
#[test]
fn the_snapshot_with_the_most_takebacks_is_restored() {
    let mut client = Client(Host::new(Limits::default().with_plies(Limits::MAX_PLIES)));
    let tags = json!({"a": "\0".repeat(16_383)});
    client.send("create", 0, json!({"position": " / / p14 a15 / 0 0 / 1 / 16x16", "tags": tags, "time_control": {"initial": 1e9, "increment": 0}}));
    let name = |plies: usize| ["o14", "b15", "p14", "a15"][plies % 4];
    // What so many rounds leave. Playing them all would take minutes, so three are played to check it.
    let mut snapshot = client.snapshot();
    let mut after = |rounds: usize| {
        let game = &mut snapshot["v2"];
        game["moves"] = (0..rounds).map(name).collect();
        game["takebacks"] =
            (1..=rounds).map(|plies| json!({"plies": plies, "next_ply": 3 * plies + 1})).collect();
        game["move_times"] = vec![100; rounds.min(32_767)].into();
        game["seats"][0]["clock"] = (1_000_000_000 - 100 * rounds.div_ceil(2)).into();
        game["seats"][1]["clock"] = (1_000_000_000 - 100 * (rounds / 2)).into();
        snapshot.clone()
    };
    for round in 0..3 {
        let now = 100 * (round as u64 + 1);
        for (plies, ply) in [(round, 3 * round + 1), (round + 1, 3 * round + 2)] {
            let seat = ["south", "north"][plies % 2];
            client.send("move", now, json!({"seat": seat, "ply": ply, "move": name(plies)}));
        }
        client.send("takeback", now, json!({}));
    }
    assert_eq!(client.snapshot(), after(3));

    let longest = after(Limits::MAX_PLIES / 3);
    let line = json!({"op": "restore", "game": "b", "now": 0, "snapshot": longest}).to_string();
    // With blanks, as Python writes it.
    assert_eq!(client.ask(line.replace(',', ", ").replace(':', ": "))["ply"], Limits::MAX_PLIES);
    assert_eq!(client.send("snapshot", 0, json!({"game": "b"}))["snapshot"], longest);
}

#[test]
fn a_rematch_is_a_new_game_that_the_next_player_starts() {
    let settings = json!({"players": 3, "walls": 2, "ply_cap": 9, "tags": {"Round": "1"}, "handicaps": {"west": {"walls": 1}}});
    let mut client = Client::created(settings.clone());
    client.send("move", 5, json!({"seat": "south", "ply": 1, "move": "e3h"}));
    let before = client.view();
    let rematch = client.send("rematch", 50, json!({"new_game": "b"}));
    assert_eq!((&rematch["turn"], &rematch["next_deadline"]), (&json!("west"), &json!(180_050)));
    let snapshot = client.send("snapshot", 0, json!({"game": "b"}))["snapshot"].take();
    assert_eq!(snapshot, Client::created(with(&settings, json!({"first": "west"}))).snapshot());
    assert_eq!(client.view(), before);

    client.send("rematch", 0, json!({"game": "b", "new_game": "c", "tags": {"Round": "3"}}));
    let third = client.send("view", 0, json!({"game": "c"}));
    assert_eq!((&third["turn"], &third["tags"]), (&json!("north"), &json!({"Round": "3"})));
    let rematch = |name: String| json!({"op": "rematch", "game": "a", "now": 0, "new_game": name});
    client.assert_refuses(rematch("a".into()), "game_exists", "");
    client.assert_refuses(rematch("n".repeat(257)), "bad_request", "`new_game`");
}
