//! Single cases: each rule that the variants add, and their strings, sets and pictures.

use std::collections::HashSet;

use quoridor::Player::{East, North, South, West};
use quoridor::variant::{
    LeaveError, MoveSet, PartialRules, Position, Rules, Seating, Setup, Size, Variant, WallSet,
};
use quoridor::{GameState, IllegalMove, ParsePositionErrorKind as Kind, RulesError, SetupError, Wall};

use super::{after, position};
use crate::helpers::{mv, names};

fn wall(name: &str) -> Wall {
    name.parse().unwrap()
}

#[test]
fn a_diagonal_step_needs_one_open_way_round_the_corner() {
    let moves = |walls: &str| {
        names(position(&format!("{walls} / b2 d4 / 0 0 / 1 / 4x4 / pinko-pallino")).pawn_moves())
    };
    assert_eq!(moves("/"), "a1 b1 c1 a2 c2 a3 b3 c3");
    assert_eq!(moves("a2 /"), "a1 b1 c1 a2 c2 c3");
    assert_eq!(moves("a2 / b3"), "a1 b1 c1 a2 c2 c3");
    assert_eq!(moves("c2 / b1"), "a1 b1 a2 a3 b3 c3");
    let walled = position("a2 / / b2 d4 / 0 0 / 1 / 4x4 / pinko-pallino");
    assert_eq!(walled.check(mv("a3")), Err(IllegalMove::WallInTheWay(wall("a2h"))));
}

#[test]
fn walls_are_still_judged_rightly_after_a_step_round_the_end_of_one() {
    let beside_the_end = position("a2 / / b2 d4 / 1 1 / 1 / 4x4 / pinko-pallino");
    assert!(!beside_the_end.is_legal(mv("b1v")) && after(beside_the_end, "c3").is_legal(mv("b1v")));
}

#[test]
fn a_diagonal_step_passes_pawns_and_never_jumps_one() {
    assert!(position("/ / b2 b3 / 0 0 / 1 / 5x5 / pinko-pallino").is_legal(mv("c3")));
    let cornered = position("/ / b2 c3 / 0 0 / 1 / 5x5 / pinko-pallino");
    assert_eq!(cornered.check(mv("c3")), Err(IllegalMove::SquareOccupied(North)));
    assert_eq!(cornered.check(mv("d4")).unwrap_err().code(), "too_far");
}

#[test]
fn a_square_off_the_board_has_no_distance() {
    let three = position("/ / f1 a3 f5 / 1 1 1 / 1 / 10x5");
    let distance = |player, name: &str| three.distance_map(player).unwrap().get(name.parse().unwrap());
    assert_eq!([distance(South, "j5"), distance(South, "k5"), distance(West, "j6")], [Some(0), None, None]);
}

#[test]
fn nothing_wraps_round_the_largest_board() {
    let edge = position("/ / p8 a9 / 1 1 / 1 / 16x16");
    assert_eq!(names(edge.pawn_moves()), "p7 o8 p9");
    assert_eq!(edge.check(mv("b9")).unwrap_err().code(), "too_far");
    assert_eq!(edge.check(mv("p8h")), Err(IllegalMove::OffLargeBoard(Size::LARGEST)));
}

#[test]
fn an_absent_player_stands_on_no_square_and_needs_no_path() {
    let three = position("m12m13 / l12 / m12 a9 i16 / 1 1 1 / 1 / 16x16");
    assert_eq!(three.pawn_at("m13".parse().unwrap()), None);
    assert!(three.is_legal(mv("n13v")));
    assert!(position("/ / m12 a9 i16 / 1 1 1 / 1 / 16x16").is_legal(mv("m13")));
    assert_eq!(after(three, "-south").turn(), West);
}

#[test]
fn a_leaver_takes_pawn_and_hand_and_leaves_the_walls() {
    let four = Position::new(Rules::new(Size::STANDARD, Seating::Four));
    let left = after(four, "a5h a3h -west");
    assert_eq!(left.to_string(), "a3a5 / / e1 - e9 i5 / 4 - 5 5 / 3");
    assert_eq!(after(four, "a5h a3h").check(mv("b4v")).unwrap_err().code(), "wall_seals_player");
    assert_eq!(after(left, "b4v h5 e2").turn(), North);
    assert_eq!((left.path(West).count(), left.distance_map(West)), (0, None));
}

#[test]
fn who_may_not_leave() {
    let mut three = after(Position::new(Rules::new(Size::STANDARD, Seating::Three)), "-west");
    let refusals =
        [three.leave(West), three.leave(East), Position::default().leave(South)].map(Result::unwrap_err);
    assert_eq!(refusals, [LeaveError::NotPlaying(West), LeaveError::NotPlaying(East), LeaveError::GameOfTwo]);
    assert_eq!(refusals.map(LeaveError::code), ["not_playing", "not_playing", "game_of_two"]);
    assert_eq!(after(three, "-south").leave(North).map_err(LeaveError::code), Err("game_over"));
}

#[test]
fn a_team_wins_with_either_pawn_or_when_the_other_is_gone() {
    let teams = Position::new(Rules::new("3x3".parse().unwrap(), Seating::Teams));
    assert_eq!(after(teams, "-west -south").winner(), None);
    assert_eq!(after(teams, "-north -south").winner(), Some(West));
    assert_eq!(after(teams, "-west -north -south").winner(), Some(East));
    assert_eq!(after(teams, "a1 b2 c3 c1 a2 c2").winner(), Some(West));
    assert_eq!(Seating::Four.side_of(West).to_string(), "West");
}

#[test]
fn strings_are_read_as_people_type_them() {
    let clean = position("a10 / j1 / f1 a6 - k6 / 5 4 - 5 / 2 / 11x11 / teams / pinko-pallino");
    assert_eq!(position("A10H/j1v/F1,a6,-,k6/5,4,0,5/3/ Pinko Pallino / TEAMS / 11×11").turn(), East);
    assert_eq!(position("A10H/j1v/F1,a6,-,k6/5,4,0,5/2/ Pinko Pallino / TEAMS / 11×11"), clean);
}

#[test]
fn bad_strings_name_the_cause_and_the_place() {
    for (text, kind, column) in [
        ("/ / e1 e9 / 1 1 / 1 / 17x9", Kind::Rules(RulesError::VariantSize), 23),
        ("/ / e1 e9 / 1 1 / 1 / teams", Kind::Rules(RulesError::Teams), 23),
        ("/ / e1 e9 / 1 1 / 1 / chess", Kind::ExtraField, 23),
        ("/ / e1 e9 / 1 1 / 1 / 9x9 / 9x9", Kind::ExtraField, 29),
        ("/ / e1 / 1 / 1", Kind::Rules(RulesError::VariantPlayers), 5),
        ("/ / e1 a5 e9 / 1 1 1 / 4", Kind::TurnOfThree, 24),
        ("/ / e1 - / 1 - / 1", Kind::Illegal(SetupError::TooFewPlayers), 5),
        ("/ / - - - / - - - / 1", Kind::Illegal(SetupError::TooFewPlayers), 5),
        ("/ / e1 - e9 / 1 1 1 / 1", Kind::Illegal(SetupError::NoSuchPlayer(West)), 15),
        ("/ / e1 a5 e9 / 1 - 1 / 1", Kind::Rules(RulesError::Walls), 18),
        (
            "/ / e1 - j9 / 1 - 1 / 1",
            Kind::Illegal(SetupError::PawnOffBoard(North, "j9".parse().unwrap())),
            10,
        ),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        assert_eq!((error.kind(), error.column()), (kind, column), "{text}");
    }
    let padded = |bytes: usize| format!("{:bytes$}", Position::default().to_string());
    assert_eq!([4096, 4097].map(|bytes| padded(bytes).parse::<Position>().is_ok()), [true, false]);
}

#[test]
fn a_game_state_refuses_what_it_cannot_hold() {
    for text in ["/ / f1 f11 / 1 1 / 1 / 11x11", "/ / e1 a5 e9 / 1 1 1 / 1", "/ / e1 - e9 i5 / 1 - 1 1 / 1"] {
        assert!(text.parse::<GameState>().is_err() && position(text).to_standard().is_none(), "{text}");
    }
}

#[test]
fn a_position_belongs_only_to_its_own_rules() {
    let pinko = Position::new(Rules::PINKO_PALLINO);
    let plain = Rules::PINKO_PALLINO.with_variant(Variant::Quoridor);
    let short = Rules::PINKO_PALLINO.with_walls(19).unwrap();
    assert_eq!(pinko.check_rules(Rules::PINKO_PALLINO), Ok(()));
    assert_eq!(pinko.check_rules(plain), Err(SetupError::OtherVariantRules(plain)));
    assert_eq!(pinko.check_rules(short), Err(SetupError::TooManyVariantWalls(short)));
    assert_eq!(
        SetupError::OtherVariantRules(plain).to_string(),
        "the position is not one of quoridor for 2 players on the 11x11 board"
    );
}

#[test]
fn a_setup_brings_back_a_leaver_and_takes_off_a_wall() {
    let left = position("k10 / / g1 - g12 / 6 - 6 / 1 / 12x12");
    let setup = Setup::from(left).with_pawn(West, "a7".parse().unwrap()).with_walls_left(West, 6);
    assert_eq!(
        setup.without_wall(wall("k10h")).build(),
        Ok(Position::new(Rules::new(left.size(), Seating::Three)))
    );
    assert_eq!(setup.with_turn(East).build(), Err(SetupError::NoSuchPlayer(East)));
}

#[test]
fn what_is_unsaid_is_usual_or_the_positions() {
    let said = PartialRules::default();
    let pinko = said.with_variant(Variant::PinkoPallino);
    assert_eq!(pinko.with_size(Size::STANDARD).complete(), Rules::PINKO_PALLINO.with_size(9, 9));
    assert_eq!(pinko.with_seating(Seating::Three).complete().unwrap().walls(), 13);
    assert_eq!(said.with_seating(Seating::Three).with_teams(true).complete(), Err(RulesError::Teams));
    assert_eq!(said.with_seating(Seating::Three).with_first(East).complete(), Err(RulesError::First(East)));

    let teams = position("/ / e1 a5 e9 i5 / 7 1 1 1 / 1 / teams");
    let agrees = |said: PartialRules| teams.check_rules(said.or_those_of(&teams).complete().unwrap()).is_ok();
    assert!(agrees(said) && agrees(said.with_seating(Seating::Four)) && agrees(said.with_teams(true)));
    assert!(!agrees(said.with_teams(false)) && !agrees(said.with_seating(Seating::Three)));
    assert!(!agrees(said.with_walls(6)) && !agrees(pinko));
}

#[test]
fn sets_are_equal_whatever_board_they_came_from() {
    let small = position("a1 / h8 / e1 e9 / 1 1 / 1").walls();
    let large = position("a1 / h8 / e1 e9 / 1 1 / 1 / 16x16").walls();
    assert_eq!(HashSet::from([small, large, WallSet::from_iter(small)]).len(), 1);

    let mut more = small;
    assert!(more.insert(wall("o15v")) && !more.insert(wall("p1h")));
    assert_eq!((more - large, more & small, small | more), (WallSet::from_iter([wall("o15v")]), large, more));
    assert_eq!((more.choose(0), more.choose(u64::MAX)), (Some(wall("a1h")), Some(wall("o15v"))));
    assert_ne!(more, small);

    let mut moves = MoveSet::new(Position::default().pawn_moves(), more);
    for name in ["d1", "f1", "a1h", "h8v", "o15v"] {
        moves.remove(mv(name));
    }
    assert_eq!((format!("{moves:?}"), moves.is_empty(), moves.iter().len()), ("{e2}".into(), false, 1));
    assert!(MoveSet::EMPTY.is_empty() && !MoveSet::new(quoridor::PawnMoves::EMPTY, small).is_empty());
}

#[test]
fn ranks_of_two_digits_are_drawn_in_line() {
    let drawing = position("a9 / / b1 b10 / 0 0 / 1 / 3x10").drawing().to_string();
    let lines: Vec<&str> = drawing.lines().collect();
    assert_eq!(lines[..3], ["10  .   N   .", "   -------", " 9  .   .   ."]);
    assert_eq!(lines[18..], [" 1  .   S   .", "    a   b   c"]);
}

#[test]
fn a_picture_has_every_square_wall_pawn_and_path() {
    let picture = position("k10 / / g1 - g12 / 6 - 6 / 1 / 12x12").svg().to_string();
    let counts = ["<rect", "<circle", "<polyline", ">12<"].map(|part| picture.matches(part).count());
    assert_eq!(counts, [1 + 144 + 1, 2, 2, 1]);
}

#[test]
fn options_that_give_no_start_name_the_one_at_fault() {
    let (none, small) = (PartialRules::NONE, Some(position("a1 / / c2 c5 / 2 3 / 2 / 5x5")));
    for (options, start, field) in [
        (none.with_teams(true).with_seating(Seating::Three), None, "teams"),
        (none.with_first(West), None, "first"),
        (none.with_first(North), small, "first"),
        (none.with_size(Size::LARGEST), small, "size"),
        (none.with_seating(Seating::Three), small, "players"),
        (none.with_variant(Variant::PinkoPallino), small, "variant"),
        (none.with_walls(2), small, "walls"),
    ] {
        assert_eq!(options.start(start).unwrap_err().field(), field, "{options:?}");
    }
    assert!(matches!(none.with_teams(true).with_teams(None), PartialRules::NONE));
    let (rules, start) = none.with_walls(3).start(small).unwrap();
    assert_eq!((rules.size().to_string().as_str(), rules.walls(), Some(start)), ("5x5", 3, small));
}
