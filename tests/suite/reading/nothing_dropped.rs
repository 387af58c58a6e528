//! What could change a verdict counts, or gets a message that names it.

use quoridor::Player::{self, North, South};
use quoridor::notation::{RecordErrorKind, RecordReader, limits};
use quoridor::variant::Record;

use super::assert_reads;
use crate::helpers::read_games;

const PLAIN: RecordReader = RecordReader::new();
const NORTH_WINS: &str = "e2 e8 e3 e7 e4 e6 e5 e4 e6 e3 e7 e2 e8 e1";

fn messages(text: &str) -> String {
    let of_game = |reading: quoridor::notation::Reading| {
        let warnings = reading.warnings().iter().map(|warning| warning.message());
        Vec::from_iter(warnings.chain(reading.record().err().map(|error| error.message())))
    };
    Vec::from_iter(PLAIN.readings(text).flat_map(of_game)).join("\n")
}

#[test]
fn a_winner_counts_or_is_warned_of_as_a_tag_a_column_or_a_field() {
    type Outcome = Result<(Option<Player>, bool), &'static str>;
    let cases: [(&str, &str, Outcome); 13] = [
        ("SOUTH", "e2", Ok((Some(South), false))),
        ("Bo", "e2", Ok((Some(North), false))),
        ("none", "e2", Ok((None, false))),
        ("1", "e2", Ok((None, true))),
        ("Cy", "e2", Ok((None, true))),
        ("north", NORTH_WINS, Ok((Some(North), false))),
        ("2", NORTH_WINS, Ok((Some(North), false))),
        ("1", NORTH_WINS, Ok((Some(North), true))),
        ("Cy", NORTH_WINS, Ok((Some(North), true))),
        ("red", NORTH_WINS, Ok((Some(North), true))),
        ("draw", NORTH_WINS, Ok((Some(North), true))),
        ("south", NORTH_WINS, Err("wrong_result")),
        ("Ann", NORTH_WINS, Err("wrong_result")),
    ];
    for (name, (value, moves, expected)) in
        ["Winner", "winners", "won_by"].iter().flat_map(|name| cases.map(|case| (name, case)))
    {
        for text in [
            format!("[South \"Ann\"]\n[North \"Bo\"]\n[p1 \"Cy\"]\n[{name} \"{value}\"]\n{moves}"),
            format!("[South \"Ann\"]\n[North \"Bo\"]\n[p1 \"Cy\"]\n{moves}\n[{name} \"{value}\"]\n\nd1"),
            format!("p1,{name},south,north,moves\nCy,{value},Ann,Bo,{moves}"),
            format!(r#"{{"moves":"{moves}","{name}":"{value}","south_name":"Ann","north":"Bo","p1":"Cy"}}"#),
        ] {
            let reading = PLAIN.readings(&text).next().unwrap();
            let is_warned = !reading.warnings().is_empty();
            let found =
                reading.record().map(|record| (record.winner(), is_warned)).map_err(|error| error.code());
            assert_eq!(found, expected, "{text}");
            assert!(messages(&text).is_empty() || messages(&text).contains(name), "{text}");
        }
    }
}

#[test]
fn a_written_record_keeps_its_result_whatever_its_winner_tag_says() {
    let mut record: Record = NORTH_WINS.parse().unwrap();
    record.add_tag("Winner", "south").unwrap();
    assert!(messages(&record.to_string()).starts_with("`[Winner \"south\"]`"));
    assert_eq!(record.to_string().parse(), Ok(record));
}

#[test]
fn an_opening_that_the_moves_do_not_repeat_is_warned_of() {
    for (opening, is_warned) in
        [("a1h c7v", true), ("e2 e8 e3 e7", true), ("1. E2, e8", false), ("Shiller", false)]
    {
        for text in [
            format!("[opening \"{opening}\"]\ne2 e8 e3"),
            format!("opening;moves\n{opening};e2 e8 e3"),
            format!(r#"{{"opening":["{opening}"],"moves":"e2 e8 e3"}}"#),
        ] {
            assert_eq!(messages(&text).contains("opening"), is_warned, "{text}");
        }
    }
}

#[test]
fn a_result_in_words_is_read_in_any_case_or_warned_of() {
    for words in ["North Gives Up", "NORTH GAVE UP", "North ran out of time", "north Timed Out."] {
        for between in [" ", "\n"] {
            assert_eq!(
                format!("e2{between}{words}").parse::<Record>().unwrap().winner(),
                Some(South),
                "{words}"
            );
        }
    }
    for words in ["Ann Gives Up", "Black ran out of time", "North quit", "North lost the connection"] {
        assert!(messages(&format!("e2\n{words}")).contains("no result"), "{words}");
    }
}

#[test]
fn slashes_part_moves() {
    for text in
        ["e2/e8/e3h", "e2 / e8 / e3h /", "1. e2/e8 2. e3h 1/2-1/2", "1.e2 e8/2.e3h", "1. e2/e8\n2. e3h"]
    {
        assert_eq!(read_games(PLAIN, text), ["e2 e8 e3h"], "{text}");
    }
    assert_reads(
        PLAIN,
        &[
            ("e2 // e8", &["not_a_move 1:4"]),
            ("[/]", &["not_a_move 1:2"]),
            ("/ / e2 e8 / 9 9 / 1", &["not_a_move 1:1"]),
        ],
    );
}

#[test]
fn a_wrappers_rules_count_wherever_they_are_and_whatever_stands_beside_them() {
    let many: String = (0..3000).map(|index| format!(r#""k{index}":1,"#)).collect();
    let long = format!(r#""note":"{}","#, "x".repeat(100_000));
    for (others, count) in [(&many, 1), (&long, 1), (&many, 300), (&long, 300)] {
        let games = format!(r#""games":[{}]"#, vec![r#"{"moves":"e3h"}"#; count].join(","));
        for text in [format!(r#"{{{others}"walls":0,{games}}}"#), format!(r#"{{{games},{others}"walls":0}}"#)]
        {
            let readings: Vec<_> = PLAIN.readings(&text).collect();
            assert!(
                readings.iter().map(|it| it.record().unwrap_err().code()).eq(vec!["no_walls_left"; count])
            );
            // With many games there is no room for all the text, and that is said.
            assert_eq!(readings[0].warnings().len(), usize::from(count > 1));
        }
    }
}

#[test]
fn a_game_overrides_a_wrappers_rule_only_with_a_rule() {
    let text = r#"{"players":4,"size":9,"games":[{"players":["A"],"board_size":5,"moves":"c2 b3"}]}"#;
    assert_eq!(read_games(PLAIN, text), ["c2 b3"]);
}

#[test]
fn a_stray_quote_costs_no_other_row() {
    let table = "id,note,moves,end\n1,a,e2,x\n2,\"b, c\",d1,y\n3,d,f1,z\n4,e,e2 e8,\"\"\n";
    let games = ["e2", "d1", "f1", "e2 e8"];
    for offset in 0..table.len() {
        let text = format!("{}\"{}", &table[..offset], &table[offset..]);
        let (read, spoilt) = (read_games(PLAIN, &text), table[..offset].matches('\n').count());
        let is_spoilt_header = spoilt == 0 && (9..13).contains(&offset);
        let is_right = |(row, game): (usize, &&str)| row + 1 == spoilt || read[row] == *game;
        assert!(
            if is_spoilt_header {
                read == ["no_moves 1:1 ply 1"]
            } else {
                read.len() == 4 && games.iter().enumerate().all(is_right)
            },
            "{text}: {read:?}"
        );
    }
    // Two of them make a valid cell.
    assert!(messages("id,moves,note\n1,e2,\"a\n2,e9,5\"\n").contains("stray quotes"));
}

#[test]
fn junk_among_json_games_costs_no_other_game() {
    for junk in
        ["null", "7", "true", "{}", "NaN", "{oops}", r#""text here""#, r#"{"moves":"f1","score":NaN}"#]
    {
        for between in [",", ",\n"] {
            let text =
                format!(r#"[{junk}{between}{{"moves":"e2"}}{between}{junk}{between}{{"moves":"d1"}}]"#);
            let (refused, read): (Vec<_>, Vec<_>) =
                read_games(PLAIN, &text).into_iter().partition(|it| it.contains("ply"));
            assert!(
                read == ["e2", "d1"] && refused.len() == if junk == "null" { 0 } else { 2 },
                "{text}: {read:?} {refused:?}"
            );
        }
    }
    for text in [r#"[null,["e2"],null,["d1"],null]"#, "[\n null,\n [\"e2\"],\n null,\n [\"d1\"],\n null\n]"] {
        assert_reads(PLAIN, &[(text, &["e2", "d1"])]);
    }
    assert_reads(
        PLAIN,
        &[(r#"["e2 e8",null,"d1 d9"]"#, &["e2 e8", "d1 d9"]), (r#"["e2",null,"e8"]"#, &["not_a_move 1:7"])],
    );
}

#[test]
fn a_message_names_the_field_or_the_rules_that_would_help() {
    for (text, part) in [
        (r#"{"p":"a1","history":["e2","e8"]}"#, "`history` looks"),
        (r#"{"games":[{"log":[{"move":"e2"}]}]}"#, "`log` looks"),
        (r#"{"moves":2,"history":"e2 e8"}"#, "`history` looks"),
        ("p1,p2,history\nann,bob,e2 e8", "`history` looks"),
        ("moves,history\n2,e2 e8", "`history` looks"),
        ("result,moves\nwhite,e2", "`result: white`"),
        ("wall_count,moves\n1.0,e2", "`wall_count: 1.0`"),
        ("c2 c4 b3h", "legal on 5x5)"),
        ("c2 c6 c3 c5", "legal on 5x7)"),
        ("e2 b5 e8 h5", "legal with 4 players)"),
        ("f2 b6 f10 j6", "legal on 11x11 with 4 players)"),
    ] {
        assert!(messages(text).contains(part), "{text}: {}", messages(text));
    }
}

#[test]
fn a_row_or_an_object_too_long_does_not_spoil_the_next() {
    let (lines, line) = (format!("{}\n", "x".repeat(1 << 16)).repeat(513), "x".repeat(limits::LINE_BYTES));
    let items = format!("\"{}\",", "x".repeat(1 << 16)).repeat(520);
    for (text, kind) in [
        (format!("note,moves\n\"{lines}\",e2\nb,d1"), RecordErrorKind::RowTooLong),
        (format!("note,moves\n{line},e2\nb,d1"), RecordErrorKind::LineTooLong),
        (format!(r#"[{{"moves":"e2","log":[{items}0]}},{{"moves":"d1"}}]"#), RecordErrorKind::ObjectTooLong),
    ] {
        let games =
            PLAIN.read(text.as_bytes()).map(|game| game.map(|it| it.moves().len()).map_err(|it| it.kind()));
        assert_eq!(Vec::from_iter(games), [Err(kind), Ok(1)]);
    }
}

/// Each of these would take hours if every fault were followed to the end of the file.
#[test]
fn many_open_quotes_or_brackets_take_linear_time() {
    for (start, line) in [("id,moves,x\n1,e2,\n", "a\",b,\"c\n"), ("{\"moves\":\"e2\"}\n", "{\"a\":[1,\n")] {
        assert_eq!(PLAIN.readings(format!("{start}{}", line.repeat(30_000))).count(), 30_001);
    }
}
