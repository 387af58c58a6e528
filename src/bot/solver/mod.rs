//! Exact answers for two players. A depth-limited search finds short wins on any board, and retrograde analysis
//! settles every position that can arise, where those are few enough. `docs/analysis.md` has the method.

mod solution;

mod proof;
mod retrograde;

use alloc::boxed::Box;
use core::fmt;
use core::num::NonZero;

use self::proof::Proof;
use self::retrograde::{Plan, TooLarge};
pub use self::solution::{Solution, SolveError, Stage, Verdict};
use super::budget::{Budget, Spent};
use super::tactics::after;
use crate::Race;
use crate::variant::{PathCache, Position, Seating};

/// Finds who wins a game of two with best play. It never guesses.
///
/// ```
/// use quoridor::Player;
/// use quoridor::bot::{Budget, Solver, Verdict};
/// use quoridor::variant::{Position, Rules, Seating};
///
/// let start = Position::new(Rules::new("4x3".parse()?, Seating::Two).with_walls(3)?);
/// let solution = Solver::new().with_shortest(true).solve(start, Budget::nodes(10_000_000))?;
/// assert_eq!((solution.verdict(), solution.plies()), (Verdict::Win(Player::South), Some(13)));
///
/// let too_hard = Solver::new().solve(Position::default(), Budget::nodes(10_000))?;
/// assert_eq!(too_hard.verdict(), Verdict::Unknown);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver<'a> {
    shortest: bool,
    memory: usize,
    threads: NonZero<usize>,
    report: Box<dyn FnMut(Stage) + 'a>,
}

impl<'a> Solver<'a> {
    /// The search runs first, in case there is a short win. Retrograde analysis takes over once the search has
    /// spent a 64th of the nodes that it would need.
    const SEARCH_SHARE: u64 = 64;

    /// A solver that finds only who wins, on one thread, in up to 256 MiB.
    #[must_use]
    pub fn new() -> Self {
        Self { shortest: false, memory: 1 << 28, threads: NonZero::<usize>::MIN, report: Box::new(|_| ()) }
    }

    /// Whether to find the exact plies and the best first moves too, which can cost far more.
    #[must_use]
    pub fn with_shortest(self, shortest: bool) -> Self {
        Self { shortest, ..self }
    }

    /// The most bytes that its tables may take. It allocates them as it needs them.
    #[must_use]
    pub fn with_memory_bytes(self, memory: usize) -> Self {
        Self { memory, ..self }
    }

    /// How many threads share retrograde analysis. More than 256 count as 256. They change no answer.
    #[cfg(feature = "std")]
    #[must_use]
    pub fn with_threads(self, threads: NonZero<usize>) -> Self {
        Self { threads: threads.min(NonZero::<usize>::MIN.saturating_add(255)), ..self }
    }

    /// Calls `report` as the work goes on.
    #[must_use]
    pub fn with_progress(self, report: impl FnMut(Stage) + 'a) -> Self {
        Self { report: Box::new(report), ..self }
    }

    /// Solves a [`GameState`](crate::GameState) or a [`Position`], as far as the budget and the memory allow.
    ///
    /// # Errors
    /// If it is not a game of two.
    pub fn solve(
        &mut self,
        position: impl Into<Position>,
        mut budget: Budget,
    ) -> Result<Solution, SolveError> {
        let paths = PathCache::new(&position.into());
        let mut solution = Solution::UNKNOWN;
        if paths.position().seating() != Seating::Two {
            return Err(SolveError::NotForTwo);
        } else if let Some(winner) = paths.position().winner() {
            (solution.verdict, solution.plies) = (Verdict::Win(winner), Some(0));
        } else if let Some(race) = paths.race() {
            self.settle_race(&paths, race, &mut solution);
        } else {
            // What was found before the budget ran out still holds.
            _ = self.settle(&paths, &mut budget, &mut solution);
        }
        Ok(Solution { nodes: budget.spent(), ..solution })
    }

    fn settle_race(&self, paths: &PathCache, race: Race, solution: &mut Solution) {
        (solution.verdict, solution.plies) =
            (race.winner().map_or(Verdict::Endless, Verdict::Win), race.plies());
        if let Some(plies) = race.plies().filter(|_| self.shortest) {
            let keeps = |next: Race| (next.winner(), next.plies()) == (race.winner(), Some(plies - 1));
            let moves = paths.position().legal_moves().iter();
            solution.best_moves = moves.filter(|&mv| after(paths, mv).race().is_some_and(keeps)).collect();
        }
    }

    fn settle(
        &mut self,
        paths: &PathCache,
        budget: &mut Budget,
        solution: &mut Solution,
    ) -> Result<(), Spent> {
        let mut proof = Proof::new(paths, self.memory);
        let mut effort: u64 = 256;
        while solution.verdict == Verdict::Unknown {
            if let Some((winner, plies)) = proof.deepen(None, effort, budget, &mut self.report)? {
                (solution.verdict, solution.plies) = (Verdict::Win(winner), Some(plies));
                break;
            }
            let nodes = effort.saturating_mul(Self::SEARCH_SHARE).min(budget.left());
            let verdict = Plan::new(paths, nodes, self.memory).and_then(|plan| {
                proof.free_memory();
                plan.run(self.threads, budget, &mut self.report)
            });
            match verdict {
                Ok(verdict) => solution.verdict = verdict,
                Err(_) if effort == u64::MAX => return Err(Spent),
                Err(TooLarge::Nodes) => effort = effort.saturating_mul(2),
                Err(TooLarge::Memory) => effort = u64::MAX,
            }
        }
        if let (true, Verdict::Win(winner)) = (self.shortest, solution.verdict) {
            let (_, plies) = proof.deepen(Some(winner), u64::MAX, budget, &mut self.report)?.ok_or(Spent)?;
            solution.plies = Some(plies);
            solution.best_moves = proof.best_moves(budget)?;
        }
        Ok(())
    }
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("shortest", &self.shortest)
            .field("memory", &self.memory)
            .finish_non_exhaustive()
    }
}
