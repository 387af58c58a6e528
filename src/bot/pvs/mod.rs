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
use super::root::Root;
use super::tactics;
use super::value::{self, INFINITE, STEP, Value};
use crate::variant::PathCache;
use crate::{Move, Race};

/// Searches deeper and deeper, until the budget is spent, the level is, or the result is certain.
pub(super) fn analyse(root: &Root, table: &mut Table, budget: Budget) -> Option<Analysis> {
    if let Some(race) = root.paths.race() {
        return run_race(root.paths, race);
    }
    let mut search = Search::new(root, table, budget);
    let mut finished = 0;
    while let Ok(value) = aspirate(&mut search, &root.paths, finished + 1) {
        finished += 1;
        if u16::from(finished) >= value::plies_to_end(value).unwrap_or(u16::MAX).min(root.limits.depth.into())
        {
            break;
        }
    }
    let best = search.best.map(|(mv, value)| (mv, value::shifted(value, root.penalty(mv))));
    let (best_move, value) = best.or_else(|| root.fallback())?;
    let plies = value::plies_to_end(value).unwrap_or(finished.into());
    let line = principal_variation(root.paths, best_move, plies, search.table);
    Analysis::new(line, value, finished, search.budget.spent())
}

/// Searches to `depth`, in a window round the last value that widens until it holds the new one.
fn aspirate(search: &mut Search, paths: &PathCache, depth: u8) -> Result<Value, Spent> {
    let mut margin = STEP / 2;
    let mut window = match search.best {
        Some((_, value)) if !value::is_proven(value) => {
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
            return Ok(value);
        }
    }
}

fn principal_variation(mut paths: PathCache, first: Move, plies: u16, table: &Table) -> Vec<Move> {
    let (mut line, mut next) = (Vec::new(), Some(first));
    while let Some(mv) = next.filter(|&mv| paths.play(mv).is_ok()) {
        line.push(mv);
        let win = tactics::winning_move(&paths, paths.position().turn()).map(Move::Pawn);
        let stored = table.get(paths.position().position_hash(), 0).and_then(|entry| entry.best_move);
        next = win.or(stored).filter(|_| line.len() < plies.into());
    }
    line
}

/// The answer for a position with no wall in hand, which takes no search.
fn run_race(mut paths: PathCache, race: Race) -> Option<Analysis> {
    const PLIES_SHOWN: usize = 8;

    let value = value::of_race(race, paths.position().turn(), 0);
    let play = || {
        let mv = Move::Pawn(paths.race()?.best_move()?);
        paths.play(mv).ok().map(|()| mv)
    };
    let line: Vec<Move> = core::iter::from_fn(play).take(PLIES_SHOWN).collect();
    Analysis::new(line, value, race.plies().map_or(0, |plies| plies.try_into().unwrap_or(u8::MAX)), 0)
}
