//! Position strings and setups.

use quoridor::{
    GameState, IllegalMove, Move, ParsePositionErrorKind, Player, Rules, Setup, SetupError, Square, Wall,
};

use crate::helpers::{after, rules};

#[test]
fn a_state_is_small_and_can_go_anywhere() {
    fn size<T: Copy + Send + Sync + 'static>() -> usize {
        size_of::<T>()
    }
    assert!(size::<GameState>() <= 128 && size::<quoridor::PathCache>() <= 256);
    assert!(size::<quoridor::variant::Position>() <= 512);
    assert_eq!(size::<Move>(), 2);
}

#[test]
fn the_published_form_is_read_and_written() {
    let state = after(GameState::default(), "e2 e8 e3 e7 e4 e6 a8v e7h f4h d4h a2v");
    assert_eq!(state.to_string(), "d4f4e7 / a2a8 / e4 e6 / 7 8 / 2");
    assert_eq!("d4f4e7 / a2a8 / e4 e6 / 7 8 / 2".parse(), Ok(state));
}

#[test]
fn a_position_is_read_as_people_type_it() {
    let clean: GameState = "d4f4e7 / a2a8 / e4 e6 / 7 8 / 2".parse().unwrap();
    for text in [
        "D4F4E7/A2A8/E4 E6/7 8/2",
        "d4h f4He7h / a2v,a8v / e4 e6 / 7 8 / 2",
        "\u{feff}e7 d4, f4 /\ta8a2 / e4e6 / 7,8 / 2\r\n",
        "d4f4e7\u{a0}/ a2a8 / e4\u{a0}e6 / 7 8 / 2 / 9x9",
    ] {
        assert_eq!(text.parse(), Ok(clean), "{text}");
    }
}

#[test]
fn a_bad_position_names_the_cause_and_the_place() {
    let cases = [
        ("", "a position is: horizontal", 1),
        (" / / e1 e9 / 10 10", "a position is: horizontal", 19),
        (" / / e1 e9 / 10 10 / 1 / 9x9 / 3", "a position is: horizontal", 32),
        ("d4é / / e1 e9 / 10 10 / 1", "expected a square", 3),
        ("\u{a0}/ / e1 e / 10 10 / 1", "expected a square", 9),
        (" / / e1 j9 / 10 10 / 1", "North's pawn on j9 is off the board", 9),
        (" / / e1 e9 / 10 10 / 1 / 5x5", "North's pawn on e9 is off the board", 9),
        (" / / e5 e5 / 10 10 / 1", "two pawns stand on e5", 9),
        (" / / e9 e1 / 10 10 / 1", "South and North cannot both have won", 6),
        ("i1 / / e1 e9 / 10 10 / 1", "the wall i1h cannot stand: it goes off the 9x9 board", 1),
        ("a1a1 / / e1 e9 / 10 10 / 1", "the wall a1h cannot stand: it overlaps the wall a1h", 3),
        ("a1b1 / / e1 e9 / 10 10 / 1", "the wall b1h cannot stand: it overlaps the wall a1h", 3),
        ("a1 / a1 / e1 e9 / 10 10 / 1", "the wall a1v cannot stand: it crosses the wall a1h", 6),
        ("e1 / d1f1 / e1 e9 / 9 9 / 1", "the wall f1v cannot stand: it would leave South with no path", 8),
        (" / / e1 e9 / 10 10 / 3", "the player to move is a number from 1 to 2", 22),
        (" / / e1 e9 / 10 10 / 0", "the player to move is a number from 1 to 2", 22),
        (" / / e1 e9 / 10 / 1", "there must be as many hands as pawns", 14),
        (" / / e1 e9 / 10 256 / 1", "a player has from 0 to 255 walls", 17),
        (" / / e1 e9 a5 / 1 1 1 / 1", "a game has 2 or 4 players", 6),
        (" / / a1 a2 / 1 1 / 1 / 2x2", "a size is WIDTHxHEIGHT", 24),
    ];
    for (text, cause, column) in cases {
        let error = text.parse::<GameState>().unwrap_err();
        assert!(error.to_string().starts_with(cause), "{text}: {error}");
        assert_eq!(error.column(), column, "{text}");
    }
}

#[test]
fn a_position_string_has_a_longest_length() {
    let padded = |length| format!("{:length$}", GameState::default().to_string()).parse::<GameState>();
    assert_eq!(padded(1024), Ok(GameState::default()));
    assert_eq!(padded(1025).unwrap_err().kind(), ParsePositionErrorKind::TooLong);
}

#[test]
fn the_turn_is_set_as_play_would_have() {
    let turn = |text: &str| text.parse::<GameState>().unwrap().turn();
    assert_eq!(turn(" / / e9 e5 / 1 1 / 1"), Player::North);
    assert_eq!(turn(" / a1 / a3 a1 a2 e5 / 0 0 0 0 / 2 / 5x5"), Player::North);
}

#[test]
fn positions_that_differ_in_one_thing_are_not_equal() {
    let texts = [
        "a1 / / c1 c5 / 1 2 / 1 / 5x6",
        "/ a1 / c1 c5 / 1 2 / 1 / 5x6",
        "a1 / / c2 c5 / 1 2 / 1 / 5x6",
        "a1 / / c1 c5 / 2 1 / 1 / 5x6",
        "a1 / / c1 c5 / 1 2 / 2 / 5x6",
        "a1 / / c1 c5 / 1 2 / 1 / 6x6",
        "a1 / / c1 a3 c5 e3 / 1 0 2 0 / 1 / 5x6",
    ];
    let states = texts.map(|text| text.parse::<GameState>().unwrap());
    for (index, state) in states.iter().enumerate() {
        assert!(
            states[..index]
                .iter()
                .all(|other| other != state && other.position_hash() != state.position_hash())
        );
    }
}

#[test]
fn a_setup_refuses_players_who_are_not_in_the_game() {
    let setup = Setup::new(Rules::STANDARD);
    for setup in [
        setup.with_pawn(Player::West, Square::A5),
        setup.with_walls_left(Player::West, 1),
        setup.with_turn(Player::West),
    ] {
        assert_eq!(setup.build(), Err(SetupError::NoSuchPlayer(Player::West)));
    }
}

#[test]
fn a_setup_edits_a_position() {
    let (old, new) = (Wall::horizontal(Square::E3), Wall::vertical(Square::E3));
    let setup = Setup::from(after(GameState::default(), "e3h a1v")).with_wall(new);
    assert_eq!(setup.build(), Err(SetupError::Wall(new, IllegalMove::WallCrosses(old))));
    assert_eq!(setup.without_wall(old).build(), Ok(after(GameState::default(), "e3v a1v")));
}

#[test]
fn a_position_belongs_only_to_rules_that_give_out_its_walls() {
    let check = |text: &str, rules| text.parse::<GameState>().unwrap().check_rules(rules);
    let three = rules("9x9", 2, 3);
    assert_eq!(check("a1 / / e1 e9 / 2 3 / 1", three), Ok(()));
    assert_eq!(check("a1 / / e1 e9 / 3 3 / 1", three), Err(SetupError::TooManyWalls(three)));
    assert_eq!(check(" / / e1 e9 / 4 0 / 1", three), Err(SetupError::TooManyWalls(three)));
    assert_eq!(check(" / / e1 e5 / 0 0 / 1 / 5x5", three), Err(SetupError::OtherRules(three)));
    assert_eq!(check(" / / e1 a5 e9 i5 / 0 0 0 0 / 1", three), Err(SetupError::OtherRules(three)));
}
