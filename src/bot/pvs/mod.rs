//! The search for every game of two sides: principal-variation search, with iterative deepening.

mod node;
mod order;
mod search;
mod table;
mod window;

use alloc::vec::Vec;

use self::search::Search;
pub(super) use self::table::Table;
use self::window::Window;
use super::analysis::Analysis;
use super::budget::{Budget, Spent};
use super::conclusion::Found;
use super::root::Root;
use super::tactics::after;
use super::value::{self, ALL_BUT_WON, INFINITE, STEP};
use crate::variant::PathCache;
use crate::{Move, Race};

/// Searches deeper and deeper, until the budget is spent, the level is, or the result is certain.
pub(super) fn analyse(root: &Root, table: &mut Table, budget: Budget) -> Option<Analysis> {
    if let Some(race) = root.paths.race() {
        return run_race(root, race);
    }
    let mut search = Search::new(root, table, budget);
    let (mut lines, mut finished) = (Vec::new(), 0);
    while let Ok(deeper) = deepen(&mut search, root, &lines, finished + 1) {
        (lines, finished) = (deeper, finished + 1);
        let is_settled =
            |line: &Found| value::plies_to_end(line.value).is_some_and(|plies| plies <= finished.into());
        if finished >= root.limits.depth || lines.iter().all(is_settled) {
            break;
        }
    }
    // A part of an iteration may have found a better move, but cannot show that all of them lose.
    if let Some(best) = search.best.take().filter(|best| best.value >= -ALL_BUT_WON && !root.compares()) {
        lines = alloc::vec![best];
    }
    for line in &mut lines {
        line.value = value::shifted(line.value, root.penalty(line.moves[0]));
    }
    root.conclude(lines, finished, search.budget.spent())
}

/// One iteration: the best move, then the best of the rest, and so on, and last the named move.
fn deepen(search: &mut Search, root: &Root, earlier: &[Found], depth: u8) -> Result<Vec<Found>, Spent> {
    let mut lines = Vec::new();
    search.allowed = root.paths.position().legal_moves();
    while !search.allowed.is_empty() {
        search.best = earlier.iter().find(|line| search.allowed.contains(line.moves[0])).cloned();
        aspirate(search, &root.paths, depth)?;
        let Some(best) = search.best.take() else { break };
        search.allowed.remove(best.moves[0]);
        lines.push(best);
        for mv in search.allowed.iter().filter(|&mv| !root.wants(lines.len(), mv)) {
            search.allowed.remove(mv);
        }
    }
    Ok(lines)
}

/// Searches to `depth`, in a window round the last value that widens until it holds the new one.
fn aspirate(search: &mut Search, paths: &PathCache, depth: u8) -> Result<(), Spent> {
    let mut margin = STEP / 2;
    let mut window = match search.best {
        Some(Found { value, .. }) if !value::is_proven(value) => {
            Window { alpha: value - margin, beta: value + margin }
        }
        _ => Window { alpha: -INFINITE, beta: INFINITE },
    };
    loop {
        let value = search.pvs(paths, 0, depth.into(), window)?;
        margin = (margin * 2).min(INFINITE);
        if value <= window.alpha {
            window.alpha = (value - margin).max(-INFINITE);
        } else if value >= window.beta {
            window.beta = (value + margin).min(INFINITE);
        } else {
            return Ok(());
        }
    }
}

/// The answer for a position with no wall in hand, which takes no search.
fn run_race(root: &Root, race: Race) -> Option<Analysis> {
    let (best, position) = (Move::Pawn(race.best_move()?), root.paths.position());
    let others = position.legal_moves().iter().filter(|&mv| mv != best && root.compares());
    let found = |mv| Some(Found::new(mv, value::of_race(after(&root.paths, mv).race()?, position.turn(), 1)));
    let depth = race.plies().map_or(0, |plies| plies.try_into().unwrap_or(u8::MAX));
    root.conclude([best].into_iter().chain(others).filter_map(found).collect(), depth, 0)
}
