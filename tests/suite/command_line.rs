//! The `quoridor` program, run as a user would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use crate::helpers::{in_repository, read};

pub fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quoridor"));
    command
        .args(args)
        .current_dir(in_repository(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, the output and the complaints.
pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = spawn(args);
    // It may refuse its arguments, and exit, before it reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[track_caller]
pub fn output(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let (status, output, complaints) = run(args, input);
    assert_eq!((status, complaints.as_str()), (0, ""));
    output
}

#[test]
fn validate_shows_a_person_the_place_and_the_board() {
    let expected = "\
stdin: game 1 is legal: 3 plies, South won
stdin:2:5: game 2 is refused at ply 2: `a1v`: it crosses the wall a1h

3  .   N   .

2  .   .   .
  -------
1  .   S   .
   a   b   c

North to move in: a1 / / b1 b3 / 0 1 / 2 / 3x3

stdin: game 3 is legal: 1 ply, unfinished
3 games: 2 legal (4 plies), 1 refused
";
    assert_eq!(
        run(&["validate", "--size", "3x3", "--walls", "1", "-"], "b2 a3 b3\na1h a1v\nb2"),
        (1, expected.into(), String::new())
    );
}

#[test]
fn validate_prints_one_json_object_a_game() {
    let expected = r#"{"ok":true,"plies":3,"winner":"north","position":" / / a1 b1 / 10 10 / 1 / 3x3"}
{"ok":false,"error":{"code":"square_occupied","message":"`b2`: North's pawn is on that square","ply":2,"line":2,"column":4}}
{"ok":true,"plies":1,"winner":null,"position":" / / b1 b2 / 10 10 / 1 / 3x3","declared":{"winner":"north","ending":null}}
"#;
    let args = ["validate", "--json", "--size", "3x3", "--first", "north", "-"];
    assert_eq!(run(&args, "b2 a1 b1\nb2 b2\nb2 0-1"), (1, expected.into(), String::new()));
}

#[test]
fn a_warning_changes_the_status_only_if_strict() {
    let text = "Walls: 0\ne2";
    let message = r#"`Walls: 0`: this is kept as text, and has no effect: if it should, write [Walls "..."]"#;
    for command in ["validate", "convert"] {
        for (args, expected) in [(&[command, "-"][..], 0), (&[command, "--strict", "-"], 1)] {
            let (status, _, complaints) = run(args, text);
            assert_eq!(
                (status, complaints),
                (expected, format!("quoridor: stdin:1:1: warning: {message}\n"))
            );
        }
    }
    let line: serde_json::Value = serde_json::from_str(&output(&["validate", "--json", "-"], text)).unwrap();
    assert_eq!(
        line["warnings"],
        serde_json::json!([{"code": "ignored_rule", "message": message, "line": 1, "column": 1}])
    );
}

#[test]
fn a_fault_that_repeats_is_told_to_a_person_once_and_to_a_program_each_time() {
    let log: String = (0..2000).map(|line| format!("step{line} took a1b2 ms\n")).collect();
    for (text, is_foreign) in [(log, true), ("e2 e8 e4\n".repeat(2000), false)] {
        for command in ["validate", "convert"] {
            let (status, output, complaints) = run(&[command, "-"], &text);
            let printed = output + &complaints;
            assert!(
                status == 1 && printed.lines().count() < 30 && printed.contains("2000 in all"),
                "{printed}"
            );
            assert_eq!(printed.contains("not a file of games"), is_foreign, "{printed}");
        }
        assert_eq!(run(&["validate", "--json", "-"], &text).1.lines().count(), 2000);
    }
}

#[test]
fn a_missing_moves_field_names_the_flag() {
    let (_, output, _) = run(&["validate", "-"], r#"{"log":["e2"]}"#);
    assert!(output.contains("`log`") && output.contains("--moves-field"), "{output}");
}

#[test]
fn the_layout_and_the_moves_field_can_be_chosen() {
    assert_eq!(
        output(&["convert", "--layout", "paragraphs", "--to", "northwest", "-"], "e2\ne3h"),
        "e2 e4h\n"
    );
    assert_eq!(output(&["convert", "--moves-field", "log", "-"], r#"{"log":["e2"]}"#), "e2\n");
}

#[cfg(unix)]
#[test]
fn a_file_name_is_escaped_wherever_it_is_printed() {
    let path = format!("{}/a\u{202e}\x1b.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "Walls: 0\ne2\n\ne9\n\n[Size \"5x5\"]\nc2").unwrap();
    for command in [&["validate"][..], &["validate", "--json"], &["convert", "--to", "qf"]] {
        let (_, output, complaints) = run(&[command, &[&path, "missing\u{202e}"]].concat(), "");
        let printed = output + &complaints;
        assert!(!printed.contains(['\u{202e}', '\x1b']), "{printed}");
        assert!(printed.contains(r"u001b.txt") && printed.contains(r"missing\u202e: "), "{printed}");
    }
}

#[test]
fn the_bundled_games_are_three_legal_and_one_refused() {
    let (status, output, _) = run(&["validate", "examples/games.txt"], "");
    assert_eq!((status, output.lines().last()), (1, Some("4 games: 3 legal (114 plies), 1 refused")));
}

#[test]
fn utf_16_is_read_in_either_byte_order() {
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "\u{feff}Café\r\ne2 b5\r\n".encode_utf16().flat_map(encode).collect();
        assert_eq!(
            output(&["convert", "--players", "4", "-"], bytes),
            "[Players \"4\"]\n[Result \"*\"]\n{Café} e2 b5 *\n\n"
        );
    }
}

#[test]
fn a_file_that_cannot_be_read_is_status_2_and_the_others_are_still_read() {
    let (status, output, complaints) = run(&["validate", "--json", "missing.txt", "src", "-"], "e9");
    assert_eq!((status, complaints.lines().count()), (2, 2), "{complaints}");
    assert!(
        complaints.starts_with("quoridor: missing.txt: ") && output.ends_with("\"file\":\"stdin\"}\n"),
        "{output}"
    );
}

#[test]
fn an_empty_file_is_pointed_out() {
    assert_eq!(
        run(&["validate", "--json", "-"], ""),
        (0, String::new(), "quoridor: stdin: there is no game in it\n".into())
    );
}

#[test]
fn bad_usage_is_status_2_and_names_the_cause() {
    let cases: [(&[&str], &str); 9] = [
        (&["validate"], "<FILE>"),
        (&["validate", "--size", "17x10", "-"], "each from 3 to 16"),
        (&["validate", "--first", "west", "-"], "West cannot move first"),
        (&["convert", "--to", "lode", "-"], "is read, and not written"),
        (&["show", "--position", "e2"], "a position is"),
        (&["show", "--walls", "3", "--position", " / / e1 e9 / 4 4 / 1"], "more walls than 3"),
        (&["show", "--size", "5x5", "--position", " / / e1 e9 / 4 4 / 1"], "on a 5x5 board"),
        (&["perft", "65"], "0..=64"),
        (&["perft", "1", "--threads", "0"], "1..=1024"),
    ];
    for (args, cause) in cases {
        let (status, output, complaints) = run(args, "e2");
        assert!(status == 2 && output.is_empty() && complaints.contains(cause), "{args:?}: {complaints}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = spawn(&["validate", "-"]);
    let mut input = child.stdin.take().unwrap();
    std::thread::spawn(move || while input.write_all(b"e2 e8\n").is_ok() {});
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn convert_writes_the_good_games_and_complains_of_the_bad() {
    let (status, output, complaints) =
        run(&["convert", "--from", "lode", "--to", "prefix", "-"], "n s 3e\nnn\nw");
    assert_eq!((status, output.as_str()), (1, "e2 e8 he3\nd1\n"));
    assert!(complaints.starts_with("quoridor: stdin:2:1: game 2 is refused at ply 1"), "{complaints}");
}

#[test]
fn show_gives_the_board_the_turn_the_distances_and_the_moves() {
    let expected = "\
3  .   N   .

2  .   S   .
  -------
1  .   .   .
   a   b   c

position: a1 / / b2 b3 / 1 0 / 1 / 3x3
South to move
South: distance 1, 1 wall in hand
North: distance 3, 0 walls in hand
8 legal moves
  a2 c2 a3 c3
  a2h b2h b1v a2v
";
    assert_eq!(output(&["show", "--size", "3x3", "--walls", "1", "b2", "a1h"], ""), expected);
    let (status, _, complaints) = run(&["show", "e2,e8", "e4"], "");
    assert!(status == 1 && complaints.starts_with("quoridor: ply 3: `e4`: it is two steps"), "{complaints}");
}

#[test]
fn the_picture_in_the_readme_is_what_show_draws() {
    let picture = read(in_repository("docs/board.svg"));
    let position = picture.split_once("Quoridor: ").unwrap().1.split_once('<').unwrap().0;
    assert_eq!(output(&["show", "--svg", "--position", position], ""), picture);
}

#[test]
fn perft_is_the_same_at_every_depth_with_any_threads() {
    for (depth, count) in ["1", "11", "77", "380", "1528"].into_iter().enumerate() {
        for threads in ["1", "3"] {
            assert_eq!(
                output(
                    &["perft", &depth.to_string(), "--size", "3x3", "--walls", "2", "--threads", threads],
                    ""
                ),
                format!("{count}\n")
            );
        }
    }
    assert_eq!(
        output(&["perft", "2", "--divide", "--position", " / / b1 b3 / 0 0 / 1 / 3x3"], ""),
        "a1 3\nc1 3\nb2 3\n9\n"
    );
}

#[test]
fn bench_prints_a_figure_for_each_job() {
    let table = output(&["bench"], "");
    let rates = table.lines().filter_map(|line| line.rsplit(' ').next()?.parse::<f64>().ok());
    assert_eq!(rates.filter(|&rate| rate > 0.0 && rate.is_finite()).count(), 14, "{table}");
}
