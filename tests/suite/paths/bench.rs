//! `quoridor bench` on the user's own input. No test looks at how long anything took.

use std::io::Write;

use serde_json::Value;

use crate::command_line::spawn;

const POSITIONS: [&str; 2] = [" / / e1 e9 / 10 10 / 1", " / / e2 e9 / 10 10 / 2"];

/// The exit status, the figures of each job, and the complaints.
fn bench(args: &[&str], input: &str) -> (i32, Vec<Value>, String) {
    let mut child = spawn(&[&["bench", "--json", "--millis", "1"], args].concat());
    // It may refuse its arguments, and exit, before it reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let jobs = String::from_utf8(output.stdout).unwrap().lines().map(|line| line.parse().unwrap()).collect();
    (output.status.code().unwrap(), jobs, String::from_utf8(output.stderr).unwrap())
}

#[track_caller]
fn checksums(args: &[&str], input: &str, positions: usize) -> Vec<Value> {
    let (status, jobs, complaints) = bench(args, input);
    assert_eq!((status, jobs.len()), (0, 14), "{complaints}");
    for job in &jobs {
        let times = ["quickest_ns", "median_ns", "slowest_ns"].map(|key| job[key].as_f64().unwrap());
        assert!(times.is_sorted() && job["positions"] == positions, "{job}");
    }
    jobs.iter().map(|job| job["checksum"].clone()).collect()
}

#[test]
fn the_same_positions_give_the_same_checksums_however_they_are_given() {
    let from_a_game = checksums(&["-"], "1. e2\n", 2);
    let [first, second] = POSITIONS;
    assert_eq!(checksums(&["--position", first, "--position", second], "", 2), from_a_game);
    let file = format!("\u{feff}# Two positions\r\n{first}\r\n\r\n  # Indented\r\n{second}");
    assert_eq!(checksums(&["--positions", "-"], &file, 2), from_a_game);
}

#[test]
fn every_checksum_depends_on_the_answers() {
    let standard = checksums(&["--position", POSITIONS[0]], "", 1);
    let small = checksums(&["--position", "a1 / / c2 c5 / 2 3 / 1 / 5x5"], "", 1);
    assert!(standard.iter().zip(&small).all(|(standard, small)| standard != small), "{small:?}");
}

#[test]
fn any_rules_have_positions_to_time() {
    let crowded = checksums(&["--size", "3x3", "--players", "4", "--walls", "255"], "", 2000);
    assert_ne!(checksums(&["--size", "4x3", "--walls", "0"], "", 2000), crowded);
}

#[test]
fn bad_input_is_named_and_nothing_is_timed() {
    let too_long = "e".repeat(5000);
    for (args, input, status, cause) in [
        (&["-"][..], "e2 e8\ne2 e2\n", 1, "game 2"),
        (&["--positions", "-"], "\n / / e1 e1 / 0 0 / 1", 2, "line 2"),
        (&["--positions", "-"], &too_long, 2, "too long"),
        (&["--positions", "no such file"], "", 2, "no such file"),
        (&["--position", POSITIONS[0], "--size", "5x5"], "", 2, "5x5"),
        (&["--position", " / / a3 c2 / 0 0 / 2 / 3x3"], "", 2, "no unfinished position"),
    ] {
        let (found, jobs, complaints) = bench(args, input);
        assert!(found == status && jobs.is_empty() && complaints.contains(cause), "{args:?}: {complaints}");
    }
}
