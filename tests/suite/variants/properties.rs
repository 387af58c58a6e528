//! `Position` against the reference, and against `GameState`, over generated games.

use std::collections::HashMap;

use proptest::collection::vec;
use proptest::prelude::*;
use quoridor::{IllegalMove, Move};

use crate::strategies::{any_setup, choices, samples, seeded};
use crate::support::caches::variant::{same_effects, same_paths};
use crate::support::variants::*;

fn any_game() -> impl Strategy<Value = AnyGame> {
    (any::<[u8; 5]>(), prop::bool::weighted(0.3)).prop_map(
        |([width, height, seating, walls, first], diagonals)| AnyGame {
            width,
            height,
            seating,
            diagonals,
            walls,
            first,
        },
    )
}

pub fn variant_script() -> impl Strategy<Value = VariantScript> {
    (any_game(), choices(), vec(0..100_u8, 80)).prop_map(|(game, choices, leavers)| VariantScript {
        game,
        turns: leavers.into_iter().zip(choices).collect(),
    })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn positions_and_paths_are_the_references(script in variant_script()) {
        script.along_a_cache(|cache, expected| {
            same_position(cache.position(), expected);
            same_paths(cache, expected);
            survives_rebuilding(cache.position());
            assert!(cache.position().players().iter().all(|player| cache.position().path(player).eq(cache.path(player))));
        });
    }

    #[test]
    fn the_cache_knows_the_effect_of_every_move(script in variant_script()) {
        let mut changes = 0;
        let (cache, expected) = script.along_a_cache(|cache, expected| {
            changes += 1;
            // The reference floods the board for each wall, so a large one is looked at less often.
            if changes % expected.board.cells().count().div_ceil(8) == 0 {
                same_effects(cache, expected);
            }
        });
        same_effects(&cache, &expected);
    }

    #[test]
    fn every_image_of_a_position_has_the_same_canonical_form(script in variant_script()) {
        script.along(|position, _| {
            let (canonical, symmetry) = position.canonical();
            assert_eq!(symmetry.of_position(position), Some(canonical));
            for other in position.seating().symmetries() {
                assert_eq!(other.of_position(position).unwrap().canonical().0, canonical, "{other:?} of {position:?}");
            }
            if let Some(state) = position.to_standard() {
                assert_eq!(state.canonical(), (canonical.to_standard().unwrap(), symmetry));
            }
        });
    }

    #[test]
    fn every_named_move_gets_the_references_verdict(script in variant_script()) {
        script.along(same_verdicts);
    }

    #[test]
    fn a_game_state_agrees_wherever_it_can_hold_the_game(mut script in variant_script()) {
        (script.game.width, script.game.height) = (script.game.width % 8, script.game.height % 8);
        script.along(|position, _| same_as_a_game_state(position));
    }

    #[test]
    fn a_string_with_one_slip_reads_alike_with_and_without_the_short_cut(script in variant_script()) {
        let text = script.along(|_, _| {}).0.to_string();
        for slip in ["", " ", "/", "0", "1", "9", "a", "a1", "h8", "i1", "p16", "-", " / teams", " / quoridor", " / 9x9"] {
            for at in 0..=text.len() {
                for rest in [at, text.len().min(at + 1)] {
                    short_cut_changes_nothing(&[&text[..at], slip, &text[rest..]].concat());
                }
            }
        }
    }

    #[test]
    fn passing_gives_the_turn_to_the_next_who_can_move(script in variant_script()) {
        let (mut cache, mut expected) = script.along_a_cache(|_, _| {});
        prop_assert_eq!(cache.pass().is_ok(), expected.winner().is_none());
        expected.pass();
        same_position(cache.position(), &expected);
        same_paths(&cache, &expected);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn setups_are_refused_exactly_when_the_reference_refuses(game in any_game(), pieces in any_setup()) {
        same_setup(game, &pieces);
    }
}

#[test]
fn generated_games_have_seals_on_large_boards_and_leavers_and_distinct_hashes() {
    let (mut seals, mut with_leavers, mut by_hash) = (0, 0, HashMap::new());
    for script in samples(variant_script(), 120) {
        script.along(|position, _| {
            let is_sealing =
                |wall| matches!(position.check(Move::Wall(wall)), Err(IllegalMove::WallSealsPlayer(_)));
            let mut walls = position.size().squares().map(quoridor::Wall::horizontal);
            seals += usize::from(position.size().to_standard().is_none() && walls.any(is_sealing));
            with_leavers += usize::from(position.players().len() < position.seating().players().len());
            assert_eq!(by_hash.entry(position.position_hash()).or_insert(*position), position);
        });
    }
    assert!(seals > 200 && with_leavers > 200, "{seals} and {with_leavers}");
}
