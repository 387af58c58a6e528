//! What the solver spends and reports. A fault here changes no verdict, so only exact counts show it.

use std::num::NonZero;

use quoridor::bot::{Budget, Solver, Stage};
use quoridor::variant::Position;

const MAZE: &str = "a1c1b2d2f2h2g4a6c6e6h6 / e2a3b4c4e4h4d5f5 / h6 a2 / 0 1 / 2";
const NARROW: &str = " / / b1 b5 / 2 2 / 1 / 3x5";

fn nodes(mut solver: Solver, position: &str, limit: u64) -> u64 {
    solver.solve(position.parse::<Position>().unwrap(), Budget::nodes(limit)).unwrap().nodes()
}

/// The plies that the search reports, and the thousandths that retrograde analysis does.
fn reports(solver: Solver, position: &str, limit: u64) -> [Vec<u16>; 2] {
    let (mut plies, mut thousandths) = (Vec::new(), Vec::new());
    let report = |stage| match stage {
        Stage::Search(depth) => plies.push(depth),
        Stage::Retrograde(done) => thousandths.push(done),
        _ => panic!("{stage:?}"),
    };
    nodes(solver.with_progress(report), position, limit);
    [plies, thousandths]
}

/// The first two counts stand in `docs/analysis.md`. New weights for the bot change the order of moves, and so these.
#[test]
fn it_takes_the_same_nodes_on_any_number_of_threads() {
    for (position, expected) in [
        (" / / c1 c3 / 3 3 / 1 / 4x3", 6_759),
        (" / / e1 e3 / 3 3 / 1 / 8x3", 218_324),
        (" / / c1 c4 / 1 2 / 1 / 4x4", 9_279),
        (NARROW, 57_540),
        (MAZE, 951),
    ] {
        let on = |threads| Solver::new().with_shortest(true).with_threads(NonZero::new(threads).unwrap());
        assert_eq!([1, 3].map(|threads| nodes(on(threads), position, 300_000)), [expected; 2], "{position}");
    }
}

#[test]
fn the_searchs_table_grows_only_if_the_old_and_the_new_fit_together() {
    let with = |bytes| nodes(Solver::new().with_memory_bytes(bytes), MAZE, 10_000);
    let both = 1024 + 2048;
    assert!(with(0) == with(both - 1) && with(both) < with(0));
}

#[test]
fn retrograde_analysis_starts_only_if_its_tables_and_its_nodes_fit() {
    let starts = |bytes, limit| !reports(Solver::new().with_memory_bytes(bytes), NARROW, limit)[1].is_empty();
    assert_eq!([14_271, 14_272].map(|bytes| starts(bytes, 10_000)), [false, true]);
    let needed = nodes(Solver::new(), NARROW, 10_000);
    assert_eq!([needed - 1, needed].map(|limit| starts(1 << 20, limit)), [false, true]);
}

#[test]
fn progress_rises_to_the_end_of_each_pass() {
    for (position, passes) in [(NARROW, 1), (" / / c1 c4 / 1 2 / 1 / 4x4", 2)] {
        let [_, thousandths] = reports(Solver::new(), position, 10_000);
        let rises = |pass: &[u16]| pass.is_sorted() && pass[0] < 500 && pass.last() == Some(&1000);
        let found: Vec<bool> = thousandths.split_inclusive(|&done| done == 1000).map(rises).collect();
        assert_eq!(found, vec![true; passes], "{thousandths:?}");
    }
    let [plies, _] = reports(Solver::new(), MAZE, 100);
    assert!(plies.len() > 1 && plies.iter().copied().eq(1..=plies.len() as u16), "{plies:?}");
}
