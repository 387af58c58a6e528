use alloc::vec::Vec;

use super::Score;
use crate::Move;

/// A move, its score, and the play that the bot expects after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Never empty.
    moves: Vec<Move>,
    score: Score,
}

impl Line {
    /// `None` if there is no move.
    pub(crate) fn new(moves: Vec<Move>, score: Score) -> Option<Self> {
        (!moves.is_empty()).then_some(Self { moves, score })
    }

    /// The move that it begins with.
    #[must_use]
    pub fn first_move(&self) -> Move {
        self.moves[0]
    }

    /// What that move is worth to the side that plays it. Plies are counted from before it.
    #[must_use]
    pub fn score(&self) -> Score {
        self.score
    }

    /// All its moves. Those of a win or a loss go to the end of the game.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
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
    lines: Vec<Line>,
    depth: u8,
    nodes: u64,
}

impl Analysis {
    /// `None` if there is no line.
    pub(crate) fn new(mut lines: Vec<Line>, depth: u8, nodes: u64) -> Option<Self> {
        lines.sort_by_key(|line| core::cmp::Reverse(line.score));
        (!lines.is_empty()).then_some(Self { lines, depth, nodes })
    }

    /// The move to play. It is legal.
    #[must_use]
    pub fn best_move(&self) -> Move {
        self.lines[0].first_move()
    }

    /// How the game stands for the side to move.
    #[must_use]
    pub fn score(&self) -> Score {
        self.lines[0].score
    }

    /// The play that the bot expects, beginning with the best move. After a win or a loss it goes to the end of
    /// the game. Otherwise it may stop short of the depth.
    #[must_use]
    pub fn line(&self) -> &[Move] {
        &self.lines[0].moves
    }

    /// The best moves in order, as many as [`Bot::with_lines`](super::Bot::with_lines) asked for. There are fewer
    /// if fewer are legal, or if the budget allowed no search.
    #[must_use]
    pub fn lines(&self) -> &[Line] {
        &self.lines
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
