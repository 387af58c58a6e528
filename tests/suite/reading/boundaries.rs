//! Which game a line belongs to, and what may stand among the moves.

use quoridor::notation::{Dialect, Layout, RecordReader};

use super::assert_reads;

const PLAIN: RecordReader = RecordReader::new();

#[test]
fn a_result_belongs_to_the_game_that_it_touches() {
    let (won, lost) = (r#"[Result "1-0"] e2 1-0"#, r#"[Result "0-1"] d1 0-1"#);
    assert_reads(
        PLAIN,
        &[
            ("e2\n1-0\nd1", &[won, "d1"]),
            ("e2\n\n1-0\n\nd1", &[won, "d1"]),
            ("e2\n\n0-1\nd1", &["e2", lost]),
            ("1-0\ne2\n0-1\nd1", &[won, lost]),
            ("1-0 e2\n0-1 d1", &[won, lost]),
            ("e2 1-0\n1-0\n\nd1", &[won, "d1"]),
            ("e2\n[Result \"1-0\"]", &[won]),
            ("e2\n[Result \"1-0\"]\n\nd1\n[Result \"0-1\"]\n", &[won, lost]),
            ("e2 [Result \"1-0\"]\nd1 [Result \"0-1\"]", &[won, lost]),
            ("e2\n[Result \"0-1\"]\nd1", &["e2", lost]),
            ("[Result \"1-0\"]\n\ne2\n[Result \"0-1\"]\n\nd1", &[won, lost]),
            ("[Result \"1-0\"]\ne2\n\n1-0\nd1", &[won, "d1"]),
            ("[A \"b\"]\n1-0\ne2", &[r#"[Result "1-0"] [A "b"] e2 1-0"#]),
            ("[Result \"1-0\"]\n1-0\ne2", &[r#"[Result "1-0"] 1-0"#, "e2"]),
            ("e2\nGame 2\n0-1\nd1", &["e2", r#"[Result "0-1"] {Game 2} d1 0-1"#]),
        ],
    );
}

#[test]
fn a_result_may_be_in_words() {
    let resigned = r#"[Result "1-0"] [Ending "resignation"] e2"#;
    assert_reads(
        PLAIN,
        &[
            ("e2\nNorth resigns\nd1", &[&format!("{resigned} {{North resigns}} 1-0"), "d1"]),
            ("e2 North resigns.\nd1", &[&format!("{resigned} {{North resigns.}} 1-0"), "d1"]),
            ("e2\nNorth gave up", &[&format!("{resigned} {{North gave up}} 1-0")]),
            ("1. e2 resigns", &[&format!("{resigned} {{resigns}} 1-0")]),
            ("e2 1-0 (resigned)", &[&format!("{resigned} {{(resigned)}} 1-0")]),
            ("e2\nnorth wins on time", &[r#"[Result "0-1"] [Ending "time"] e2 {north wins on time} 0-1"#]),
            ("Winner: South\ne2", &[r#"[Result "1-0"] {Winner: South} e2 1-0"#]),
            ("e2\nResult: 0-1", &[r#"[Result "0-1"] e2 {Result: 0-1} 0-1"#]),
            ("e2 1-0\nSouth resigns", &["wrong_result 2:1"]),
            ("e2\nWest resigns", &["wrong_result 2:1"]),
            (
                "[Players \"4\"]\ne2\nWest resigns",
                &[r#"[Players "4"] [Result "*"] [Ending "resignation"] e2 {West resigns} *"#],
            ),
            ("1. e2 e8\nNorth wins the centre\n2. e3", &["e2 e8 {North wins the centre} e3"]),
        ],
    );
}

#[test]
fn prose_belongs_to_the_moves_that_it_touches_and_splits_no_game() {
    assert_reads(
        PLAIN,
        &[
            ("e2\nWell played\n\nd1", &["e2 {Well played}", "d1"]),
            ("e2\n{good}\n\nd1", &["e2 {good}", "d1"]),
            ("e2\nThe next one\nd1", &["e2", "{The next one} d1"]),
            ("e2\n\nAny thoughts?", &["e2 {Any thoughts?}"]),
            ("e2 e8\nSouth thinks\ne3 e7", &["e2 e8 {South thinks} e3 e7"]),
            ("1. e2 e8\n\nSo far so good.\n\n2. e3", &["e2 e8 {So far so good.} e3"]),
            ("1. e2 e8\nHere e3h was better.\n2. e3", &["e2 e8 {Here e3h was better.} e3"]),
            ("1. e2\nAnother game\nd1", &["e2", "{Another game} d1"]),
            ("1. e2\nGame 2\ne3h", &["e2", "{Game 2} e3h"]),
            ("[A \"b\"]\ne2\nNorth thinks\ne3h", &[r#"[Result "*"] [A "b"] e2 {North thinks} e3h *"#]),
            ("e2\n\nGame 2", &["e2", "not_a_move 3:1"]),
            ("1. e2\nBetter: d2h", &["e2", "not_a_move 2:1"]),
            ("[\n\"e2\",\n\"oops\",\n\"e8\"\n]", &["not_a_move 3:2"]),
        ],
    );
}

#[test]
fn a_ruled_line_parts_games_but_not_rounds() {
    assert_reads(
        PLAIN,
        &[
            ("1. e2\n=====\nd2h", &["e2", "d2h"]),
            ("```\n1. e2 e8\n```\n```\nd2h\n```", &["e2 e8", "d2h"]),
            ("[code]1. e2 e8[/code]\n[code]d2h[/code]", &["e2 e8", "d2h"]),
            ("1. e2 e8\n# adjourned 2026-03-14\nd2h", &["e2 e8 d2h"]),
            ("1. e2 e8\n# Game 2\nd2h", &["e2 e8", "d2h"]),
            ("[A \"b\"]\ne2\n***\nd2h", &[r#"[Result "*"] [A "b"] e2 *"#, "d2h"]),
            ("1. e2 e8\n+---+\n2. e3", &["e2 e8 e3"]),
        ],
    );
}

#[test]
fn forum_and_chat_text_is_read() {
    assert_reads(
        PLAIN,
        &[
            (
                "Game 1: e2 e8\nGame 2 - 1. d1\n**Game 3:** f1",
                &["{Game 1} e2 e8", "{Game 2 -} d1", "{Game 3} f1"],
            ),
            ("[9:41] ann: e2 e8\n[9:42] bob: d1", &["{ann} e2 e8", "{bob} d1"]),
            (">> 1. e2 e8\n>\n> > 2. e3", &["e2 e8 e3"]),
            ("* e2 e8\n• d1\n+ `f1 f9`\n- **1. e2**", &["e2 e8", "d1", "f1 f9", "e2"]),
            ("[quote=ann][b]1. e2[/b] e8[/quote]", &["e2 e8"]),
            ("1. e2\n2. e8\n3. e3h\n1. d1", &["e2 e8 e3h", "d1"]),
            ("1. e2 2. e8 4. e3", &["wrong_move_number 1:13"]),
            ("1. e2 2. e3h e6h 3. e8", &["wrong_move_number 1:14"]),
            ("e2 -west", &["not_playing 1:4"]),
            ("-e2", &["not_a_move 1:1"]),
        ],
    );
}

#[test]
fn the_habits_of_pgn_are_read() {
    let start = " / / e2 e8 / 10 10 / 1";
    let opening = " / / e1 e9 / 10 10 / 1";
    assert_reads(
        PLAIN,
        &[
            ("e2$1 $14 e8", &["e2 e8"]),
            ("1. e2 (1. d1 {:)} (1. f1)\nd9) 1... e8(3s)", &[r"e2 {(1. d1 \{:)\} (1. f1)\nd9)} e8 {(3s)}"]),
            ("1. e2\n(1. d1 d9)\ne8", &["e2 {(1. d1 d9)} e8"]),
            ("e2 (d1\n\nd1", &["unclosed 1:4", "d1"]),
            ("('e2', 'e8')", &["not_a_move 1:1"]),
            (
                &format!("[SetUp \"1\"]\n[fen \"{start}\"]\n7. e3"),
                &[&format!(r#"[Position "{start}"] [Result "*"] [SetUp "1"] e3 *"#)],
            ),
            // A record may keep any text under that name, such as its last position.
            (
                &format!("[FEN \"{start}\"]\ne2 e8"),
                &[&format!(
                    r#"[Position "{opening}"] [Result "*"] [FEN "{start}"] e2 e8 * <ignored_rule 1:1>"#
                )],
            ),
        ],
    );
}

#[test]
fn the_strings_of_an_array_are_moves_rounds_or_games() {
    assert_reads(
        PLAIN,
        &[
            (r#"["e2 e8 e3", "d1 d9", "f1"]"#, &["e2 e8 e3", "d1 d9", "f1"]),
            ("[\n \"1. e2 e8\",\n \"1. d1\"\n]", &["e2 e8", "d1"]),
            (r#"["e2 e8", "e3h e6h"]"#, &["e2 e8", "e3h e6h <unclear_layout 1:12>"]),
            (r#"["e2 e8", "e3 e7", "e3h e6h"]"#, &["e2 e8 e3 e7 e3h e6h"]),
            ("[1-0]\ne2", &[r#"[Result "1-0"] 1-0"#, "e2"]),
            (r#"["e2", "e3h"]"#, &["e2 e3h"]),
            (r#"["e2 e8", "d1""#, &["e2 e8", "unclosed 1:1"]),
        ],
    );
}

#[test]
fn columns_of_moves_are_one_game() {
    assert_reads(
        PLAIN,
        &[
            ("e2\te8\ne3\te7\ne3h\te6h\ne2", &["e2 e8 e3 e7 e3h e6h e2"]),
            ("e2\te8\nd1\td9", &["e2 e8", "d1 d9"]),
        ],
    );
    assert_reads(
        PLAIN.with_dialect(Dialect::Lode),
        &[("N\tS\nN\tS\nE\n\nW\tE", &["e2 e8 e3 e7 f3", "d1 f9"])],
    );
}

#[test]
fn a_layout_settles_what_a_line_break_means() {
    assert_reads(
        PLAIN.with_layout(Layout::Paragraphs),
        &[
            (
                "e2 e8\ne3h\ne7\n\nd1\n---\nf1\n1-0\ne2",
                &["e2 e8 e3h e7", "d1", r#"[Result "1-0"] f1 1-0"#, "e2"],
            ),
            (r#"["e2 e8", "e3h e6h"]"#, &["e2 e8 e3h e6h"]),
        ],
    );
    assert_reads(
        PLAIN.with_layout(Layout::Lines),
        &[("e2 e8\ne3h\n1. e2 e8\n2. e3\nd2h", &["e2 e8", "e3h", "e2 e8 e3", "d2h"])],
    );
}
