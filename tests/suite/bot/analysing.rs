//! `quoridor review`, `solve` and `suggest --lines`, run as a user would.

use quoridor::variant::Record;
use serde_json::{Value, json};

use crate::command_line::{output, run};

fn parsed(args: &[&str], input: &str) -> Value {
    serde_json::from_str(&output(args, input)).unwrap()
}

#[test]
fn suggest_gives_several_lines() {
    let race = ["suggest", "--position", " / / a7 i5 / 0 0 / 1", "--lines", "2"];
    assert_eq!(
        output(&race, ""),
        "a8 (win in 3, depth 3, 0 nodes): a8 i4 a9\nb7 (win in 5, depth 3, 0 nodes): b7 i4 b8 i3 b9\n"
    );
    let answer = parsed(&[&race[..], &["--json"]].concat(), "");
    assert_eq!(answer["lines"][0], json!({"move": "a8", "score": {"win": 3}, "line": ["a8", "i4", "a9"]}));
    assert_eq!((answer["lines"].as_array().unwrap().len(), run(&["suggest", "--lines", "0"], "").0), (2, 2));
}

/// South is ahead, steps back, and loses.
const THROWN: &str = "[Event \"<b>\"]\n[Position \" / / a7 i3 / 0 0 / 1\"]\na6 {oops} i2 a7 i1\n";

#[test]
fn review_writes_comments_json_or_a_graph() {
    let record: Record = output(&["review", "-"], THROWN).parse().unwrap();
    let comments: Vec<_> = record.comments().collect();
    assert_eq!(comments[..3], [(1, "oops"), (1, "South 0%, blunder: a8 keeps 100%"), (2, "North 100%")]);
    assert_eq!((record.tag("Event"), comments.len()), (Some("<b>"), 5));

    let plies = &parsed(&["review", "--json", "--millis", "5", "-"], THROWN)["plies"];
    let facts = |ply: &Value| {
        json!([ply["player"], ply["move"], ply["best"], ply["chance"], ply["best_chance"], ply["mark"]])
    };
    assert_eq!(facts(&plies[0]), json!(["south", "a6", "a8", 0.0, 1.0, "blunder"]));
    assert_eq!(facts(&plies[3]), json!(["north", "i1", "i1", 1.0, 1.0, null]));

    let svg = output(
        &["review", "--svg", "--nodes", "300", "-"],
        format!("{THROWN}\n[Players \"3\"]\ne2 b5 e8 -south c5\n"),
    );
    assert_eq!(
        ["<svg", "<polyline", "a6: blunder", "<b>"].map(|part| svg.matches(part).count()),
        [1, 4, 1, 0]
    );
}

#[test]
fn review_goes_on_after_an_illegal_game() {
    let (status, text, complaints) =
        run(&["review", "--json", "--nodes", "100", "-"], "1. e2 e5\n\n1. e2 e8\n");
    let answer: Value = serde_json::from_str(&text).unwrap();
    assert_eq!((status, &answer["game"], answer["plies"].as_array().unwrap().len()), (1, &json!(2), 2));
    assert!(complaints.contains("game 1 is refused at ply 2"), "{complaints}");
}

#[test]
fn review_warns_if_the_budget_allows_no_search() {
    let (status, _, complaints) = run(&["review", "--nodes", "1", "-"], "e2 e8 a1h");
    assert!(
        status == 0 && complaints.contains("game 1: warning: some moves were not judged"),
        "{complaints}"
    );
    assert_eq!(run(&["review", "--nodes", "1", "-"], THROWN).2, "");
    assert_eq!(run(&["review", "--nodes", "0", "-"], "e2").0, 2);
}

#[test]
fn solve_tells_a_win_from_a_draw_and_from_no_answer() {
    let solve = |size, walls, more: &[&str]| {
        let mut answer = parsed(&[&["solve", "--json", "--size", size, "--walls", walls], more].concat(), "");
        assert!(answer.as_object_mut().unwrap().remove("nodes").unwrap().is_u64());
        answer
    };
    assert_eq!(
        solve("4x3", "3", &["--shortest"]),
        json!({"solved": true, "winner": "south", "plies": 13, "best_moves": ["b1h"]})
    );
    assert_eq!(
        solve("8x3", "3", &["--threads", "2", "--memory", "500M"]),
        json!({"solved": true, "winner": null, "plies": null, "best_moves": []})
    );
    assert_eq!(
        solve("9x9", "10", &["--millis", "5"]),
        json!({"solved": false, "plies": null, "best_moves": []})
    );
    assert_eq!(
        output(&["solve", "--shortest", "--size", "3x3", "--walls", "0", "b2"], ""),
        "North wins in 1 ply (0 nodes)\nBest first moves: b1\n"
    );
    for (args, status, cause) in [
        (&["solve", "--players", "4"][..], 2, "two players"),
        (&["solve", "e5"], 1, "ply 1"),
        (&["solve", "--memory", "512"], 2, "at least 1M"),
        (&["solve", "--threads", "257"], 2, "--threads"),
    ] {
        let (actual, _, complaints) = run(args, "");
        assert!(actual == status && complaints.contains(cause), "{complaints}");
    }
}
