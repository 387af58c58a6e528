use alloc::vec::Vec;
use core::fmt;

use super::value::{self, Value};
use crate::Move;

/// How the game stands for the side to move.
///
/// ```
/// use quoridor::bot::Score;
///
/// assert_eq!(Score::Estimate(-150).to_string(), "-1.50");
/// assert_eq!(Score::Win(5).to_string(), "win in 5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// The lead, in hundredths of a step. It is negative for a side that is behind. From
    /// [`Level::Hard`](super::Level::Hard) up, 5,000 or more stands for a race that is all but won.
    Estimate(i32),
    /// A win within so many plies. From [`Level::Hard`](super::Level::Hard) up it is forced, in a
    /// game of two sides. Otherwise it holds against the defences that were thought of.
    Win(u16),
    /// A loss within so many plies if the others play their best, and as sure as a win is.
    Loss(u16),
}

impl Score {
    pub(super) fn new(value: Value) -> Self {
        match value::plies_to_end(value) {
            None => Self::Estimate(value),
            Some(plies) if value > 0 => Self::Win(plies),
            Some(plies) => Self::Loss(plies),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Estimate(lead) => {
                let (sign, size) = (if lead < 0 { '-' } else { '+' }, lead.unsigned_abs());
                write!(f, "{sign}{}.{:02}", size / 100, size % 100)
            }
            Self::Win(plies) => write!(f, "win in {plies}"),
            Self::Loss(plies) => write!(f, "loss in {plies}"),
        }
    }
}

/// What a search found.
///
/// ```
/// use quoridor::GameState;
/// use quoridor::bot::{Bot, Budget, Level, Score};
///
/// let state: GameState = " / / a7 i5 / 0 0 / 1".parse()?;
/// let analysis = Bot::new(Level::Master).analyse(state, Budget::nodes(1_000)).unwrap();
/// assert_eq!(analysis.best_move().to_string(), "a8");
/// assert_eq!(analysis.score(), Score::Win(3));
/// assert_eq!(analysis.line().len(), 3);
/// # Ok::<(), quoridor::ParsePositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Never empty.
    line: Vec<Move>,
    score: Score,
    depth: u8,
    nodes: u64,
}

impl Analysis {
    /// `None` if there is no move in `line`.
    pub(super) fn new(line: Vec<Move>, value: Value, depth: u8, nodes: u64) -> Option<Self> {
        (!line.is_empty()).then(|| Self { line, score: Score::new(value), depth, nodes })
    }

    /// The move to play. It is legal.
    #[must_use]
    pub fn best_move(&self) -> Move {
        self.line[0]
    }

    /// How the game stands for the side to move.
    #[must_use]
    pub fn score(&self) -> Score {
        self.score
    }

    /// The play that the bot expects, beginning with the best move. It may stop short of the depth.
    #[must_use]
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The plies of the last search that was finished. 0 if the budget allowed none.
    #[must_use]
    pub fn depth(&self) -> u8 {
        self.depth
    }

    /// The nodes spent, which are never more than the budget's.
    #[must_use]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
