//! The bit sets, against lists.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use proptest::prelude::*;
use quoridor::{Direction, GameState, MoveSet, PawnMoves, Player, PlayerSet, Square, WallSet, variant};

use crate::helpers::{Random, after, mv, names};
use crate::strategies::{script, seeded};
use crate::support::agreement::along;
use crate::support::bridge::{square, wall};
use crate::support::reference::Board;

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_way_through_a_move_set_gives_the_same_sorted_list(script in script()) {
        along(&script, |cache, _| {
            let moves = cache.state().legal_moves();
            let mut list = Vec::new();
            moves.iter().for_each(|mv| list.push(mv));
            assert!(list.is_sorted());
            assert_eq!(moves.is_empty(), list.is_empty());
            let mut iter = moves.iter();
            for index in 0..=list.len() {
                assert_eq!(iter.len(), list.len() - index);
                assert_eq!((iter.next(), moves.nth(index)), (list.get(index).copied(), list.get(index).copied()));
            }
            assert_eq!(moves.nth(usize::MAX), None);
        });
    }

    #[test]
    fn subtracting_a_move_set_takes_out_its_moves(script in script()) {
        let mut earlier = Vec::new();
        along(&script, |cache, _| {
            let moves = cache.state().legal_moves();
            for &other in earlier.iter().rev().take(4) {
                let mut left = moves;
                left -= other;
                assert!(left.iter().eq(moves.iter().filter(|&mv| !MoveSet::contains(other, mv))), "{moves:?} - {other:?}");
            }
            earlier.push(moves);
        });
    }

    #[test]
    fn the_walls_that_cut_a_path_are_those_across_its_steps(script in script()) {
        let (cache, _) = along(&script, |_, _| {});
        for &player in cache.state().players() {
            let path: Vec<Square> = cache.state().pawn(player).into_iter().chain(cache.path(player)).collect();
            let is_walked = |&(a, b): &_| path.windows(2).any(|step| step.contains(&square(a)) && step.contains(&square(b)));
            let expected = Board::new(9, 9).slots().filter(|fence| fence.edges().iter().any(is_walked)).map(wall).collect::<Vec<_>>();
            prop_assert_eq!(Vec::from_iter(WallSet::cutting_path(path).unwrap()), expected);
        }
    }

    #[test]
    fn wall_sets_combine_as_sets_do(first in script(), second in script()) {
        let [a, b] = [first, second].map(|script| along(&script, |_, _| {}).0.state().placeable_walls());
        let [listed_a, listed_b] = [a, b].map(BTreeSet::from_iter);
        prop_assert_eq!(BTreeSet::from_iter(a & b), &listed_a & &listed_b);
        prop_assert_eq!(BTreeSet::from_iter(a | b), &listed_a | &listed_b);
        prop_assert_eq!(BTreeSet::from_iter(a - b), &listed_a - &listed_b);
    }
}

#[test]
fn pawn_moves_are_equal_by_their_squares() {
    let from = |text: &str| text.parse::<GameState>().unwrap().pawn_moves();
    // From a1, and from b2 with walls to its north and east: both reach b1 and a2.
    let (corner, walled) = (from(" / / a1 e5 / 0 0 / 1 / 5x5"), from("b2 / b1 / b2 e5 / 0 0 / 1 / 5x5"));
    assert_ne!(corner, GameState::default().pawn_moves());
    assert_eq!(corner, walled);
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(corner), hasher.hash_one(walled));
    assert_ne!(hasher.hash_one(corner), hasher.hash_one(GameState::default().pawn_moves()));
}

#[test]
fn moves_are_taken_out_one_by_one() {
    let mut moves = GameState::default().legal_moves();
    for (mv, left) in moves.iter().zip((0..131).rev()) {
        moves.remove(mv);
        moves.remove(mv);
        assert_eq!((moves.contains(mv), moves.len()), (false, left));
    }
}

#[test]
fn sets_print_their_members() {
    let state = after(GameState::default(), "a1v b2h");
    let moves = MoveSet::new(state.pawn_moves(), state.walls());
    assert_eq!(
        format!("{moves:?} {:?} {:?}", moves.pawn_moves(), moves.walls()),
        "{d1, f1, e2, b2h, a1v} {d1, f1, e2} {b2h, a1v}"
    );
    assert_eq!(MoveSet::default(), MoveSet::new(PawnMoves::EMPTY, WallSet::EMPTY));
}

#[test]
fn a_random_move_is_uniform() {
    let moves = after(GameState::default(), "e3h d4v").legal_moves();
    let (mut random, mut counts) = (Random(1), std::collections::HashMap::new());
    for _ in 0..moves.len() * 1000 {
        *counts.entry(moves.choose(random.bits()).unwrap()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), moves.len());
    // Five standard deviations.
    assert!(
        counts.iter().all(|(&mv, count)| moves.contains(mv) && (842..=1158).contains(count)),
        "{counts:?}"
    );
    assert_eq!(MoveSet::EMPTY.choose(7), None);
}

#[test]
fn no_wall_cuts_a_step_off_the_board_and_a_walk_has_no_gaps() {
    assert!(WallSet::cutting_step(Square::A1, Direction::West).is_empty());
    assert!(WallSet::cutting_step(Square::E9, Direction::North).is_empty());
    assert_eq!(
        (WallSet::cutting_path([]), WallSet::cutting_path([Square::E5])),
        (Some(WallSet::EMPTY), Some(WallSet::EMPTY))
    );
    for walk in [["e5", "e5"], ["e5", "f6"], ["p1", "a2"]] {
        assert_eq!(WallSet::cutting_path(walk.map(|name| name.parse().unwrap())), None, "{walk:?}");
    }
}

#[test]
fn a_list_is_its_moves_and_nothing_past_them() {
    let moves = GameState::default().legal_moves();
    let list = moves.to_list();
    assert!(list.clone().into_iter().eq(moves) && (&list).into_iter().copied().eq(moves));
    assert_eq!(list.clone().into_iter().len(), 131);
    let pawn_moves = MoveSet::new(moves.pawn_moves(), WallSet::EMPTY).to_list();
    assert_eq!(format!("{pawn_moves:?} {:?}", MoveSet::EMPTY.to_list()), "[d1, f1, e2] []");
    assert_ne!(list, pawn_moves);
}

#[test]
fn sets_of_a_large_board_subtract_and_retain() {
    let start = variant::Position::new(variant::Rules::PINKO_PALLINO);
    let later = start.after(mv("j10h")).unwrap().after(mv("f1h")).unwrap();
    let mut lost = start.legal_moves();
    lost -= later.legal_moves();
    assert_eq!(names(lost), "f2 g2 e1h f1h g1h i10h j10h f1v j10v");
    let mut walls = lost.walls();
    walls.retain(|wall| wall.square().rank().index() == 9);
    assert_eq!(names(walls), "i10h j10h j10v");
}

#[test]
fn a_loop_over_players_goes_in_turn_order() {
    let players = PlayerSet::from_iter([Player::East, Player::North, Player::West]);
    assert_eq!(names(players), "West North East");
    assert_eq!(names(PlayerSet::default()), "");
    let mut rest = players.iter();
    assert_eq!((rest.len(), rest.next(), rest.len()), (3, Some(Player::West), 2));
}

#[cfg(feature = "serde")]
#[test]
fn the_fullest_set_fits_in_a_list() {
    let around_e5 = r#"["e3","d4","e4","f4","c5","d5","f5","g5","d6","e6","f6","e7"]"#;
    let moves = MoveSet::new(serde_json::from_str(around_e5).unwrap(), WallSet::from_bits(u128::MAX));
    assert!(moves.len() == 140 && moves.to_list().into_iter().eq(moves));
}
