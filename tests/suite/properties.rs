//! The crate against the reference, over generated games and setups.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};

use proptest::prelude::*;
use quoridor::GameState;

use crate::strategies::{any_setup, choices, samples, script, seeded};
use crate::support::agreement::*;
use crate::support::bridge::{self, to_move};
use crate::support::caches::standard::{same_effects, same_paths};
use crate::support::reference::{Action, Fence, steps_apart};
use crate::support::script::{AnyRules, Script};

/// All 768 moves that have a name.
fn every_action() -> impl Iterator<Item = Action> {
    let cells = (0..16).flat_map(|file| (0..16).map(move |rank| (file, rank)));
    cells.flat_map(|at| {
        [
            Action::Pawn(at),
            Action::Wall(Fence { vertical: false, at }),
            Action::Wall(Fence { vertical: true, at }),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn positions_and_legal_moves_are_the_references(script in script()) {
        along(&script, |cache, position| {
            same_position(cache.state(), position);
            same_moves(cache.state(), position);
        });
    }

    #[test]
    fn every_named_move_gets_the_references_verdict(script in script()) {
        along(&script, |cache, position| every_action().for_each(|action| same_verdict(cache.state(), position, action)));
    }

    #[test]
    fn cached_paths_are_those_of_a_fresh_search(script in script()) {
        along(&script, |cache, position| {
            same_paths(cache, position);
            same_effects(cache, position);
        });
    }

    #[test]
    fn walls_are_conserved(script in script()) {
        let supply: usize = script.rules.start().hands.into_iter().map(usize::from).sum();
        along(&script, |cache, _| {
            let state = cache.state();
            let in_hand: usize = state.players().iter().map(|&player| usize::from(state.walls_left(player))).sum();
            assert_eq!(state.walls().len() + in_hand, supply);
        });
    }

    #[test]
    fn played_positions_survive_rebuilding(script in script()) {
        along(&script, |cache, _| survives_rebuilding(cache.state()));
    }

    #[test]
    fn passing_gives_the_turn_to_the_next_who_can_move(script in script()) {
        let (mut cache, mut position) = along(&script, |_, _| {});
        prop_assert_eq!(cache.pass().is_ok(), position.winner().is_none());
        if position.winner().is_none() {
            position.pass();
        }
        same_position(cache.state(), &position);
        same_moves(cache.state(), &position);
        same_paths(&cache, &position);
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn setups_are_refused_exactly_when_the_reference_refuses(setup in any_setup()) {
        if let Some(state) = same_setup(&setup) {
            survives_rebuilding(&state);
        }
    }
}

#[test]
fn every_size_and_player_count_agrees() {
    let mut choices = samples(choices(), 7 * 7 * 2 * 3);
    for (width, height) in (0..7).flat_map(|width| (0..7).map(move |height| (width, height))) {
        for four_players in [false, true].repeat(3) {
            let rules = AnyRules { width, height, four_players, walls: 12, first: width };
            along(&Script { rules, choices: choices.next().unwrap() }, |cache, position| {
                same_position(cache.state(), position);
                same_moves(cache.state(), position);
                same_paths(cache, position);
            });
        }
    }
}

#[test]
fn transpositions_are_equal() {
    let hasher = RandomState::new();
    let mut transpositions = 0;
    for script in samples(script(), 300) {
        let start = GameState::new(bridge::rules(&script.rules.start()));
        let moves: Vec<_> = script.plies().map(|(action, _)| to_move(action)).collect();
        let play =
            |moves: &[_]| moves.iter().try_fold(start, |mut state, &mv| state.play(mv).ok().map(|()| state));
        let end = play(&moves).unwrap();
        let round = start.players().len();
        for ply in round..moves.len() {
            let mut swapped = moves.clone();
            swapped.swap(ply - round, ply);
            // The strings are checked against the reference elsewhere, so they can judge here.
            let Some(other) = play(&swapped).filter(|_| swapped != moves) else { continue };
            assert_eq!(other == end, other.to_string() == end.to_string());
            if other == end {
                transpositions += 1;
                assert_eq!(hasher.hash_one(other), hasher.hash_one(end));
                assert_eq!(other.position_hash(), end.position_hash());
                assert_eq!(other.legal_moves(), end.legal_moves());
            }
        }
    }
    assert!(transpositions > 1000, "only {transpositions} transpositions");
}

#[test]
fn the_generated_games_have_mazes_and_face_offs() {
    let (mut positions, mut mazes, mut face_offs, mut side_jumps, mut skips) = (0, 0, 0, 0, 0);
    let (mut boards, mut refusals) = (HashSet::new(), BTreeSet::new());
    for script in samples(script(), 300) {
        let mut turn = script.rules.start().turn;
        for (_, position) in script.plies() {
            let (board, from) = (position.board, position.pawns[position.turn]);
            positions += 1;
            mazes +=
                usize::from(board.slots().any(|fence| board.fits(fence) && !position.is_placeable(fence)));
            face_offs += usize::from(position.pawn_moves().iter().any(|&to| steps_apart(from, to) == 2));
            side_jumps +=
                usize::from(position.pawn_moves().iter().any(|&to| to.0 != from.0 && to.1 != from.1));
            skips += usize::from(position.turn != (turn + 1) % position.pawns.len());
            turn = position.turn;
            boards.insert((board.width, board.height));
            refusals.extend(board.cells().filter_map(|cell| position.refusal(Action::Pawn(cell))));
        }
    }
    let counts = format!(
        "{positions} positions: {mazes} mazes, {face_offs} face-offs, {side_jumps} side jumps, {skips} skips"
    );
    assert!(
        mazes * 2 > positions && face_offs * 5 > positions && side_jumps * 20 > positions && skips > 0,
        "{counts}"
    );
    assert_eq!((boards.len(), refusals.len()), (49, 6), "{refusals:?}");
}

#[test]
fn the_generated_setups_are_of_every_kind() {
    let mut outcomes = BTreeSet::new();
    for setup in samples(any_setup(), 2000) {
        let (position, walls) = setup.parts();
        outcomes.insert(match bridge::set_up(&position, &walls) {
            Ok(state) => format!("won: {}", state.winner().is_some()),
            Err(quoridor::SetupError::Wall(_, reason)) => reason.code().to_owned(),
            Err(error) => format!("{:?}", std::mem::discriminant(&error)),
        });
    }
    assert_eq!(outcomes.len(), 9, "{outcomes:?}");
}
