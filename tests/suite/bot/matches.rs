//! `quoridor match`, run as a user would.

use std::path::PathBuf;

use quoridor::notation::RecordReader;
use quoridor::variant::Record;
use quoridor::{Move, Player, PlayerSet};
use serde_json::{Value, json};

use crate::command_line::{output, run};

fn report(args: &[&str]) -> Value {
    serde_json::from_str(&output(&[&["match", "--json"], args].concat(), "")).unwrap()
}

fn counts(report: &Value) -> [u64; 4] {
    ["games", "won", "drawn", "lost"].map(|name| report[name].as_u64().unwrap())
}

fn words(text: &str) -> Vec<&str> {
    text.split(' ').collect()
}

fn scratch(name: &str) -> String {
    let path =
        PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("match-{}-{name}", std::process::id()));
    path.display().to_string()
}

/// The report, and the games that were saved.
fn with_games(name: &str, args: &[&str]) -> (Value, Vec<Record>) {
    let path = scratch(name);
    let report = report(&[args, &["--save", &path]].concat());
    let text = std::fs::read_to_string(&path).unwrap();
    std::fs::remove_file(path).unwrap();
    let readings = RecordReader::new().readings(&text).inspect(|reading| assert_eq!(reading.warnings(), []));
    (report, readings.map(|reading| reading.into_record().unwrap()).collect())
}

#[test]
fn a_takes_each_side_of_each_opening_and_the_threads_change_nothing() {
    for (rules, sides) in [("--players=2", 2), ("--teams", 2), ("--players=3", 3), ("--players=4", 4)] {
        let command = format!("master:60 Easy:40 --games {} --size 5x5 --walls 2 {rules}", 2 * sides);
        let args = words(&command);
        let (report, games) = with_games("sides", &args);
        assert_eq!(
            with_games("sides", &[&args[..], &["--threads", "3"]].concat()),
            (report.clone(), games.clone())
        );

        let is_a = |game: &Record, player: Player| game.tag(&player.to_string()) == Some("master:60");
        let won = games.iter().filter(|game| is_a(game, game.winner().unwrap())).count() as u64;
        assert_eq!(
            (counts(&report), &report["fair_share"]),
            ([2 * sides as u64, won, 0, 2 * sides as u64 - won], &json!(1.0 / sides as f64))
        );
        for set in games.chunks(sides) {
            for (game, &seat) in set.iter().zip(set[0].rules().seating().players()) {
                let seats = game.start().players().iter().filter(|&player| is_a(game, player));
                assert_eq!(seats.collect::<PlayerSet>(), game.rules().seating().side_of(seat));
                assert_eq!(opening(game), opening(&set[0]));
            }
        }
        assert_ne!(opening(&games[0]), opening(&games[sides]));
    }
}

fn opening(game: &Record) -> &[Move] {
    &game.moves()[..game.comments().next().unwrap().0]
}

/// South wins the first whoever plays it, and North the second.
const DECIDED: &str = "[Position \" / / a8 i5 / 0 0 / 1\"]\n*\n\n[Position \" / / a5 i2 / 0 0 / 1\"]\n*\n";

#[test]
fn the_score_and_elo_have_an_interval() {
    let text = output(&words("match easy hard --openings - --games 3"), DECIDED);
    assert_eq!(
        text,
        "easy against hard, 3 games: 1 won, 0 drawn, 2 lost\n\
         score 33.3% (6.1 to 79.2, at 95%), where 50.0% is a fair share\n\
         Elo -120 (-473 to +233)\n"
    );
    let drawn = report(&words("easy easy --players 4 --games 8 --max-plies 1"));
    assert_eq!((counts(&drawn), &drawn["score"], &drawn["elo"]), ([8, 0, 8, 0], &json!(0.25), &json!(0.0)));
    assert!(output(&words("match easy easy --players 3 --games 3 --max-plies 1"), "").contains("Elo +0 "));
}

#[test]
fn sprt_stops_the_match_either_way() {
    for (players, accepted) in [("hard beginner", "H1"), ("beginner hard", "H0")] {
        let report = report(&words(&format!("{players} --sprt -50,50 --threads 2")));
        assert!(report["sprt"]["accepted"] == accepted && counts(&report)[0] < 40, "{report}");
    }
    assert_eq!(report(&words("easy easy --sprt 0,5 --games 4"))["sprt"]["accepted"], Value::Null);
}

#[test]
fn a_game_with_no_balanced_opening_is_still_played() {
    assert_eq!(counts(&report(&words("master:1ms hard --size 3x3 --walls 0 --games 20"))), [20, 10, 0, 10]);
}

#[test]
fn a_qtp_program_plays_on_any_square_board() {
    let engine = format!("qtp:'{}' qtp --nodes 500", env!("CARGO_BIN_EXE_quoridor"));
    for rules in ["--first north", "--size 11x11 --walls 4"] {
        let report = report(&[&[&engine[..], "beginner", "--games", "2"], &words(rules)[..]].concat());
        assert_eq!((counts(&report), &report["forfeits"]), ([2, 2, 0, 0], &json!([])));
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_fails_loses_that_game_and_the_match_goes_on() {
    for (at_genmove, ending, reason) in [
        ("echo = Resign", "resignation", "resigned"),
        ("exit 3", "disconnection", "exited at `genmove"),
        ("read never", "time", "did not answer `genmove"),
        ("echo = a1 horizontal", "walkover", "answered `a1 horizontal`, which is no move"),
        ("echo = p16", "walkover", "played p16, which is illegal"),
        ("echo \"? no idea\"", "walkover", "refused `genmove"),
    ] {
        let engine = format!(
            "qtp:sh -c 'while read verb rest; do case $verb in genmove) {at_genmove};; *) echo =;; esac; done'"
        );
        let timeout = if ending == "time" { "0.5" } else { "60" };
        let (report, games) =
            with_games("fails", &["easy", &engine, "--games=2", "--threads=2", "--timeout", timeout]);
        assert_eq!((counts(&report), &report["elo"]), ([2, 2, 0, 0], &Value::Null));
        assert_eq!(
            games.iter().map(Record::winner).collect::<Vec<_>>(),
            [Some(Player::South), Some(Player::North)]
        );
        let forfeit = &report["forfeits"][1];
        assert_eq!(
            [&forfeit["game"], &forfeit["by"], &forfeit["ending"]],
            [&json!(2), &json!("b"), &json!(ending)]
        );
        assert!(ending == "time" || forfeit["reason"].as_str().unwrap().starts_with(reason), "{forfeit}");
        assert_eq!(games[1].ending().unwrap().name(), ending);
    }
}

#[test]
fn it_says_why_it_cannot_begin() {
    for (args, openings, cause) in [
        ("best easy", "", "a level is beginner"),
        ("easy:fast easy", "", "master:50ms"),
        ("qtp: easy", "", "needs a command"),
        ("qtp:./no-such-engine easy", "", "`./no-such-engine` cannot be started"),
        ("easy qtp:engine --players 3", "", "only for two players"),
        ("easy qtp:engine --openings -", DECIDED, "cannot set up a position"),
        ("easy easy --games 0", "", "--games"),
        ("easy easy --sprt 5,0", "", "the lower first"),
        ("easy easy --timeout nan", "", "a number of seconds"),
        ("easy easy --openings -", "", "no game in it"),
        ("easy easy --openings -", "e2 e8\ne2 e5\n", "stdin:2:4: game 2 is refused"),
        ("easy easy --openings - --size 3x3", "b2 b1\n", "game 1 is over"),
        ("easy easy --save src", "", "src: "),
        ("easy easy --save -", "", "--save needs a file"),
    ] {
        let (status, output, complaints) = run(&[&["match"], &words(args)[..]].concat(), openings);
        assert_eq!((status, output.as_str()), (2, ""), "{args}");
        assert!(complaints.contains(cause), "{complaints}");
    }
}
