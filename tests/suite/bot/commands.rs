//! `quoridor suggest`, `play` and `qtp`, run as a user would.

use std::path::PathBuf;

use quoridor::Game;

use crate::command_line::{output, run};

#[test]
fn suggest_begins_with_the_move() {
    assert_eq!(
        output(&["suggest", "--position", " / / a7 i5 / 0 0 / 1"], ""),
        "a8 (win in 3, depth 3, 0 nodes): a8 i4 a9\n"
    );
    let answer = output(&["suggest", "--millis", "20", "e2 e8", "e3"], "");
    let mut game = Game::default();
    for name in ["e2", "e8", "e3", answer.split(' ').next().unwrap()] {
        game.play(name.parse().unwrap()).unwrap();
    }
}

#[test]
fn suggest_gives_json_in_any_variant() {
    let args = ["suggest", "--json", "--nodes", "500", "--size", "13x13", "--players", "3", "g2", "-west"];
    let text = output(&args, "");
    let answer: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!(answer["move"], answer["line"][0]);
    assert!(answer["score"]["estimate"].is_i64() && answer["depth"].as_u64() > Some(0), "{answer}");
    assert!((1..=500).contains(&answer["nodes"].as_u64().unwrap()));
    assert_eq!(output(&args, ""), text);
}

#[test]
fn suggest_says_why_it_has_no_answer() {
    for (args, status, cause) in [
        (&["e2", "e5"][..], 1, "ply 2: `e5`"),
        (&["--size", "3x3", "b2 a3 b3"], 1, "the game is over"),
        (&["--level", "best"], 2, "a level is beginner"),
        (&["--millis", "1", "--nodes", "1"], 2, "cannot be used with"),
    ] {
        let (actual, output, complaints) = run(&[&["suggest"], args].concat(), "");
        assert_eq!((actual, output.as_str()), (status, ""));
        assert!(complaints.contains(cause), "{complaints}");
    }
}

/// What `play` says, less the boards and the prompts.
fn conversation(args: &[&str], typed: impl AsRef<[u8]>) -> Vec<String> {
    let text = output(&[&["play", "--nodes", "500", "--seed", "1"], args].concat(), typed);
    let is_said = |line: &&str| line.starts_with(char::is_uppercase) && !line.contains(" to go, ");
    text.lines().filter(is_said).filter(|line| !line.starts_with("Your move")).map(String::from).collect()
}

#[test]
fn play_answers_hints_and_takes_back() {
    let said = conversation(
        &["--size", "3x3", "--walls", "0"],
        b"\xef\xbb\xbfUndo\r\nb3\n\xff\n\nB2\nhint\nundo\nlevel 9\nlevel hard\nquit\nb2\n",
    );
    let beginnings = [
        "You are South, against the easy level.",
        "You have no move to take back.",
        "Not b3: ",
        "Not \u{fffd}: ",
        "North plays b1.",
        "North won.",
        "The game is over.",
        "North won.",
        "Not changed: a level is",
        "You now play against the hard level.",
    ];
    assert_eq!(said.len(), beginnings.len(), "{said:#?}");
    assert!(said.iter().zip(beginnings).all(|(line, start)| line.starts_with(start)), "{said:#?}");
    assert!(
        conversation(&["--position", " / / a8 i5 / 1 1 / 1"], "hint\na9")[1].starts_with("Try a9 (win in 1)")
    );
}

#[test]
fn play_moves_for_everyone_else() {
    let said = conversation(&["--players", "4", "--side", "east"], "undo");
    let movers: Vec<&str> = said.iter().filter_map(|line| Some(line.split_once(" plays ")?.0)).collect();
    assert_eq!(movers, ["South", "West", "North"]);
    assert_eq!(said[4], "You have no move to take back.");
    assert_eq!(
        run(&["play", "--side", "west"], ""),
        (2, String::new(), "quoridor: West is not in this game\n".into())
    );
}

#[test]
fn play_saves_and_resumes_but_spares_other_files() {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("play-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    let path = folder.join("My game.txt").display().to_string();
    let plies = || output(&["validate", &path], "");

    conversation(&["--size", "11x11"], format!("save {path}\nf2\nsave {path}\n"));
    assert!(plies().contains("2 plies"));
    assert!(
        conversation(&[], format!("save {path}"))[1].starts_with("Not saved: that file holds something else")
    );
    conversation(&["--resume", &path], format!("j10h\nsave {path}\n"));
    assert!(plies().contains("4 plies"));
    assert_eq!(run(&["play", "--resume", &path, "--walls", "3"], "").0, 2);
    for kept in ["e2 e8 0-1\n", "e2 {mine} e8\n", "[Event \"Final\"]\ne2 e8\n"] {
        std::fs::write(&path, kept).unwrap();
        assert!(conversation(&["--resume", &path], format!("save {path}"))[1].starts_with("Not saved"));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), kept);
    }
    std::fs::remove_dir_all(folder).unwrap();
    assert_eq!(run(&["play", "--resume", &path], "").0, 2);
}

#[test]
fn qtp_keeps_to_the_protocol() {
    let exchange = [
        ("name", "= quoridor"),
        ("known_command undo # a remark", "= true"),
        ("\x01na\x0bm\re\x7f", "= quoridor"),
        ("known_command\tun\0do", "= true"),
        ("fly", "? unknown command"),
        ("boardsize 17", "? unacceptable size"),
        ("boardsize 5", "= "),
        ("clear_board", "= "),
        ("walls 1", "= "),
        ("playmove red c4", "? invalid syntax"),
        ("playwall B C5 Horizontal", "= "),
        ("playwall black a2 v", "? illegal move"),
        ("playmove black c4", "? illegal move"),
        ("undo", "= "),
        ("undo", "? cannot undo"),
        ("playmove black c4", "= "),
        ("playmove white b1", "= "),
        ("playmove black c3", "= "),
        ("playmove black c2", "= "),
        ("winner", "= false"),
        ("genmove black", "= c1"),
        ("winner", "= true black"),
        ("genmove white", "? the game is over"),
        ("quit", "= "),
    ];
    let commands: String = exchange.iter().map(|(command, _)| format!("{command}\r\n\n")).collect();
    let replies: String = exchange.iter().map(|(_, reply)| format!("{reply}\n\n")).collect();
    assert_eq!(output(&["qtp", "--nodes", "500"], commands + "name\n"), replies);
}

#[test]
fn qtp_names_its_own_walls_as_it_reads_them() {
    let replies = output(&["qtp", "--nodes", "2000"], "genmove b\ngenmove w\n".repeat(12) + "showboard");
    let mut replies: Vec<&str> = replies.split_terminator("\n\n").map(|reply| &reply[2..]).collect();
    let board = replies.pop().unwrap();
    assert!(replies.iter().any(|reply| reply.ends_with(" horizontal")), "{replies:?}");
    let command = |(reply, colour): (&&str, &str)| {
        format!("{} {colour} {reply}\n", if reply.contains(' ') { "playwall" } else { "playmove" })
    };
    let replayed: String = replies.iter().zip(["b", "w"].into_iter().cycle()).map(command).collect();
    assert_eq!(output(&["qtp"], replayed + "showboard"), "= \n\n".repeat(24) + &format!("= {board}\n\n"));
}
