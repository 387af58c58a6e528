//! Squares, walls, moves, players, sizes and rules, and their text.

use std::fmt::Display;

use quoridor::variant::{Entry, Seating};
use quoridor::{
    File, Move, ParseMoveError, Player, PlayerCount, PlayerSet, PositionHash, Rank, Rules, RulesError, Size,
    Square, Wall,
};

use crate::helpers::mv;

#[test]
fn every_name_round_trips_in_either_case() {
    for (file, rank) in ('a'..='p').flat_map(|file| (1..=16).map(move |rank| (file, rank))) {
        let square = Square::from_coords(file as u8 - b'a', rank - 1).unwrap();
        let named = [
            ("", square.into()),
            ("h", Wall::horizontal(square).into()),
            ("v", Move::Wall(Wall::vertical(square))),
        ];
        for (suffix, expected) in named {
            let name = format!("{file}{rank}{suffix}");
            assert_eq!(expected.to_string(), name);
            assert_eq!((mv(&name), mv(&format!(" {}\r\n", name.to_uppercase()))), (expected, expected));
        }
    }
}

#[test]
fn a_bad_name_says_which_part_is_wrong() {
    use ParseMoveError::*;
    let cases = [
        ("", ExpectedFile),
        ("q1", ExpectedFile),
        ("é2", ExpectedFile),
        ("2e", ExpectedFile),
        ("e", ExpectedRank),
        ("e0", ExpectedRank),
        ("e02", ExpectedRank),
        ("e17", ExpectedRank),
        ("e23", ExpectedRank),
        ("e100", ExpectedRank),
        ("e 2", ExpectedRank),
        ("e2x", ExpectedOrientation),
    ];
    for (text, expected) in cases {
        assert_eq!(text.parse::<Move>(), Err(expected), "{text}");
    }
    assert!(matches!("e2hh".parse::<Move>(), Err(TooLong { length: 3, .. })));
    assert!(matches!("e9h".parse::<Square>(), Err(TooLong { length: 2, .. })));
    assert!(matches!("e10h".parse::<Square>(), Err(TooLong { length: 3, .. })));
    assert_eq!("e2".parse::<Wall>(), Err(ExpectedOrientation));
}

#[test]
fn coordinates_stop_at_sixteen() {
    assert_eq!(
        (File::from_index(16), Rank::from_index(16), Square::from_coords(0, 16), Square::from_coords(16, 0)),
        (None, None, None, None)
    );
}

/// Barreira numbers squares 0 to 80 from a9, and walls by row and column from the same corner.
#[test]
fn coordinates_serve_another_numbering() {
    let square = |number: u8| Square::from_coords(number % 9, 8 - number / 9).unwrap();
    let wall = |row: u8, column: u8| Wall::horizontal(Square::from_coords(column, 7 - row).unwrap());
    assert_eq!((square(0), square(76), wall(5, 4).into()), (Square::A9, Square::E1, mv("e3h")));
}

#[test]
fn rules_refuse_what_cannot_be_played() {
    for (width, height) in [(2, 9), (9, 2), (10, 9), (9, 10), (0, 0), (255, 255)] {
        assert_eq!(Rules::STANDARD.with_size(width, height), Err(RulesError::Size));
    }
    assert_eq!(Rules::STANDARD.with_walls(256), Err(RulesError::Walls));
    assert_eq!(Rules::STANDARD.with_first(Player::East), Err(RulesError::First(Player::East)));
    assert_eq!(Rules::FOUR_PLAYERS.with_first(Player::East).map(Rules::first), Ok(Player::East));
    assert_eq!("3".parse::<PlayerCount>(), Err(RulesError::Players));
}

#[test]
fn sizes_and_players_are_read_as_people_type_them() {
    for text in ["7x5", "7X5", " 7 × 5 "] {
        assert_eq!(text.parse(), Size::new(7, 5));
    }
    for text in ["7", "7x", "7x5x3", "-7x5", "263x5"] {
        assert_eq!(text.parse::<Size>(), Err(RulesError::Size), "{text}");
    }
    assert_eq!(" WEST ".parse(), Ok(Player::West));
    assert!("white".parse::<Player>().is_err());
}

#[test]
fn a_goal_is_on_the_board() {
    let size = Size::new(5, 4).unwrap();
    let goals = |player| {
        crate::helpers::names(Size::STANDARD.squares().filter(|&square| size.is_goal(player, square)))
    };
    assert_eq!([Player::South, Player::West].map(goals), ["a4 b4 c4 d4 e4", "e1 e2 e3 e4"]);
}

#[test]
fn players_are_listed_as_a_phrase_in_turn_order() {
    let phrase = |players: &[Player]| players.iter().copied().collect::<PlayerSet>().to_string();
    assert_eq!(phrase(&[Player::North, Player::West, Player::South, Player::West]), "South, West and North");
    assert_eq!(phrase(&[]), "");
}

#[test]
fn every_name_is_padded_as_a_whole() {
    let everyone = PlayerSet::from_iter(Seating::Four.players().iter().copied());
    let names: [(&dyn Display, &str); 8] = [
        (&Wall::vertical("o15".parse().unwrap()), "o15v"),
        (&Entry::Move(Square::E2.into()), "e2"),
        (&Entry::Leave(Player::West), "-west"),
        (&Size::STANDARD, "9x9"),
        (&Seating::Three, "3 players"),
        (&Seating::Teams, "2 teams"),
        (&everyone, "South, West, North and East"),
        (&PositionHash::from(255), "00000000000000ff"),
    ];
    for (name, text) in names {
        assert_eq!(format!("{name}|{name:30}|{name:*>30}"), format!("{text}|{text:30}|{text:*>30}"));
    }
}

#[test]
fn a_seating_reads_back_from_its_name() {
    for seating in [Seating::Two, Seating::Three, Seating::Four, Seating::Teams] {
        assert_eq!(seating.to_string().parse(), Ok(seating));
        assert_eq!(format!(" {seating} ").to_uppercase().parse(), Ok(seating));
    }
    assert_eq!("4".parse(), Ok(Seating::Four));
    for text in ["", "players", "5 players", "3 teams", "2 pawns", "2 players 2"] {
        assert_eq!(text.parse::<Seating>(), Err(RulesError::VariantPlayers), "{text}");
    }
}
