//! Each rule for walls, and each refusal, on a drawn board.

use quoridor::{GameState, IllegalMove, Player, Square, Wall};

use crate::helpers::{after, drawn, mv, names, refusal, rules};

fn sealed(state: &GameState, wall: &str) -> String {
    match refusal(state, wall) {
        IllegalMove::WallSealsPlayer(players) => players.to_string(),
        other => panic!("{other}"),
    }
}

#[test]
fn a_wall_is_two_squares_long_and_comes_from_the_hand() {
    let state = drawn(
        "a1 / c2 / c1 c4 / 1 1 / 1 / 4x4",
        "
        4  .   .   N   .

        3  .   .   . | .
                     |
        2  .   .   . | .
          -------
        1  .   .   S   .
           a   b   c   d",
    );
    assert_eq!(after(GameState::new(rules("4x4", 2, 2)), "a1h c2v"), state);
}

#[test]
fn a_wall_does_not_stick_out_of_the_board() {
    let state = drawn(
        " / / b1 b3 / 1 1 / 1 / 3x3",
        "
        3  .   N   .

        2  .   .   .

        1  .   S   .
           a   b   c",
    );
    assert_eq!(names(state.legal_walls()), "a1h b1h a2h b2h a1v b1v a2v b2v");
    for name in ["c1h", "c1v", "a3h", "a3v"] {
        assert_eq!(refusal(&state, name), IllegalMove::OffBoard(state.size()));
    }
    assert_eq!(refusal(&GameState::default(), "i1v").code(), "off_board");
}

#[test]
fn with_no_walls_left_the_pawn_must_move() {
    let state = drawn(
        " / / b1 b3 / 0 1 / 1 / 3x3",
        "
        3  .   N   .

        2  .   .   .

        1  .   S   .
           a   b   c",
    );
    assert_eq!(names(state.legal_moves()), "a1 c1 b2");
    assert_eq!(refusal(&state, "a1h"), IllegalMove::NoWallsLeft(Player::South));
    assert_eq!(state.placeable_walls().len(), 8);
}

#[test]
fn a_hand_holds_up_to_255_walls() {
    let state = after(GameState::new(rules("9x9", 2, 255)), "a1h");
    assert_eq!((state.walls_left(Player::South), state.walls_left(Player::North)), (254, 255));
}

#[test]
fn walls_do_not_overlap() {
    let state = drawn(
        "b2 / / c1 c5 / 1 1 / 1 / 5x5",
        "
        5  .   .   N   .   .

        4  .   .   .   .   .

        3  .   .   .   .   .
              -------
        2  .   .   .   .   .

        1  .   .   S   .   .
           a   b   c   d   e",
    );
    for name in ["a2h", "b2h", "c2h"] {
        assert_eq!(refusal(&state, name), IllegalMove::WallOverlaps(Wall::horizontal(Square::B2)));
    }
}

#[test]
fn walls_do_not_cross() {
    let state = drawn(
        "b2 / / c1 c5 / 1 1 / 1 / 5x5",
        "
        5  .   .   N   .   .

        4  .   .   .   .   .

        3  .   .   .   .   .
              -------
        2  .   .   .   .   .

        1  .   .   S   .   .
           a   b   c   d   e",
    );
    assert_eq!(refusal(&state, "b2v"), IllegalMove::WallCrosses(Wall::horizontal(Square::B2)));
    assert_eq!(
        (refusal(&state, "b2v").wall(), refusal(&state, "e5").wall()),
        (Some(Wall::horizontal(Square::B2)), None)
    );
}

#[test]
fn overlap_is_reported_before_crossing() {
    let state = drawn(
        "b2 / b3 / c1 c5 / 1 1 / 1 / 5x5",
        "
        5  .   .   N   .   .

        4  .   . | .   .   .
                 |
        3  .   . | .   .   .
              -------
        2  .   .   .   .   .

        1  .   .   S   .   .
           a   b   c   d   e",
    );
    assert_eq!(refusal(&state, "b2v"), IllegalMove::WallOverlaps(Wall::vertical(Square::B3)));
}

#[test]
fn walls_meet_end_to_end_in_a_t_and_in_an_l() {
    let state = drawn(
        "b2d2 / c3a3 / c1 c5 / 1 1 / 1 / 5x5",
        "
        5  .   .   N   .   .

        4  . | .   . | .   .
             |       |
        3  . | .   . | .   .
              ------- -------
        2  .   .   .   .   .

        1  .   .   S   .   .
           a   b   c   d   e",
    );
    assert_eq!(after(GameState::new(rules("5x5", 2, 3)), "b2h d2h c3v a3v"), state);
}

#[test]
fn a_wall_passes_between_two_that_meet_end_to_end() {
    let state = drawn(
        "a2c2 / / e1 c5 / 1 1 / 1 / 5x5",
        "
        5  .   .   N   .   .

        4  .   .   .   .   .

        3  .   .   .   .   .
          ------- -------
        2  .   .   .   .   .

        1  .   .   .   .   S
           a   b   c   d   e",
    );
    assert_eq!(state.check(mv("b2v")), Ok(()));
}

#[test]
fn a_wall_may_not_seal_in_the_opponent_or_the_placer() {
    let state = drawn(
        " / b1b4 / a1 a5 / 1 1 / 1 / 5x5",
        "
        5  N   . | .   .   .
                 |
        4  .   . | .   .   .

        3  .   .   .   .   .

        2  .   . | .   .   .
                 |
        1  S   . | .   .   .
           a   b   c   d   e",
    );
    assert_eq!(sealed(&state, "a4h"), "North");
    assert_eq!(sealed(&state, "a1h"), "South");
}

#[test]
fn a_refusal_names_everyone_who_would_be_sealed_in() {
    let state = drawn(
        "a2 / / c1 a3 c4 d3 / 1 1 1 1 / 1 / 4x4",
        "
        4  .   .   N   .

        3  W   .   .   E
          -------
        2  .   .   .   .

        1  .   .   S   .
           a   b   c   d",
    );
    assert_eq!(sealed(&state, "c2h"), "South and North");
}

#[test]
fn a_ring_of_walls_seals_without_any_border() {
    let state = drawn(
        "c1c3 / b2 / c2 c5 / 1 1 / 1 / 5x5",
        "
        5  .   .   N   .   .

        4  .   .   .   .   .
                  -------
        3  .   . | .   .   .
                 |
        2  .   . | S   .   .
                  -------
        1  .   .   .   .   .
           a   b   c   d   e",
    );
    assert_eq!(sealed(&state, "d2v"), "South");
}

#[test]
fn empty_squares_may_be_walled_off() {
    let state = drawn(
        "c1c3 / b2 / a2 c5 / 1 1 / 1 / 5x5",
        "
        5  .   .   N   .   .

        4  .   .   .   .   .
                  -------
        3  .   . | .   .   .
                 |
        2  S   . | .   .   .
                  -------
        1  .   .   .   .   .
           a   b   c   d   e",
    );
    assert_eq!(state.check(mv("d2v")), Ok(()));
}

#[test]
fn a_pawn_may_be_shut_in_with_its_goal() {
    let state = drawn(
        "a2c2 / / a3 a2 / 1 1 / 1 / 4x4",
        "
        4  .   .   .   .

        3  S   .   .   .
          ------- -------
        2  N   .   .   .

        1  .   .   .   .
           a   b   c   d",
    );
    assert_eq!((state.distance(Player::South), state.distance(Player::North)), (Some(1), Some(1)));
}

#[test]
fn pawns_do_not_block_paths_or_change_distances() {
    let state = drawn(
        "a2 / / c2 c3 / 1 1 / 1 / 3x4",
        "
        4  .   .   .

        3  .   .   N
          -------
        2  .   .   S

        1  .   .   .
           a   b   c",
    );
    assert_eq!(state.distance(Player::South), Some(2));
    assert_eq!(state.check(mv("b3v")), Ok(()));
}

#[test]
fn a_refused_move_leaves_the_turn_with_the_same_player() {
    let before = drawn(
        " / b1 / a1 c5 / 1 1 / 1 / 5x5",
        "
        5  .   .   N   .   .

        4  .   .   .   .   .

        3  .   .   .   .   .

        2  .   . | .   .   .
                 |
        1  S   . | .   .   .
           a   b   c   d   e",
    );
    let mut state = before;
    assert_eq!(state.play(mv("a2h")).unwrap_err().code(), "wall_seals_player");
    assert_eq!(state, before);
}
