//! Plain text in its many forms, its tags, and the places of its errors.

use quoridor::notation::{Record, RecordReader};
use quoridor::{Ending, Player, Rules};

use crate::helpers::{read_games, rules};

fn games(text: impl AsRef<[u8]>) -> Vec<String> {
    read_games(RecordReader::new(), text)
}

fn record(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

const SAVED_FORMS: &[&str] = &[
    "e2 e8 e3h e7 d2",
    "E2 E8 E3H E7 D2",
    "e2,e8, e3h;e7\td2,,",
    "e2\u{a0}e8\u{202f}e3h\u{3000}e7 | d2",
    "1. e2 e8 2. e3h e7 3. d2",
    "1.e2 e8 2.e3h e7 3.d2.",
    "1) e2 e8\n2) e3h e7\n3) d2",
    "1. e2 e8\r\n\r\n2. e3h e7\r\n\r\n3. d2\r\n",
    "1. e2 e8\r2. e3h e7\r3. d2",
    "1. e2\n1... e8\n2. e3h\n2… e7\n3. d2",
    "1a. e2 1b. e8 2. e3h 2. ... e7 3. d2",
    "1. e2 e8 2. e3h\ne7 3.\nd2",
    "1. e2\n{best} e8 {or d9} 2. e3h e7\n3. d2",
    "Turn,South,North\n1,e2,e8\n2,e3h,e7\n3,d2,",
    "e2! e8?? e3h !? e7 d2!",
    "e2{a}e8 {over\n\ntwo lines} e3h e7 d2 {}",
    "# a remark e5\n  #another\ne2 e8 e3h e7 d2 # and one more",
    "1. e2 e8\n# between\n{these}\n2. e3h e7 3. d2",
    "e2 e8 e3h e7 d2 *",
    "e2 e8 e3h e7 d2 1-0 {gave up}",
    "e2 e8 e3h e7 d2\n0–1",
    "e2 e8 e3h e7 d2 1/2-1/2",
    "\"e2 e8 e3h e7 d2\"",
    "\"e2\",\"e8\",“e3h”,'e7',\"d2\",\"\"",
    "[\"e2\",\"e8\",\"e3h\",\"e7\",\"d2\"]",
    "[\n  \"e2\",\n  \"e8\",\n  \"e3h\",\n  \"e7\",\n  \"d2\"\n]",
    "[e2, e8, e3h, e7, d2]",
    "2026-03-14\n-----\ne2 e8 e3h e7 d2",
    "| Turn | South | North |\n|:-|-|-|\n| 1 | e2 | e8 |\n| 2 | e3h | e7 |\n| 3 | d2 | |",
    "1 . e2 e8\ne3h e7\n3 . d2",
    "\n[Event \"a\"]\n\n[Size \"9x9\"]\n\n1. e2 e8 2. e3h e7 3. d2 *",
    "```text\n1.0,e2,e8\n2.0,e3h,e7\n3.0,d2\n```",
    "# \0\n\x1b[1;32me2\x1b[0m e8 e3h e7 d2",
    "\u{feff}e2 e8 e3h e7 d2\n\n\n\u{1a}",
    "Club championship, 2026-03-14\n\ne2 e8 e3h e7 d2",
    "== Game 12 ==\nПартия\n棋譜\ne2 e8 e3h e7 d2",
    "2026. A good year\ne2 e8 e3h e7 d2",
    "[Event \"Final\"]\n[ size  \"9X9\" ] [Site “Here”]\n\ne2 e8\ne3h e7\nd2\n",
];

#[test]
fn every_saved_form_is_the_same_game() {
    for text in SAVED_FORMS {
        assert_eq!(games(text), ["e2 e8 e3h e7 d2"], "{text:?}");
    }
}

#[test]
fn any_two_saved_forms_in_one_file_are_two_games() {
    for (first, second) in
        SAVED_FORMS.iter().flat_map(|first| SAVED_FORMS.iter().map(move |second| (first, second)))
    {
        let text = format!("{first}\n{second}");
        assert_eq!(games(&text), ["e2 e8 e3h e7 d2"; 2], "{text:?}");
    }
}

#[test]
fn a_bad_game_does_not_stop_any_form_after_it() {
    let bad = [
        "e2 e7 e3",
        "1. e2 e7\n2. e3 e6",
        "e2 {never closed e8",
        "[\"e2\",",
        "[Size \"2x2\"]\ne2\ne8\n",
        "[Size 5x5]\nc2\n",
        "e2 \0",
    ];
    for (first, second) in bad.iter().flat_map(|first| SAVED_FORMS.iter().map(move |second| (first, second)))
    {
        // A quoted line is what an open array goes on with.
        if first.ends_with(',') && second.starts_with('"') {
            continue;
        }
        let read = games(format!("{first}\n{second}"));
        assert!(
            read.len() == 2 && read[0].contains(" ply ") && read[1] == "e2 e8 e3h e7 d2",
            "{first:?} {second:?}: {read:?}"
        );
    }
}

#[test]
fn windows_1252_is_read_where_utf_8_is_not() {
    let record =
        RecordReader::new().read(b"[Event \"Caf\xe9 \x80\"]\n\x93e2\x94\xa0e8").next().unwrap().unwrap();
    assert_eq!((record.tag("event"), record.moves().len()), (Some("Café €"), 2));
}

#[test]
fn an_array_of_arrays_is_several_games() {
    assert_eq!(games(r#"[["e2","e8"],["d1"]]"#), ["e2 e8", "d1"]);
    assert_eq!(games("[\n [\n  \"e2\"\n ],\n [\"d1\"]\n]\n"), ["e2", "d1"]);
    assert_eq!(games("[]"), [""]);
}

#[test]
fn tags_with_no_game_do_not_pass_to_the_next() {
    assert_eq!(games("[Event \"a\"]\n[Result \"1-0\"]\n\n[Event \"b\"]\ne2"), ["bad_tag 1:1 ply 1", "e2"]);
    assert_eq!(games("e2\n[Size \"5x5\"]\n\n[Event \"b\"]\nd1"), ["e2", "bad_tag 2:1 ply 1", "d1"]);
    assert_eq!(games("e2\n{\n  \"moves\": []\n}")[1], "other_format 2:1 ply 1");
}

#[test]
fn input_with_no_game_gives_none() {
    for text in ["", "\n\n", "\u{feff}", "# only this", "{or this}", ",,,\n"] {
        assert_eq!(games(text), [""; 0], "{text:?}");
    }
}

#[test]
fn an_error_gives_the_line_column_and_ply() {
    let cases = [
        ("e2 e8 e3 e7 e5", "no_pawn_to_jump 1:13 ply 5"),
        ("\u{feff}{é}\u{a0}e2 e8\u{a0}j3", "off_board 1:11 ply 3"),
        ("\r\n1. e2 e8\r\n2. e3 e3x", "not_a_move 3:7 ply 4"),
        ("e2 {a\nb} oops", "not_a_move 2:4 ply 2"),
        ("1. e2 e8 2. e3 3. e4 e6", "wrong_move_number 1:16 ply 4"),
        ("1. e2 e8\n3. e3 e7", "wrong_move_number 2:1 ply 3"),
        ("2. e2 e8", "wrong_move_number 1:1 ply 1"),
        ("1... e2", "wrong_move_number 1:1 ply 1"),
        ("1. e2 e8 2b. e3", "wrong_move_number 1:10 ply 3"),
        ("e2 pass e3", "illegal_pass 1:4 ply 2"),
        ("e2 1-0 e8", "move_after_result 1:8 ply 2"),
        ("e2 { e8", "unclosed 1:4 ply 2"),
        ("e2 } e8", "not_a_move 1:4 ply 2"),
        ("  [\"e2\"", "unclosed 1:3 ply 2"),
        ("e\x002\0", "not_text 1:1 ply 1"),
        ("[Size \"5x5\"\nc2", "bad_tag 1:1 ply 1"),
        ("[Size \"5x5\"] [Size \"7x7\"]", "bad_tag 1:14 ply 1"),
        ("\n[First \"west\"]\ne2", "bad_tag 2:1 ply 1"),
        ("[Walls \"256\"]", "bad_tag 1:1 ply 1"),
        ("[Result \"2-0\"]", "bad_tag 1:1 ply 1"),
        ("e2 {\"moves\": [\"e5\"]}", "other_format 1:4 ply 2"),
        ("{\\rtf1 e2 e5}", "other_format 1:1 ply 1"),
        ("[Ending \"rain\"]", "bad_tag 1:1 ply 1"),
        ("[Position \"e2\"]", "bad_position 1:1 ply 1"),
        ("[Walls \"3\"]\n[Position \" / / e1 e9 / 4 4 / 1\"]", "bad_position 2:1 ply 1"),
        ("[Size \"3x3\"]\nb2 a3 b3 0-1", "wrong_result 2:10 ply 4"),
        ("[Result \"1-0\"]\ne2 0-1", "wrong_result 2:4 ply 2"),
        ("[Ending \"goal\"]\ne2", "wrong_result 1:1 ply 2"),
        ("e2 0-0-1-0", "wrong_result 1:4 ply 2"),
    ];
    for (text, expected) in cases {
        assert_eq!(games(text), [expected], "{text:?}");
    }
}

#[test]
fn a_mistyped_move_is_never_a_title_or_a_comment() {
    for line in [
        "z2 e8 e3",
        "ee2",
        "e 2",
        "е2",
        "e2e8e3",
        "E2oops",
        "moves=e2e8e3",
        "e2-e8",
        "oops e8 e3",
        "1. oops",
        "e",
        "e2 #e8",
        "pass",
    ] {
        let read = games(format!("{line}\nd1 d9 c1"));
        assert!(read.len() == 2 && read[0].contains(" ply "), "{line}: {read:?}");
    }
}

#[test]
fn an_error_shortens_and_escapes_its_token_and_gives_advice() {
    let message =
        |text: &str| RecordReader::new().read(text.as_bytes()).find_map(Result::err).unwrap().to_string();
    assert_eq!(
        message(&format!("e2 \x1b\u{202e}{}", "x".repeat(99))),
        "line 1, column 4, ply 2: `\\u001b\\u202exxxxxxxxxxxxxxxxxxxxxx...`: not a move of the modern dialect, such as e2 or e3h"
    );
    assert!(message("e8 e2").ends_with("(the whole game is legal in the glendenning dialect)"));
    for text in ["e2\ne8\ne3", "e2 e8\ne3 e7 e4"] {
        assert!(message(text).ends_with("number the moves, or choose the paragraphs layout)"), "{text}");
    }
    assert!(
        message("Opening with e2\ne2 e8")
            .ends_with("(a title needs a line of its own, before a game, with nothing like a move in it)")
    );
}

#[test]
fn tags_give_the_rules_and_win_over_the_readers() {
    let reader = RecordReader::new().with_rules(rules("7x7", 2, 8));
    let rules_of = |text: &str| reader.read(text.as_bytes()).next().unwrap().unwrap().rules();
    assert_eq!(rules_of("d2"), rules("7x7", 2, 8));
    assert_eq!(rules_of("[Size \"5x5\"]\nc2"), rules("5x5", 2, 8));
    assert_eq!(
        rules_of("[Players \"4\"]\n[First \"East\"]\nf4"),
        rules("7x7", 4, 5).with_first(Player::East).unwrap()
    );
    assert_eq!(read_games(reader, "[Position \" / / e1 e9 / 9 9 / 1\"]"), ["bad_position 1:1 ply 1"]);
    assert_eq!(record("[Position \" / / c1 c5 / 12 1 / 1 / 5x5\"]").rules(), rules("5x5", 2, 12));
    assert_eq!(record("e2").rules(), Rules::STANDARD);
}

#[test]
fn a_game_from_a_position_or_with_north_first_may_be_numbered_either_way() {
    for moves in ["1. e8 e2 2. e7", "1... e8 2. e2 e7"] {
        assert_eq!(games(format!("[First \"north\"]\n{moves}")), ["e8 e2 e7"]);
    }
    assert_eq!(games("[Position \" / / e2 e9 / 9 9 / 2\"]\n15b. e8 16. e3 e7"), ["e8 e3 e7"]);
}

#[test]
fn a_skipped_player_may_or_may_not_leave_a_mark() {
    let read = |moves: &str| {
        games(format!("[Position \" / a1 / b3 a1 a2 e5 / 0 0 0 0 / 1 / 5x5\"]\n{moves}")).concat()
    };
    for moves in ["a3 a4", "a3 PASS a4"] {
        assert_eq!(read(&format!("{moves} e4 b3")), "a3 a4 e4 b3");
        assert_eq!(read(&format!("1. {moves} e4 2. b3")), "a3 a4 e4 b3");
    }
    assert_eq!(read("1. a3 a4 e4 b3 2. a2"), "a3 a4 e4 b3 a2");
    assert_eq!(read("a3 pass pass a4"), "illegal_pass 2:9 ply 2");
    assert_eq!(read("a3 a4 pass"), "illegal_pass 2:7 ply 3");
}

#[test]
fn the_result_is_the_boards_or_else_the_records() {
    let result = |text: &str| (record(text).winner(), record(text).ending());
    assert_eq!(result("[Size \"3x3\"]\nb2 a3 b3 *"), (Some(Player::South), Some(Ending::Goal)));
    assert_eq!(result("e2 0-1"), (Some(Player::North), None));
    assert_eq!(result("[Result \"1-0\"] [Ending \"Time\"] e2 *"), (Some(Player::South), Some(Ending::Time)));
    assert_eq!(result("[Players \"4\"]\ne2 0-1-0-0"), (Some(Player::West), None));
    assert_eq!(result("[Ending \"aborted\"]\ne2 *"), (None, Some(Ending::Aborted)));
}

#[test]
fn from_str_takes_exactly_one_game() {
    let error = |text: &str| text.parse::<Record>().map(drop).map_err(|error| (error.code(), error.line()));
    assert_eq!(
        [error(""), error("e2\n\ne2"), error("e2\n\n")],
        [Err(("not_one_game", 1)), Err(("not_one_game", 3)), Ok(())]
    );
}
