//! Warnings, and the one message for a format that is not read.

use quoridor::notation::{RecordReader, RecordWarningKind};

use super::assert_reads;

fn warnings(text: &str) -> Vec<RecordWarningKind> {
    RecordReader::new()
        .readings(text)
        .flat_map(|reading| reading.warnings().to_vec())
        .map(|warning| warning.kind())
        .collect()
}

#[test]
fn a_near_miss_of_a_rule_is_warned_of_once() {
    let cases = [
        (
            "Walls",
            &[
                "[Wall \"0\"]",
                "[Wals \"3\"]",
                "[num_walls \"3\"]",
                "Walls: 0",
                "walls = 3",
                "# seed=7 walls=3",
                "{Walls: 0}",
                "Club night, 3 walls each",
            ][..],
        ),
        (
            "Size",
            &[
                "[Szie \"5x5\"]",
                "[BoardSize \"7\"]",
                "[Board \"11x11\"]",
                "[width \"11\"]",
                "Size: 5x5",
                "Board size 7",
            ],
        ),
        ("Teams", &["[Players \"4\"] [teams \"1\"]"]),
        ("Players", &["[Player \"4\"]", "4 players"]),
        ("First", &["[Frist \"north\"]", "First: North"]),
        ("Position", &["[Positon \" / / e2 e8 / 9 9 / 1\"]", "Position: / / e2 e8 / 9 9 / 1"]),
        ("Result", &["[Reslut \"1-0\"]"]),
    ];
    for (tag, lines) in cases {
        for line in lines {
            assert_eq!(
                warnings(&format!("{line}\na1h\n\n").repeat(2)),
                [RecordWarningKind::IgnoredRule(tag)],
                "{line}"
            );
        }
    }
}

#[test]
fn what_changes_nothing_gets_no_warning() {
    for line in [
        "[Site \"Paris\"]",
        "[Board \"2\"]",
        "Board 2",
        "Players: Ann and Bo",
        "Walls: 10",
        "Size: 9x9",
        "[Side \"south\"]",
    ] {
        assert_eq!(warnings(&format!("{line}\ne2 e8\nd1 d9\ne3h e6h")), [], "{line}");
    }
    assert_eq!(warnings("[width \"9\"] [height \"9\"]\ne2 e8"), []);
}

#[test]
fn a_line_that_could_go_on_with_the_game_above_is_warned_of_once() {
    assert_reads(
        RecordReader::new(),
        &[
            (
                "e2 e8\ne3h e6h\na1h\n\ne2\nd2h",
                &["e2 e8", "e3h e6h <unclear_layout 2:1>", "a1h", "e2", "d2h"],
            ),
            ("e2 e8\n\ne3h e6h", &["e2 e8", "e3h e6h"]),
            ("e2 e8 *\ne3h e6h", &["e2 e8", "e3h e6h"]),
        ],
    );
}

#[test]
fn a_result_that_is_not_understood_or_touches_no_game_is_warned_of() {
    assert_reads(
        RecordReader::new(),
        &[
            ("e2\nBlack resigns", &["e2 {Black resigns} <ignored_result 2:1>"]),
            ("e2 1-0\nBlack resigns", &[r#"[Result "1-0"] e2 {Black resigns} 1-0"#]),
            ("1-0", &[r#"[Result "1-0"] 1-0 <unclear_result 1:1>"#]),
            ("1-0\n\ne2", &[r#"[Result "1-0"] e2 1-0 <unclear_result 1:1>"#]),
            (
                "e2\n[A \"b\"]\n[Result \"1-0\"]\n\nd1",
                &["e2", r#"[Result "1-0"] [A "b"] d1 1-0 <unclear_result 3:1>"#],
            ),
        ],
    );
}

#[test]
fn words_that_contradict_themselves_or_the_seats_give_no_result() {
    assert_reads(
        RecordReader::new(),
        &[
            ("e2 South wins North wins", &["not_a_move 1:4"]),
            ("e2\nSouth resigns, North resigns", &["e2 {South resigns, North resigns} <ignored_result 2:1>"]),
            ("e2\nSouth wins, winner: North", &["e2 {South wins, winner: North} <ignored_result 2:1>"]),
            ("[Players \"3\"]\ne2 East resigns", &["wrong_result 2:4"]),
        ],
    );
}

#[test]
fn a_format_that_is_not_read_gets_one_message_that_names_it() {
    let cases: [(&str, &[u8]); 12] = [
        ("YAML", b"id: 1\nmoves: e2 e8\n---\n"),
        ("YAML", b"---\n- id: 1\n  moves: [e2, e8]\n"),
        ("YAML", b"# saved\nmoves:\n- e2\n- e8\n"),
        ("SGF", b"(;GM[40]SZ[9]\n;B[e2];W[e8])\n"),
        ("Ludii", b"game=../lud/Quoridor.lud\nMove=[Move:mover=1,from=4,to=13]\n"),
        ("QTP", b"boardsize 9\n=\n\ngenmove black\n= E8\n"),
        ("XML", b"<?xml version=\"1.0\"?>\n<move>e2</move>\n"),
        ("TOML", b"[game]\nmoves = [\"e2\"]\n"),
        ("RTF", b"{\\rtf1\\ansi\ne2 e8\\par\n"),
        ("PDF", b"%PDF-1.7\n1 0 obj\n"),
        ("binary", b"PK\x03\x04\x14\0\0\n\xff\x01\n"),
        ("UTF-16", b"e\x002\0\n\0"),
    ];
    for (name, text) in cases {
        let errors: Vec<_> =
            RecordReader::new().read(&text.repeat(99)).map(|game| game.unwrap_err().message()).collect();
        assert!(
            matches!(&errors[..], [only] if only.contains(name) && only.contains("plain text")),
            "{name}: {:?}",
            errors[0]
        );
    }
}

#[test]
fn a_comment_that_looks_a_little_like_json_is_a_comment() {
    assert_reads(
        RecordReader::new(),
        &[
            ("{'a': 1} e2", &["{'a': 1} e2"]),
            ("{'moves': 'e2'} e2 {b}", &["{'moves': 'e2'} e2 {b}"]),
            ("{'depth': 1}\ne2", &["{'depth': 1} e2"]),
            ("{Note: 1}\ne2", &["{Note: 1} e2"]),
            ("d1\n{'moves': ['e2']}", &["d1", "other_format 2:1"]),
        ],
    );
}

#[cfg(not(feature = "containers"))]
#[test]
fn without_the_feature_a_container_gets_one_message_that_says_so() {
    for text in ["id,moves\n1,e2\n2,d1", "{\"moves\":\"e2\"}\n{\"moves\":\"d1\"}"] {
        let errors: Vec<_> =
            RecordReader::new().read(text.as_bytes()).map(|game| game.unwrap_err().message()).collect();
        assert!(matches!(&errors[..], [only] if only.contains("`containers` feature")), "{errors:?}");
    }
}
