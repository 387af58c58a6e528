//! Proptest's way to the inputs that the fuzzers make from bytes.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::script::{Aim, AnyPlace, AnyRules, AnySetup, Choice, Script};

/// Seeded, so that every run is the same, unless `PROPTEST_RNG_SEED` or `PROPTEST_CASES` says otherwise.
pub fn seeded(cases: u32) -> Config {
    let config = Config::default();
    Config {
        cases: if std::env::var_os("PROPTEST_CASES").is_some() { config.cases } else { cases },
        rng_seed: if config.rng_seed == RngSeed::Random { RngSeed::Fixed(1997) } else { config.rng_seed },
        failure_persistence: None,
        ..config
    }
}

pub fn any_rules() -> impl Strategy<Value = AnyRules> {
    any::<(u8, u8, bool, u8, u8)>().prop_map(|(width, height, four_players, walls, first)| AnyRules {
        width,
        height,
        four_players,
        walls,
        first,
    })
}

pub fn choices() -> impl Strategy<Value = Vec<Choice>> {
    let aim = prop_oneof![
        1 => Just(Aim::AnyWall),
        5 => Just(Aim::Maze),
        2 => Just(Aim::Crowd),
        6 => Just(Aim::Approach),
        4 => Just(Aim::Wander),
        1 => Just(Aim::AnyPawnMove),
    ];
    vec((aim, any::<u8>()).prop_map(|(aim, pick)| Choice { aim, pick }), 0..80)
}

pub fn script() -> impl Strategy<Value = Script> {
    (any_rules(), choices()).prop_map(|(rules, choices)| Script { rules, choices })
}

fn any_place() -> impl Strategy<Value = AnyPlace> {
    any::<(u8, u8, bool)>().prop_map(|(file, rank, vertical)| AnyPlace { file, rank, vertical })
}

pub fn any_setup() -> impl Strategy<Value = AnySetup> {
    let pawns = proptest::array::uniform4(any_place());
    (any_rules(), pawns, any::<[u8; 4]>(), vec(any_place(), 0..30), proptest::bool::weighted(0.8)).prop_map(
        |(rules, pawns, hands, walls, only_fitting_walls)| AnySetup {
            rules,
            pawns,
            hands,
            walls,
            only_fitting_walls,
        },
    )
}

/// `count` values, the same ones on every run.
pub fn samples<S: Strategy>(strategy: S, count: usize) -> impl Iterator<Item = S::Value> {
    use proptest::strategy::ValueTree;
    let mut runner = proptest::test_runner::TestRunner::new(seeded(1));
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}
