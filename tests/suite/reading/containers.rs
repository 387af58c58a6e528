//! Tables and JSON objects.

use quoridor::notation::{Record, RecordReader};
use quoridor::{Game, Rules, variant};

use super::{assert_reads, summaries};
use crate::helpers::{played, read_games};

const PLAIN: RecordReader = RecordReader::new();

#[test]
fn a_table_is_read_however_it_was_saved() {
    for text in [
        "id,moves\n1,e2 e8\n2,d1",
        "\u{feff}sep=;\r\nID ; Moves \r\n1;\"e2;e8\"\r\n;\r\n \r\n2;d1\r\n",
        "Club games\nExported,2026-03-14\n\n\"id\"\t\"moves\"\t\n\"1\"\t\"1. e2\ne8\"\t\n2\td1\t",
        "```csv\nmoves, id\r\"e2, e8\", 1\rd1, 2\r```",
        "#,moves\n1, \"['e2', 'e8']\"\n# a remark\n#,moves\n2,\"[\"\"d1\"\"]\"",
        ",name,moves\n0,\"two\nlines\",e2,e8\n1,padded\0,d1",
        "| id | moves |\n|---|---|\n| 1 | e2 e8 |\n| 2 | d1 |",
        " id | moves\n----+------\n  1 | {e2,e8}\n  2 | {d1}\n(2 rows)",
        "opening,moves\ne2,e2 e8\nd1,d1",
        "moves\n\"e2,e8\"\nd1",
        "Exported,2026-03-14,\np1,p2,time (s),moves\na,b,3,e2 e8\nb,a,4,d1",
        "Exported,2026-03-14,\np1,p2,moves\na,b,e2 e8\nb,a,d1",
    ] {
        assert_eq!(read_games(PLAIN, text), ["e2 e8", "d1"], "{text:?}");
    }
}

#[test]
fn json_is_read_however_it_was_saved() {
    for text in [
        r#"[{"moves":["e2","e8"]},{"moves":"d1"},]"#,
        "\u{feff}// games\r\n{\"Moves\": \"1. e2\\ne8\"}\r\n\r\n{\"moves\": [\"\\u0064\\u0031\"]}\r\n",
        "```json\n[\n\n {\n  \"moves\": [\n   \"e2\",\n   \"e8\"\n  ]\n },\n {\"moves\": [\"d1\"]}\n]\n```",
        r#"{"version":1,"games":[{"moves":[["e2","e8"]]},{"moves":[{"ply":1,"move":"d1"}]}]}"#,
        r#"{"note":"}\"]","log":[{"moves":[]}],"moves":"e2 e8"} ["d1"]"#,
    ] {
        assert_eq!(read_games(PLAIN, text), ["e2 e8", "d1"], "{text:?}");
    }
}

#[test]
fn fields_become_tags_and_those_that_name_rules_count() {
    let small = r#"[Size "5x5"] [Walls "3"] [Result "*"] c2 *"#;
    assert_reads(
        PLAIN,
        &[
            ("size,walls,first,moves\n5.0,3.0E+00,,c2\nTotal,3,,", &[small]),
            (r#"{"board_size":"5x5","wallsPerPlayer":3,"first":null,"moves":"c2"}"#, &[small]),
            (r#"{"games":[{"walls":3,"moves":"c2"}],"size":5,"walls":9}"#, &[small]),
            (
                r#"{"game id":7,"2":true,"players":["A b", "C"],"moves":"e2"}"#,
                &[r#"[Result "*"] [game_id "7"] [field_2 "true"] [players_text "[\"A b\",\"C\"]"] e2 *"#],
            ),
            (
                "result,moves\n0-1,e2\nSouth wins,d1\nwhite,f1",
                &[
                    r#"[Result "0-1"] e2 0-1"#,
                    r#"[Result "1-0"] [result_text "South wins"] {South wins} d1 1-0"#,
                    r#"[Result "*"] [result_text "white"] f1 * <ignored_result 4:1>"#,
                ],
            ),
            ("wall,moves\n0,e2", &[r#"[Result "*"] [wall "0"] e2 * <ignored_rule 2:1>"#]),
            ("size,moves\nlarge,e2\n,", &["bad_tag 2:1"]),
            ("id,moves\n1,", &[r#"[Result "*"] [id "1"] *"#]),
        ],
    );
}

#[test]
fn a_stored_game_is_an_item() {
    let mut game = played(Rules::FOUR_PLAYERS.with_size(5, 5).unwrap(), "c2");
    game = Game::from_position(game.rules(), *game.state()).unwrap();
    game.play("b3".parse().unwrap()).unwrap();
    assert_eq!(serde_json::to_string(&game).unwrap().parse::<Record>().unwrap().to_game(), game);
}

#[test]
fn stored_rules_keep_their_seating() {
    for text in ["e2 e8", "[Players \"3\"]\ne2", "[Players \"4\"]\ne2 -west", "[Teams \"yes\"]\ne2 b5"] {
        let game = text.parse::<variant::Record>().unwrap().to_game();
        let mut readings = PLAIN.readings(serde_json::to_string(&game).unwrap()).with_moves_field("entries");
        assert_eq!(readings.next().unwrap().into_record().unwrap().to_game(), game, "{text}");
    }
    assert_reads(PLAIN, &[("seating,moves\nwindow,e2", &["[Result \"*\"] [seating \"window\"] e2 *"])]);
}

#[test]
fn a_bad_item_has_its_place_and_does_not_stop_the_next() {
    let cases: [(&str, &[&str]); 9] = [
        (
            "é,moves,x\né,\"e2 e7\",1\n2\n3,e2,e8,e3\n4,d1,",
            &["no_pawn_to_jump 2:7 ply 2", "bad_row 3:1 ply 1", "bad_row 4:1 ply 1", "d1"],
        ),
        ("id,moves\n1,d1\n2,\"e2\n", &["d1", "bad_row 3:1 ply 1"]),
        ("{\"é\":1,\n \"moves\":[\"e2\",\n  \"oops\"]}", &["not_a_move 3:4 ply 2"]),
        (
            "{\"moves\":\"d1\"}\n{\"moves\":[\"e2\",\n{\"moves\":\"e\n{\"moves\":\"f1\"}",
            &["d1", "bad_json 2:1 ply 1", "bad_json 3:1 ply 1", "f1"],
        ),
        ("{\"moves\":[\"e2\",]}\n{\"moves\":\"d1\"}", &["bad_json 1:16 ply 1", "d1"]),
        (
            "{\"moves\":\"d1\"}\n{\"moves\":[1]}\n{\"moves\":null}\n{}",
            &["d1", "no_moves 2:11 ply 1", "no_moves 3:10 ply 1", "no_moves 4:1 ply 1"],
        ),
        ("[{\"moves\":\"d1\"},", &["d1", "unclosed 1:1 ply 1"]),
        ("{\"moves\":\"d1\",\"moves\":\"e2\"}", &["bad_tag 1:23 ply 1"]),
        ("{moves: [\"e2\"]}", &["bad_json 1:2 ply 1"]),
    ];
    for (text, expected) in cases {
        assert_eq!(read_games(PLAIN, text), expected, "{text:?}");
    }
}

#[test]
fn a_row_with_other_moves_in_a_second_moves_column_is_refused() {
    let games = ["bad_tag 2:9", "[Result \"*\"] [id \"2\"] [Moves \"1\"] e2 *"];
    assert_reads(RecordReader::new(), &[("id,moves,Moves\n1,e2 e8,d1 d9\n2,e2,1", &games)]);
}

#[test]
fn a_fault_of_the_whole_file_is_told_once() {
    let table = |header: &str, row: &str| format!("{header}\n{}", row.repeat(9));
    assert_reads(
        PLAIN,
        &[
            (&"{'moves': ['e2']}\n".repeat(9), &["bad_json 1:2"]),
            (&"{\"history\": [\"e2\"]}\n".repeat(9), &["no_moves 1:1"]),
            (&table("name,history", "ann,e2 e8\n"), &["no_moves 1:1"]),
            (&table("id,history", "1,e2 e8\n"), &["no_moves 1:1"]),
            (&table("game,ply,move", "1,1,e2\n"), &["no_moves 1:1"]),
            (&table("moves,history", "2,e2 e8\n"), &["no_moves 2:1"]),
        ],
    );
    let chosen = PLAIN.readings("moves,history\n2,e2 e8").with_moves_field("History");
    assert_eq!(summaries(chosen), [r#"[Result "*"] [moves "2"] e2 e8 *"#]);
}

#[test]
fn a_title_or_a_score_sheet_with_the_word_moves_is_no_table() {
    for text in [
        "Moves, annotated\n1. e2 e8\n2. e3",
        "Turn,Moves\n1,e2 e8\n2,e3",
        "Openings, moves\ne2, e8, e3",
        "Openings, moves\n1. e2 e8 2. e3",
        "Moves\n1. e2 e8\n2. e3",
    ] {
        assert_eq!(read_games(PLAIN, text), ["e2 e8 e3"], "{text:?}");
    }
}
