//! The bit sets, against lists.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use proptest::prelude::*;
use quoridor::{GameState, MoveSet, PawnMoves, WallSet};

use crate::helpers::{Random, after};
use crate::strategies::{script, seeded};
use crate::support::agreement::along;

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
