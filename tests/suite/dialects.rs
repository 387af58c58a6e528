//! The six dialects, and writing records.

use proptest::prelude::*;
use quoridor::notation::{Dialect, QfError, Record, RecordErrorKind, RecordReader, WriteError};
use quoridor::{Ending, Game, GameState, Player, Rules};

use crate::helpers::{mv, played, read_games, rules};
use crate::strategies::{script, seeded};
use crate::support::round_trips::*;

fn reader(dialect: Dialect) -> RecordReader {
    RecordReader::new().with_dialect(dialect)
}

fn first(dialect: Dialect, text: &str) -> Result<Record, RecordErrorKind> {
    reader(dialect).read(text.as_bytes()).next().unwrap().map_err(|error| error.kind())
}

/// A QF code from its bits.
fn qf(bits: &str) -> String {
    let bits = bits.replace(' ', "") + "00000";
    let digit = |six: &[u8]| usize::from_str_radix(str::from_utf8(six).unwrap(), 2).unwrap();
    let alphabet: Vec<char> = ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['+', '/']).collect();
    bits.as_bytes().chunks_exact(6).map(|six| alphabet[digit(six)]).collect()
}

#[test]
fn one_game_in_every_dialect() {
    let modern = "e2 d2h f2 e8 e7v e7";
    let spellings = [
        (Dialect::Glendenning, "e8 d7h f8 e2 e2v e3"),
        (Dialect::Prefix, "e2 hd2 f2 e8 ve7 e7"),
        (Dialect::Qf, "QGCLJPRA"),
    ];
    for (dialect, text) in spellings {
        assert_eq!(modern.parse::<Record>().unwrap().to_text(dialect).unwrap(), text);
    }
    for (dialect, text) in spellings.into_iter().chain([(Dialect::Lode, "N 2d Ee s8 e7 S")]) {
        assert_eq!(read_games(reader(dialect), text), [modern]);
        assert_eq!(text.parse::<Record>().unwrap_err().legal_in(), Some(dialect));
    }
    assert_eq!("e2 e7".parse::<Record>().unwrap_err().legal_in(), None);
}

#[test]
fn glendennings_rows_count_from_the_top_of_the_board_in_use() {
    let small = reader(Dialect::Glendenning).with_rules(rules("5x4", 2, 3));
    assert_eq!(read_games(small, "c3 a1h\nc5"), ["c2 a3h", "off_board 2:1 ply 1"]);
}

/// The first moves that OpenSpiel 2.0.2 allows, for four players on each even board.
#[test]
fn glendenning_follows_openspiel_where_west_and_east_start_elsewhere() {
    for (size, openspiel, modern) in [
        ("4x4", "c3 b3 c2 d2", "c2 b2 c3 d3"),
        ("6x6", "d5 b4 d2 e4", "d2 b3 d5 e3"),
        ("8x8", "e7 b5 e2 g5", "e2 b4 e7 g4"),
    ] {
        let reader = reader(Dialect::Glendenning).with_rules(rules(size, 4, 5));
        assert_eq!(read_games(reader, openspiel), [modern]);
        records_survive_writing(&reader.read(openspiel.as_bytes()).collect::<Result<Vec<_>, _>>().unwrap());
    }
    let usual = first(Dialect::Glendenning, "[Size \"6x6\"] [Players \"4\"] d5 b3").unwrap();
    assert_eq!((usual.start(), usual.moves()[1]), (&GameState::new(usual.rules()), mv("b4")));
}

#[test]
fn northwest_names_a_wall_one_rank_higher() {
    let (modern, northwest) = ("e2 a1h h8v", "e2 a2h h9v");
    assert_eq!(modern.parse::<Record>().unwrap().to_text(Dialect::Northwest).unwrap(), northwest);
    assert_eq!(
        read_games(reader(Dialect::Northwest), format!("{northwest}\na1h")),
        [modern, "off_board 2:1 ply 1"]
    );
    assert_eq!(northwest.parse::<Record>().unwrap_err().legal_in(), Some(Dialect::Northwest));
}

#[test]
fn comments_keep_their_order_however_they_are_added() {
    let record = |comments: &[(usize, &str)]| {
        let mut record = Record::new(&played(Rules::STANDARD, "e2 e8"));
        comments.iter().for_each(|&(plies, text)| record.add_comment(plies, text).unwrap());
        record
    };
    let shuffled = record(&[(2, "d"), (1, "b"), (0, "a"), (1, "c")]);
    assert_eq!(shuffled.to_string(), "{a} e2 {b} {c} e8 {d}");
    assert_eq!(shuffled, record(&[(0, "a"), (1, "b"), (1, "c"), (2, "d")]));
}

#[test]
fn the_prefix_h_is_told_from_the_file_h() {
    let read = |name| Dialect::Prefix.read_move(name, &GameState::default()).ok();
    assert_eq!(
        ["h3", "hh3", "VH3", "h3h", ""].map(read),
        [Some(mv("h3")), Some(mv("h3h")), Some(mv("h3v")), None, None]
    );
}

#[test]
fn lodes_pawn_moves_are_read_from_the_position() {
    let state: GameState = " / / e4 e5 / 1 1 / 1".parse().unwrap();
    let cases = [
        ("n", "e6"),
        ("NN", "e6"),
        ("NN45", "e6"),
        ("NE4e", "f5"),
        ("nwd4", "d5"),
        ("Ee", "f4"),
        ("EE", "f4"),
        ("S3", "e3"),
        ("Wd", "d4"),
        ("e3", "e3v"),
        ("3E", "e3h"),
    ];
    for (name, expected) in cases {
        assert_eq!(Dialect::Lode.read_move(name, &state), Ok(mv(expected)), "{name}");
    }
    assert_eq!(Dialect::Lode.read_move("S4", &state), Err(RecordErrorKind::WrongLines));
    for name in ["NS", "NNN", "q", "e3h", ""] {
        assert_eq!(
            Dialect::Lode.read_move(name, &state),
            Err(RecordErrorKind::NotAMove(Dialect::Lode)),
            "{name}"
        );
    }
}

#[test]
fn a_line_of_lodes_moves_is_no_title_though_it_has_no_digit() {
    let reader = reader(Dialect::Lode).with_rules(rules("3x3", 4, 0).with_first(Player::West).unwrap());
    assert_eq!(read_games(reader, "Ea Wa WWab"), ["b2 a3 a2"]);
}

#[test]
fn lodes_x_resigns_for_the_player_to_move() {
    let record = first(Dialect::Lode, "n s n x").unwrap();
    assert_eq!((record.winner(), record.ending()), (Some(Player::South), Some(Ending::Resignation)));
    assert_eq!(first(Dialect::Lode, "n X s"), Err(RecordErrorKind::AfterResult));
    assert_eq!(first(Dialect::Lode, "n X 0-1"), Err(RecordErrorKind::WrongResult));
}

#[test]
fn a_qf_position_is_read_alone_or_with_a_game() {
    // South e2, North e9; South has placed a1h and North b2v; South moved last, that wall; ply 4.
    let position = "0001101 1001100 0001 000000 0000 0000 0001 001001 0 1 000000 0000000100";
    let alone = first(Dialect::Qf, &qf(&format!("10 {position}"))).unwrap();
    assert_eq!((alone.state().to_string().as_str(), alone.moves().len()), ("a1 / b2 / e2 e9 / 9 9 / 2", 0));

    let from_it = first(Dialect::Qf, &qf(&format!("11 {position} 0000000001 0100"))).unwrap();
    assert_eq!((from_it.start(), from_it.moves()), (alone.state(), &[mv("e8")][..]));
    let through_it =
        first(Dialect::Qf, &qf(&format!("11 {position} 0000000101 0000 11001001 10000000 0100 0000")));
    assert_eq!(through_it.unwrap().to_string(), "e2 b2v a1h e8 e3");
}

#[test]
fn a_bad_qf_code_says_what_is_wrong() {
    let eleven_walls = qf(&format!("10 0000100 1001100 1011 {}", "000000".repeat(11)));
    let cases = [
        ("QG(L", QfError::Alphabet),
        ("AA", QfError::Empty),
        ("QGCLJ", QfError::CutShort),
        ("QGCLJPRAB", QfError::Trailing),
        (&eleven_walls, QfError::TooManyWalls),
    ];
    for (code, expected) in cases {
        assert_eq!(first(Dialect::Qf, code), Err(RecordErrorKind::Qf(expected)), "{code}");
    }
    assert_eq!(read_games(reader(Dialect::Qf), qf("01 0000000010 0000 0000")), ["off_board 1:1 ply 2"]);
    assert_eq!(
        read_games(reader(Dialect::Qf), "Openings\nboard?qf=QGCLJPRA==\nQGCLJPRA"),
        ["e2 d2h f2 e8 e7v e7"; 2]
    );
}

#[test]
fn what_cannot_be_written_is_refused() {
    let write = |game: &Game, dialect| Record::new(game).to_text(dialect).map(drop);
    assert_eq!(write(&Game::default(), Dialect::Lode), Err(WriteError::ReadOnly(Dialect::Lode)));
    assert_eq!(write(&Game::new(Rules::FOUR_PLAYERS), Dialect::Qf), Err(WriteError::NotForQf));
    let mut long = played(Rules::STANDARD, &"e2 e8 e1 e9 ".repeat(256));
    assert_eq!(write(&long, Dialect::Qf), Err(WriteError::NotForQf));
    long.undo();
    records_survive_writing(&[Record::new(&long)]);
    assert_eq!(write(&long, Dialect::Qf), Ok(()));
}

#[test]
fn a_record_refuses_tags_and_results_that_would_not_read_back() {
    let mut record = Record::new(&played(Rules::STANDARD, "e2"));
    let before = record.clone();
    for name in ["", "two words", "1st", "size", "Result", "a]"] {
        assert_eq!(record.add_tag(name, "x"), Err(RecordErrorKind::TagName), "{name}");
    }
    for (winner, ending) in [
        (Some(Player::West), None),
        (Some(Player::South), Some(Ending::Goal)),
        (Some(Player::South), Some(Ending::Aborted)),
    ] {
        assert_eq!(record.set_result(winner, ending), Err(RecordErrorKind::WrongResult));
    }
    assert_eq!(record, before);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_game_with_any_text_is_read_back_the_same(
        script in script(),
        name in "[A-Zé][a-z0-9_]{0,2}|FEN|code|b",
        text in r#"([\\"“”{}\[\]#\n\r\t\x00\u{feff}\u{2028} nu]|e2|1-0|"k":|'k':1|moves:|\\rtf|\PC)*"#,
        ply in 0..40_usize,
    ) {
        let game = game(&script);
        let [mut commented, mut tagged] = [(); 2].map(|()| Record::new(&game));
        commented.add_comment(ply, &text).unwrap();
        commented.add_comment(0, &text).unwrap();
        tagged.add_tag(&name, &text).unwrap();
        let _ = tagged.set_result(Some(game.state().turn()), Some(Ending::Time));
        let midway = Game::from_position(game.rules(), *game.state()).unwrap();
        records_survive_writing(&[commented.clone(), tagged, Record::new(&game), Record::new(&midway), commented]);
        lode_is_read(&game, ply % 2 == 0);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_jumble_of_tokens_is_read_safely(
        text in r#"(e2|e8|d1|N|a1h|1\.|2\.|1b\.|pass|X|\*|1-0|\[|\]|\[Size "5x5"\]|\[A "b"\]|\{|\}|"|Title|North resigns|Game 1:|\(|\)|---|> |\* |\[Result "1-0"\]|id,moves\n|\{"moves":|QAQAEA|[ ,\n\n\r#\\é])*"#,
        dialect in proptest::sample::select(Dialect::ALL),
    ) {
        any_text_is_read_safely(text.as_bytes(), dialect, 3);
    }
}
