//! The path cache on drawn boards. `properties` holds it to the reference.

#[cfg(feature = "cli")]
mod bench;
mod race;

use std::hash::{BuildHasher, RandomState};

use quoridor::{GameState, PathCache, Player, Square, Wall};

use crate::helpers::{after, drawn, mv, names};

#[test]
fn a_path_goes_round_walls_and_through_pawns() {
    let paths = PathCache::new(&drawn(
        "a2c2 / / c1 e3 / 1 1 / 1 / 5x5",
        "
        5  .   .   .   .   .

        4  .   .   .   .   .

        3  .   .   .   .   N
          ------- -------
        2  .   .   .   .   .

        1  .   .   S   .   .
           a   b   c   d   e",
    ));
    assert_eq!(format!("{:?}", paths.path(Player::South)), "[d1, e1, e2, e3, e4, e5]");
    assert_eq!(names(paths.path(Player::North)), "e2 e1");
}

#[test]
fn a_wall_lengthens_a_path_only_if_it_cuts_every_shortest_one() {
    let paths = PathCache::new(&drawn(
        "a2c2 / / c1 e3 / 0 0 / 2 / 5x5",
        "
        5  .   .   .   .   .

        4  .   .   .   .   .

        3  .   .   .   .   N
          ------- -------
        2  .   .   .   .   .

        1  .   .   S   .   .
           a   b   c   d   e",
    ));
    assert_eq!(paths.distance_with(Player::South, Wall::horizontal(Square::D1)), Some(6));
    assert_eq!(paths.distance_with(Player::South, Wall::horizontal(Square::D3)), Some(8));
    assert_eq!(names(paths.lengthening_walls(Player::South)), "d3h d4h");
    // One seals South in, and the other overlaps.
    assert_eq!(paths.distance_with(Player::North, Wall::vertical(Square::D1)), None);
    assert_eq!(paths.distance_with(Player::North, Wall::horizontal(Square::D2)), None);
}

#[test]
fn squares_cut_off_from_the_goal_are_marked() {
    let paths = PathCache::new(&drawn(
        "a1 / / c2 a2 / 0 0 / 1 / 3x3",
        "
        3  .   .   .

        2  N   .   S
          -------
        1  .   .   .
           a   b   c",
    ));
    let map = paths.distance_map(Player::North).unwrap();
    assert_eq!(names(map.iter().map(|(_, distance)| distance.unwrap())), "0 0 0 3 2 1 4 3 2");
    let paths = PathCache::new(&drawn(
        "a1 / b2 / c1 c3 / 0 0 / 1 / 3x3",
        "
        3  .   . | N
                 |
        2  .   . | .
          -------
        1  .   .   S
           a   b   c",
    ));
    let map = paths.distance_map(Player::North).unwrap();
    assert_eq!(
        (map.get(Square::A3), map.get(Square::C3), map.get(Square::from_coords(15, 15).unwrap())),
        (None, Some(2), None)
    );
    assert!(format!("{map:?}").starts_with("{a1: Some(0), b1: Some(0), c1: Some(0), a2: None"));
}

#[test]
fn the_best_pawn_move_jumps_where_the_path_meets_a_pawn() {
    let paths = PathCache::new(&drawn(
        " / / b2 b3 / 0 0 / 1 / 3x5",
        "
        5  .   .   .

        4  .   .   .

        3  .   N   .

        2  .   S   .

        1  .   .   .
           a   b   c",
    ));
    assert_eq!(
        (paths.next_step(Player::South), paths.best_pawn_move()),
        (Some(Square::B3), Some(Square::B4))
    );
}

#[test]
fn the_winner_has_no_way_to_go() {
    let paths = PathCache::new(&" / / a3 c2 / 1 1 / 2 / 3x3".parse().unwrap());
    assert_eq!((paths.distance(Player::South), paths.next_step(Player::South)), (Some(0), None));
}

#[test]
fn those_who_do_not_play_have_no_paths() {
    let paths = PathCache::default();
    assert_eq!(
        (paths.distance(Player::West), paths.next_step(Player::West), paths.distance_map(Player::East)),
        (None, None, None)
    );
    assert_eq!(paths.distance_with(Player::West, Wall::vertical(Square::A1)), None);
    assert!(paths.lengthening_walls(Player::East).is_empty());
}

#[test]
fn a_refused_move_leaves_the_cache_as_it_was() {
    let mut paths = PathCache::default();
    assert_eq!(paths.play(mv("e3")), GameState::default().check(mv("e3")));
    assert_eq!((paths, paths.distance(Player::South)), (PathCache::default(), Some(8)));
}

#[test]
fn caches_are_equal_by_their_positions() {
    let mut played = PathCache::default();
    played.play(mv("e3h")).unwrap();
    let fresh = PathCache::from(after(GameState::default(), "e3h"));
    let hasher = RandomState::new();
    assert_eq!((played, hasher.hash_one(played)), (fresh, hasher.hash_one(fresh)));
    assert_ne!(played, PathCache::default());
    assert_ne!(hasher.hash_one(played), hasher.hash_one(PathCache::default()));
    assert_eq!(format!("{played:?}"), r#"PathCache(GameState("e3 / / e1 e9 / 9 10 / 2"))"#);
}

#[test]
fn tables_of_distances_show_their_entries() {
    let paths = PathCache::new(&" / / a1 c3 / 1 1 / 1 / 3x3".parse().unwrap());
    assert_eq!(
        format!("{:?}", paths.distances_after(mv("a2"))),
        "{South: Some(1), West: None, North: Some(2), East: None}"
    );
    let table = format!("{:?}", paths.wall_distances());
    assert!(table.contains("a1h: [Some(4), Some(2), None, None]"), "{table}");
}
