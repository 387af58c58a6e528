//! Each rule for pawns, and each refusal, on a drawn board.

use quoridor::{GameState, IllegalMove, Player, Rules, Square, Wall};

use crate::helpers::{after, drawn, names, refusal, rules};

#[test]
fn pawns_start_in_the_middle_of_their_side_and_south_moves_first() {
    let state = drawn(
        " / / e1 e9 / 10 10 / 1",
        "
        9  .   .   .   .   N   .   .   .   .

        8  .   .   .   .   .   .   .   .   .

        7  .   .   .   .   .   .   .   .   .

        6  .   .   .   .   .   .   .   .   .

        5  .   .   .   .   .   .   .   .   .

        4  .   .   .   .   .   .   .   .   .

        3  .   .   .   .   .   .   .   .   .

        2  .   .   .   .   .   .   .   .   .

        1  .   .   .   .   S   .   .   .   .
           a   b   c   d   e   f   g   h   i",
    );
    assert_eq!(state, GameState::default());
    assert_eq!(state.turn(), Player::South);
}

#[test]
fn on_an_even_side_a_pawn_starts_just_east_or_north_of_the_middle() {
    let state = drawn(
        " / / c1 a3 c4 d3 / 1 1 1 1 / 1 / 4x4",
        "
        4  .   .   N   .

        3  W   .   .   E

        2  .   .   .   .

        1  .   .   S   .
           a   b   c   d",
    );
    assert_eq!(state, GameState::new(rules("4x4", 4, 1)));
}

#[test]
fn either_side_may_move_first() {
    let state = GameState::new(Rules::STANDARD.with_first(Player::North).unwrap());
    assert_eq!(names(state.pawn_moves()), "e8 d9 f9");
    assert_eq!(after(state, "e8").turn(), Player::South);
}

#[test]
fn four_players_move_south_west_north_east() {
    let state = GameState::new(Rules::FOUR_PLAYERS);
    let turns = ["", "e2", "e2 b5", "e2 b5 e8", "e2 b5 e8 h5"].map(|played| after(state, played).turn());
    assert_eq!(names(turns), "South West North East South");
    assert_eq!(state.walls_left(Player::East), 5);
}

#[test]
fn a_pawn_steps_to_a_neighbour_and_no_further() {
    let state = drawn(
        " / / c2 c5 / 0 0 / 1 / 5x5",
        "
        5  .   .   N   .   .

        4  .   .   .   .   .

        3  .   .   .   .   .

        2  .   .   S   .   .

        1  .   .   .   .   .
           a   b   c   d   e",
    );
    assert_eq!(names(state.legal_moves()), "c1 b2 d2 c3");
    assert_eq!(refusal(&state, "c4"), IllegalMove::NoPawnToJump(Square::C2));
    assert_eq!(refusal(&state, "d3"), IllegalMove::NoPawnToJump(Square::C2));
    assert_eq!(refusal(&state, "d4"), IllegalMove::TooFar(Square::C2));
}

#[test]
fn a_pawn_stays_on_the_board() {
    let state = drawn(
        " / / c2 a3 / 0 0 / 1 / 3x3",
        "
        3  N   .   .

        2  .   .   S

        1  .   .   .
           a   b   c",
    );
    assert_eq!(names(state.pawn_moves()), "c1 b2 c3");
    assert_eq!(refusal(&state, "d2"), IllegalMove::OffBoard(state.size()));
    assert_eq!(refusal(&GameState::default(), "j1").code(), "off_board");
}

#[test]
fn a_pawn_does_not_step_through_a_wall() {
    let state = drawn(
        "b2 / c1 / c2 c5 / 0 0 / 1 / 5x5",
        "
        5  .   .   N   .   .

        4  .   .   .   .   .

        3  .   .   .   .   .
              -------
        2  .   .   S | .   .
                     |
        1  .   .   . | .   .
           a   b   c   d   e",
    );
    assert_eq!(names(state.pawn_moves()), "c1 b2");
    assert_eq!(refusal(&state, "c3"), IllegalMove::WallInTheWay(Wall::horizontal(Square::B2)));
    assert_eq!(refusal(&state, "d2"), IllegalMove::WallInTheWay(Wall::vertical(Square::C1)));
}

#[test]
fn nobody_lands_on_a_pawn_or_stands_still() {
    let state = drawn(
        " / / b2 b3 / 0 0 / 1 / 3x4",
        "
        4  .   .   .

        3  .   N   .

        2  .   S   .

        1  .   .   .
           a   b   c",
    );
    assert_eq!(refusal(&state, "b3"), IllegalMove::SquareOccupied(Player::North));
    assert_eq!(refusal(&state, "b2"), IllegalMove::SquareOccupied(Player::South));
}

#[test]
fn a_pawn_jumps_straight_over_and_then_not_to_the_side() {
    let state = drawn(
        " / / c2 c3 / 0 0 / 1 / 5x5",
        "
        5  .   .   .   .   .

        4  .   .   .   .   .

        3  .   .   N   .   .

        2  .   .   S   .   .

        1  .   .   .   .   .
           a   b   c   d   e",
    );
    assert_eq!(names(state.pawn_moves()), "c1 b2 d2 c4");
    assert_eq!(refusal(&state, "b3"), IllegalMove::StraightJumpAvailable(Square::C4));
}

#[test]
fn jumps_work_sideways_too() {
    let state = drawn(
        " / / b3 c3 / 0 0 / 1 / 5x5",
        "
        5  .   .   .   .   .

        4  .   .   .   .   .

        3  .   S   N   .   .

        2  .   .   .   .   .

        1  .   .   .   .   .
           a   b   c   d   e",
    );
    assert_eq!(names(state.pawn_moves()), "b2 a3 d3 b4");
    assert_eq!(names(after(state, "d3").pawn_moves()), "c2 b3 e3 c4");
}

#[test]
fn a_wall_behind_the_other_pawn_allows_side_jumps() {
    let state = drawn(
        "c3 / / c2 c3 / 0 0 / 1 / 5x5",
        "
        5  .   .   .   .   .

        4  .   .   .   .   .
                  -------
        3  .   .   N   .   .

        2  .   .   S   .   .

        1  .   .   .   .   .
           a   b   c   d   e",
    );
    assert_eq!(names(state.pawn_moves()), "c1 b2 d2 b3 d3");
    assert_eq!(refusal(&state, "c4"), IllegalMove::WallInTheWay(Wall::horizontal(Square::C3)));
}

#[test]
fn the_edge_behind_the_other_pawn_allows_side_jumps_and_a_jump_may_win() {
    let state = drawn(
        " / / b2 b3 / 0 0 / 1 / 3x3",
        "
        3  .   N   .

        2  .   S   .

        1  .   .   .
           a   b   c",
    );
    assert_eq!(names(state.pawn_moves()), "b1 a2 c2 a3 c3");
    assert_eq!(after(state, "a3").winner(), Some(Player::South));
}

#[test]
fn a_side_jump_does_not_pass_through_a_wall() {
    let state = drawn(
        "c3 / b3 / c2 c3 / 0 0 / 1 / 5x5",
        "
        5  .   .   .   .   .

        4  .   . | .   .   .
                 |-------
        3  .   . | N   .   .

        2  .   .   S   .   .

        1  .   .   .   .   .
           a   b   c   d   e",
    );
    assert_eq!(names(state.pawn_moves()), "c1 b2 d2 d3");
    assert_eq!(refusal(&state, "b3"), IllegalMove::WallInTheWay(Wall::vertical(Square::B3)));
}

#[test]
fn a_wall_between_the_pawns_stops_every_jump() {
    let state = drawn(
        "c2 / / c2 c3 / 0 0 / 1 / 5x5",
        "
        5  .   .   .   .   .

        4  .   .   .   .   .

        3  .   .   N   .   .
                  -------
        2  .   .   S   .   .

        1  .   .   .   .   .
           a   b   c   d   e",
    );
    assert_eq!(names(state.pawn_moves()), "c1 b2 d2");
    assert_eq!(refusal(&state, "c4"), IllegalMove::WallInTheWay(Wall::horizontal(Square::C2)));
}

#[test]
fn a_second_pawn_behind_counts_as_a_wall() {
    let state = drawn(
        " / / c2 c3 c4 e3 / 0 0 0 0 / 1 / 5x5",
        "
        5  .   .   .   .   .

        4  .   .   N   .   .

        3  .   .   W   .   E

        2  .   .   S   .   .

        1  .   .   .   .   .
           a   b   c   d   e",
    );
    assert_eq!(names(state.pawn_moves()), "c1 b2 d2 b3 d3");
    assert_eq!(refusal(&state, "c5"), IllegalMove::TooFar(Square::C2));
}

#[test]
fn two_side_jumps_to_one_square_are_one_move() {
    let state = drawn(
        "b3 / c1 / b2 b3 c2 e5 / 0 0 0 0 / 1 / 5x5",
        "
        5  .   .   .   .   E

        4  .   .   .   .   .
              -------
        3  .   W   .   .   .

        2  .   S   N | .   .
                     |
        1  .   .   . | .   .
           a   b   c   d   e",
    );
    assert_eq!(names(state.pawn_moves()), "b1 c1 a2 a3 c3");
    assert_eq!(state.pawn_moves().len(), 5);
}

#[test]
fn of_two_failed_routes_the_one_that_got_further_is_reported() {
    let state = drawn(
        "c2 / / b2 b3 c2 e5 / 0 0 0 0 / 1 / 5x5",
        "
        5  .   .   .   .   E

        4  .   .   .   .   .

        3  .   W   .   .   .
                  -------
        2  .   S   N   .   .

        1  .   .   .   .   .
           a   b   c   d   e",
    );
    // Over North, the wall c2h is in the way. Over West, only the open straight jump is.
    assert_eq!(refusal(&state, "c3"), IllegalMove::StraightJumpAvailable(Square::B4));
}

#[test]
fn a_side_jump_between_two_pawns_goes_by_the_open_route() {
    let by_the_north = drawn(
        "a3c2 / / b2 b3 c2 e5 / 1 1 1 1 / 1 / 5x5",
        "
        5  .   .   .   .   E

        4  .   .   .   .   .
          -------
        3  .   W   .   .   .
                  -------
        2  .   S   N   .   .

        1  .   .   .   .   .
           a   b   c   d   e",
    );
    let by_the_east = drawn(
        " / b3c1 / b2 b3 c2 e5 / 1 1 1 1 / 1 / 5x5",
        "
        5  .   .   .   .   E

        4  .   . | .   .   .
                 |
        3  .   W | .   .   .

        2  .   S   N | .   .
                     |
        1  .   .   . | .   .
           a   b   c   d   e",
    );
    for state in [by_the_north, by_the_east] {
        // The other route would leave a wrong parity, which shows once another wall is placed.
        let jumped = after(state, "c3");
        for wall in jumped.legal_walls() {
            let played = after(jumped, &wall.to_string());
            assert_eq!(
                played.placeable_walls(),
                played.to_string().parse::<GameState>().unwrap().placeable_walls()
            );
        }
    }
}

#[test]
fn a_player_of_four_with_no_move_is_skipped() {
    let state = drawn(
        " / a1 / b3 a1 a2 e5 / 0 0 0 0 / 1 / 5x5",
        "
        5  .   .   .   .   E

        4  .   .   .   .   .

        3  .   S   .   .   .

        2  N | .   .   .   .
             |
        1  W | .   .   .   .
           a   b   c   d   e",
    );
    assert_eq!(after(state, "a3").turn(), Player::North);
    assert_eq!(after(state, "b4").turn(), Player::West);
}

#[test]
fn a_blocked_player_with_a_wall_is_not_skipped() {
    let state = drawn(
        " / a1 / b3 a1 a2 e5 / 0 1 0 0 / 1 / 5x5",
        "
        5  .   .   .   .   E

        4  .   .   .   .   .

        3  .   S   .   .   .

        2  N | .   .   .   .
             |
        1  W | .   .   .   .
           a   b   c   d   e",
    );
    let blocked = after(state, "a3");
    assert_eq!((blocked.turn(), blocked.pawn_moves().len()), (Player::West, 0));
    assert!(!blocked.legal_moves().is_empty());
}

#[test]
fn the_first_pawn_on_its_goal_wins_and_then_nothing_is_legal() {
    let state = drawn(
        " / / a2 c2 / 1 1 / 1 / 3x3",
        "
        3  .   .   .

        2  S   .   N

        1  .   .   .
           a   b   c",
    );
    let mut won = after(state, "a3");
    assert_eq!((won.winner(), won.turn()), (Some(Player::South), Player::North));
    assert!(won.legal_moves().is_empty());
    for name in ["c1", "a1h", "p16"] {
        assert_eq!(refusal(&won, name), IllegalMove::GameOver(Player::South));
    }
    assert_eq!(won.pass(), Err(IllegalMove::GameOver(Player::South)));
}

#[test]
fn repetition_is_no_draw() {
    let state = after(GameState::default(), &"e2 e8 e1 e9 ".repeat(1000));
    assert_eq!(state, GameState::default());
}

#[test]
fn west_and_east_are_nowhere_in_a_game_of_two() {
    let state = GameState::default();
    assert_eq!(
        (state.pawn(Player::West), state.distance(Player::East), state.walls_left(Player::West)),
        (None, None, 0)
    );
    assert!(
        (0..=255)
            .filter_map(|code| Square::from_coords(code % 16, code / 16))
            .filter_map(|square| state.pawn_at(square))
            .eq([Player::South, Player::North])
    );
}
