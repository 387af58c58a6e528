//! Input at and past the reader's limits, and streams that fail or never end.

use std::io::{self, BufReader, Read};

use quoridor::Game;
use quoridor::notation::{Record, RecordErrorKind, RecordReader, limits};

fn kinds(text: &str) -> Vec<Result<usize, RecordErrorKind>> {
    RecordReader::new()
        .read(text.as_bytes())
        .map(|game| game.map(|record| record.moves().len()).map_err(|error| error.kind()))
        .collect()
}

#[test]
fn a_long_word_is_refused() {
    let word = |length| kinds(&format!("e2 e8{}\nd1", "!".repeat(length - 2)));
    assert_eq!(word(limits::TOKEN_BYTES), [Ok(2), Ok(1)]);
    assert_eq!(word(limits::TOKEN_BYTES + 1), [Err(RecordErrorKind::TokenTooLong), Ok(1)]);
    assert_eq!(
        kinds(&("x".repeat(limits::TOKEN_BYTES + 1) + "\nd1")),
        [Err(RecordErrorKind::TokenTooLong), Ok(1)]
    );
}

#[test]
fn a_long_line_is_refused_and_the_next_keeps_its_number() {
    let text = |length| format!("e2{}\r\nd1 d1", " ".repeat(length - 2));
    assert_eq!(kinds(&text(limits::LINE_BYTES))[0], Ok(1));
    let text = text(limits::LINE_BYTES + 9000);
    let errors: Vec<_> =
        RecordReader::new().read_from(BufReader::new(text.as_bytes())).filter_map(Result::err).collect();
    assert_eq!((errors[0].kind(), errors[1].line(), errors.len()), (RecordErrorKind::LineTooLong, 2, 2));
}

#[test]
fn a_line_that_never_ends_is_refused_all_the_same() {
    let first = RecordReader::new().read_from(BufReader::new(io::repeat(b'e'))).next();
    assert_eq!(first.unwrap().unwrap_err().kind(), RecordErrorKind::LineTooLong);
}

#[test]
fn a_long_game_is_refused() {
    let longest = "e2 e8 e1 e9 ".repeat(limits::GAME_PLIES / 4);
    assert_eq!(
        kinds(&format!("{longest}\n{longest}e2\nd1")),
        [Ok(limits::GAME_PLIES), Err(RecordErrorKind::TooManyPlies), Ok(1)]
    );
}

#[test]
fn too_much_text_is_refused_in_the_game_that_has_it() {
    for comments in ["{}\n".repeat(limits::GAME_TEXT_BYTES + 9), "[A \"\"]\n".repeat(limits::GAME_TEXT_BYTES)]
    {
        assert_eq!(
            kinds(&format!("d1\n{comments}e2 e8 *\nd1")),
            [Ok(1), Err(RecordErrorKind::TooMuchText), Ok(1)]
        );
    }
    let mut record = Record::new(&Game::default());
    record.add_comment(0, &"\x01".repeat(limits::GAME_TEXT_BYTES - 1)).unwrap();
    assert_eq!(record.add_comment(0, ""), Err(RecordErrorKind::TooMuchText));
    assert_eq!(record.to_string().parse(), Ok(record));
}

/// Each of these would take hours if some step went back over the input.
#[test]
fn many_faults_take_linear_time() {
    for (fault, separator) in [("e2 {", "\n"), ("[\"e9\"]", ","), ("1. e2\ne8 e3 e7", "\n")] {
        assert!(
            kinds(&[fault; 100_000].join(separator)).iter().filter(|game| game.is_err()).count() >= 100_000
        );
    }
}

/// So would these.
#[test]
fn text_that_is_held_back_or_searched_takes_linear_time() {
    for (line, games) in
        [("e2 \\{\n", 100_000), ("e2 (\n", 100_000), ("{a}\n\n", 0), ("Title\n\n", 0), ("1-0\n\n", 99_999)]
    {
        assert_eq!(kinds(&format!("d1\n{}", line.repeat(100_000))).len(), games + 1, "{line}");
    }
}

#[test]
fn comments_are_added_in_any_order_in_linear_time() {
    let mut record: Record = "e2 e8 e1 e9 ".repeat(125_000).parse().unwrap();
    (0..500_000).rev().for_each(|plies| record.add_comment(plies, "").unwrap());
    assert!(record.comments().map(|(plies, _)| plies).eq(0..500_000));
}

#[test]
fn a_file_that_never_ends_gives_its_games_as_they_come() {
    struct Cycle(std::iter::Cycle<std::str::Bytes<'static>>);
    impl Read for Cycle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            buffer.fill_with(|| self.0.next().unwrap());
            Ok(buffer.len())
        }
    }
    let forms = [
        ("", "e2 e8\n"),
        ("[", r#"["e2","e8"],"#),
        ("[", r#""e2 e8","#),
        ("id,moves\n", "1,e2 e8\n"),
        ("[", r#"{"moves":["e2","e8"]},"#),
    ];
    for (start, game) in &forms[..if cfg!(feature = "containers") { 5 } else { 3 }] {
        let input = BufReader::new(start.as_bytes().chain(Cycle(game.bytes().cycle())));
        let plies = RecordReader::new().read_from(input).take(30_000).map(|game| game.unwrap().moves().len());
        assert!(plies.eq([2; 30_000]), "{game}");
    }
}

#[test]
fn a_stream_that_fails_ends_with_that_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    for text in ["e2\n", "e2\n[Event \"x\"]\ne9\n", "e2\n1. e2 {a\n", "e2\n1. e2 (a\n", "e2\nNote\n"] {
        let games: Vec<_> =
            RecordReader::new().read_from(BufReader::new(text.as_bytes().chain(Broken))).collect();
        assert!(games[0].is_ok());
        assert_eq!(
            games.last().unwrap().as_ref().unwrap_err().kind(),
            RecordErrorKind::Io(io::ErrorKind::TimedOut),
            "{text}"
        );
    }
}
