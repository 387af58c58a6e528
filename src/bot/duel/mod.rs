//! The strong search: two players, on a board that a [`GameState`] holds.

mod node;
mod order;
mod search;
mod table;
mod window;

use alloc::vec::Vec;

use self::search::{MAX_DEPTH, Search};
pub(super) use self::table::Table;
use self::window::Window;
use super::analysis::Analysis;
use super::budget::{Budget, Spent};
use super::model::rough;
use super::value::{self, INFINITE, STEP, Value};
use super::whim::Whim;
use crate::{GameState, Move, PathCache, PositionHash, Race};

/// Searches deeper and deeper, until the budget is spent or the result is certain.
pub(super) fn analyse(
    state: &GameState,
    earlier: Vec<PositionHash>,
    table: &mut Table,
    whim: Whim,
    budget: Budget,
) -> Option<Analysis> {
    let paths = PathCache::new(state);
    let step = Move::Pawn(paths.best_pawn_move()?);
    if let Some(race) = paths.race() {
        return run_race(paths, race);
    }
    let mut search = Search::new(table, budget, whim, earlier);
    let mut finished = 0;
    while let Ok(value) = deepen(&mut search, &paths, finished + 1) {
        finished += 1;
        if u16::from(finished) >= value::plies_to_end(value).unwrap_or(u16::MAX).min(MAX_DEPTH.into()) {
            break;
        }
    }
    let (best_move, value) = search.best.unwrap_or((step, rough::lead(&paths)));
    let plies = value::plies_to_end(value).unwrap_or(finished.into());
    Analysis::new(
        expected_line(paths, best_move, plies, search.table),
        value,
        finished,
        search.budget.spent(),
    )
}

/// Searches to `depth`, in a window round the last value that widens until it holds the new one.
fn deepen(search: &mut Search, paths: &PathCache, depth: u8) -> Result<Value, Spent> {
    let mut margin = STEP / 2;
    let mut window = match search.best {
        Some((_, value)) if !value::is_proven(value) => {
            Window { alpha: value - margin, beta: value + margin }
        }
        _ => Window { alpha: -INFINITE, beta: INFINITE },
    };
    loop {
        let value = search.value(paths, 0, depth.into(), window)?;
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

fn expected_line(mut paths: PathCache, first: Move, plies: u16, table: &Table) -> Vec<Move> {
    let (mut line, mut next) = (Vec::new(), Some(first));
    while let Some(mv) = next.filter(|&mv| paths.play(mv).is_ok()) {
        line.push(mv);
        let known = table.get(paths.state().position_hash(), 0).filter(|_| line.len() < plies.into());
        next = known.and_then(|known| known.best_move);
    }
    line
}

/// The answer for a position with no wall in hand, which takes no search.
fn run_race(mut paths: PathCache, race: Race) -> Option<Analysis> {
    const PLIES_SHOWN: usize = 8;

    let value = value::of_race(race, paths.state().turn(), 0);
    let play = || {
        let mv = Move::Pawn(paths.race()?.best_move()?);
        paths.play(mv).ok().map(|()| mv)
    };
    let line: Vec<Move> = core::iter::from_fn(play).take(PLIES_SHOWN).collect();
    Analysis::new(line, value, race.plies().map_or(0, |plies| plies.try_into().unwrap_or(u8::MAX)), 0)
}
