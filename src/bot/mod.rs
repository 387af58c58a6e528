//! A computer opponent, for every variant, at levels from a beginner's to a master's. It can also
//! [review](Bot::review) a move, and a [`Solver`] gives exact answers.
//!
//! ```
//! use quoridor::GameState;
//! use quoridor::bot::{Bot, Budget, Level};
//!
//! // North is one step from the goal, and only a wall will stop them.
//! let state: GameState = " / / a5 e2 / 1 0 / 1".parse()?;
//! let analysis = Bot::new(Level::Master).analyse(state, Budget::nodes(10_000)).unwrap();
//! assert!(["d1h", "e1h"].contains(&analysis.best_move().to_string().as_str()));
//! # Ok::<(), quoridor::ParsePositionError>(())
//! ```
//!
//! It reads no clock and uses only integers. A new bot with the same level, seed and table size, asked
//! the same questions with the same budgets of nodes, gives the same answers on every platform.
//! Another release may play differently.

// The layers, in order. Each uses only those above it.

mod value;

mod budget;
mod model;
mod noise;

mod level;
mod score;

mod analysis;

mod review;

mod evaluator;
mod progress;
mod tactics;

mod root;

mod conclusion;

mod expectimax;
mod pvs;
mod solver;

#[cfg(feature = "unstable-training")]
pub mod training;

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::fmt;

pub use self::analysis::{Analysis, Line};
pub use self::budget::Budget;
use self::evaluator::Evaluator;
pub use self::level::{Level, ParseLevelError};
use self::model::Net;
use self::pvs::Table;
pub use self::review::{Mark, Review};
use self::root::Root;
pub use self::score::Score;
pub use self::solver::{Solution, SolveError, Solver, Stage, Verdict};
use crate::variant::{Entry, Game, PathCache, Position};
use crate::{IllegalMove, Move};

/// A player, which remembers what it found from one move to the next.
///
/// ```
/// use quoridor::bot::{Bot, Budget, Level};
/// use quoridor::variant::{Game, Rules, Seating};
///
/// let mut bot = Bot::new(Level::Easy).with_seed(7);
/// let mut game = Game::new(Rules::new("5x5".parse()?, Seating::Three));
/// while let Some(analysis) = bot.analyse_game(&game, Budget::nodes(1_000)) {
///     game.play(analysis.best_move())?;
/// }
/// assert!(game.position().winner().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Bot {
    level: Level,
    seed: u64,
    lines: usize,
    table: Table,
    /// For each net.
    weights: [&'static [u8]; 4],
}

impl Bot {
    /// The size of the master's table unless it is set: 4 MiB, which is ample for a second a move.
    pub const DEFAULT_TABLE_BYTES: usize = 1 << 22;

    /// How many earlier positions of a game are kept in mind.
    pub(crate) const EARLIER_POSITIONS: usize = 64;

    /// A bot with the seed 0. It allocates its table when it first needs it.
    #[must_use]
    pub fn new(level: Level) -> Self {
        let bot =
            Self { level, seed: 0, lines: 1, table: Table::new(0), weights: Net::ALL.map(Net::weights) };
        // Only the master visits enough positions to fill the whole table.
        if level == Level::Master {
            bot.with_table_bytes(Self::DEFAULT_TABLE_BYTES)
        } else {
            bot.with_table_for(4_096)
        }
    }

    /// The seed chooses between moves that are as good, and which walls a weak level overlooks.
    ///
    /// ```
    /// use quoridor::GameState;
    /// use quoridor::bot::{Bot, Budget, Level};
    ///
    /// let ask = |seed| Bot::new(Level::Easy).with_seed(seed).analyse(GameState::default(), Budget::nodes(500));
    /// assert_eq!(ask(7), ask(7));
    /// assert!((0..20).any(|seed| ask(seed) != ask(7)));
    /// ```
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Makes each analysis hold the best `count` moves, or one if that is 0.
    ///
    /// Several lines are for looking at a position. For playing, keep to one: only then does the bot take care
    /// that the game ends.
    ///
    /// ```
    /// use quoridor::GameState;
    /// use quoridor::bot::{Bot, Budget};
    ///
    /// let analysis = Bot::default().with_lines(3).analyse(GameState::default(), Budget::nodes(3_000)).unwrap();
    /// for line in analysis.lines() {
    ///     println!("{} ({})", line.first_move(), line.score());
    /// }
    /// assert_eq!(analysis.lines().len(), 3);
    /// ```
    #[must_use]
    pub fn with_lines(self, count: usize) -> Self {
        // No position has more moves.
        Self { lines: count.clamp(1, 512), ..self }
    }

    /// Gives it an empty table of at most this size, but no less than 64 bytes and no more than 1 GiB.
    /// A position takes 16 bytes.
    #[must_use]
    pub fn with_table_bytes(self, bytes: usize) -> Self {
        Self { table: Table::new(bytes), ..self }
    }

    /// Gives it an empty table that suits one search of at most `nodes`, for a bot that is asked only once.
    #[must_use]
    pub fn with_table_for(self, nodes: u64) -> Self {
        // Room for twice the positions that the search can visit.
        self.with_table_bytes(nodes.saturating_mul(32).min(Self::DEFAULT_TABLE_BYTES as u64) as usize)
    }

    /// How well it plays.
    #[must_use]
    pub fn level(&self) -> Level {
        self.level
    }

    /// Forgets what it has found, and so answers as a new bot would.
    ///
    /// ```
    /// use quoridor::GameState;
    /// use quoridor::bot::{Bot, Budget};
    ///
    /// let mut bot = Bot::default();
    /// let first = bot.analyse(GameState::default(), Budget::nodes(500));
    /// bot.clear();
    /// assert_eq!(bot.analyse(GameState::default(), Budget::nodes(500)), first);
    /// ```
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// Finds a move in a [`GameState`](crate::GameState) or a [`Position`]. `None` if the game is won.
    ///
    /// In a game that is under way, [`analyse_game`](Self::analyse_game) is better.
    ///
    /// ```
    /// use quoridor::bot::{Bot, Budget, Level};
    /// use quoridor::variant::{Position, Rules};
    ///
    /// let position = Position::new(Rules::PINKO_PALLINO);
    /// let analysis = Bot::new(Level::Medium).analyse(position, Budget::nodes(1_000)).unwrap();
    /// assert!(position.is_legal(analysis.best_move()));
    /// ```
    pub fn analyse(&mut self, position: impl Into<Position>, budget: Budget) -> Option<Analysis> {
        self.analyse_last([position], budget)
    }

    /// Finds a move in a game. `None` if it is won.
    ///
    /// It keeps the last 64 positions in mind, so as not to go round in circles when it is ahead.
    ///
    /// ```
    /// use quoridor::bot::{Bot, Budget, Score};
    /// use quoridor::variant::Record;
    ///
    /// let mut game = "[Size \"3x3\"]\nb2 a3".parse::<Record>()?.to_game();
    /// let mut bot = Bot::default();
    /// let analysis = bot.analyse_game(&game, Budget::nodes(1_000)).unwrap();
    /// assert_eq!(analysis.score(), Score::Win(1));
    /// game.play(analysis.best_move())?;
    /// assert_eq!(bot.analyse_game(&game, Budget::nodes(1_000)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyse_game(&mut self, game: &Game, budget: Budget) -> Option<Analysis> {
        let later = game
            .entries()
            .scan(game.start(), |position, entry| position.enter(entry).ok().map(|()| *position));
        self.analyse_last([game.start()].into_iter().chain(later), budget)
    }

    /// As [`analyse_game`](Self::analyse_game), from a game's positions in order. `None` if there are none.
    ///
    /// ```
    /// use quoridor::Game;
    /// use quoridor::bot::{Bot, Budget};
    ///
    /// let mut game = Game::default();
    /// game.play("e2".parse()?)?;
    /// let positions = (0..).map_while(|plies| game.position_at(plies));
    /// let analysis = Bot::default().analyse_last(positions, Budget::nodes(1_000)).unwrap();
    /// assert!(game.state().is_legal(analysis.best_move()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyse_last(
        &mut self,
        positions: impl IntoIterator<Item: Into<Position>>,
        budget: Budget,
    ) -> Option<Analysis> {
        let mut positions = positions.into_iter().map(Into::into);
        let (mut last, mut earlier, mut is_bare) = (positions.next()?, VecDeque::new(), true);
        for position in positions {
            if earlier.len() == Self::EARLIER_POSITIONS {
                earlier.pop_front();
            }
            earlier.push_back(last);
            if position.walls() != last.walls() {
                earlier.clear();
            }
            (last, is_bare) = (position, false);
        }
        let earlier = (!is_bare).then_some(&*earlier.make_contiguous());
        if last.winner().is_some() { None } else { self.search(&last, earlier, None, budget) }
    }

    /// Scores a move of the caller's, beside the best one.
    ///
    /// ```
    /// use quoridor::GameState;
    /// use quoridor::bot::{Bot, Budget, Mark, Score};
    ///
    /// let state: GameState = " / / a7 e2 / 3 0 / 1".parse()?;
    /// let review = Bot::default().review(state, "a8".parse()?, Budget::nodes(5_000))?;
    /// assert_eq!((review.played().score(), review.mark()), (Score::Loss(2), Some(Mark::Blunder)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `mv` is not legal, with the reason.
    pub fn review(
        &mut self,
        position: impl Into<Position>,
        mv: Move,
        budget: Budget,
    ) -> Result<Review, IllegalMove> {
        let position = position.into();
        position.check(mv)?;
        let analysis = self.search(&position, None, Some(mv), budget);
        Ok(analysis
            .and_then(|analysis| Review::new(position, mv, analysis))
            .expect("a named move has a line"))
    }

    /// Reviews each move of a game. `budget` is called once for each, from the last move back.
    ///
    /// ```
    /// use quoridor::bot::{Bot, Budget};
    /// use quoridor::variant::Record;
    ///
    /// let game = "e2 e8 a1h".parse::<Record>()?.to_game();
    /// let reviews = Bot::default().review_game(&game, || Budget::nodes(5_000));
    /// assert!(reviews[0].mark().is_none() && reviews[2].mark().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review_game<'a>(&mut self, game: &Game, mut budget: impl FnMut() -> Budget<'a>) -> Vec<Review> {
        let (mut game, mut reviews) = (game.clone(), Vec::new());
        // Going backwards lets each search find the later positions in the table.
        while let Some(entry) = game.undo() {
            if let Entry::Move(mv) = entry {
                reviews.extend(self.review(game.position(), mv, budget()));
            }
        }
        reviews.reverse();
        reviews
    }

    /// `earlier` has the positions since the last wall, if the game's history is known.
    fn search(
        &mut self,
        position: &Position,
        earlier: Option<&[Position]>,
        named: Option<Move>,
        budget: Budget,
    ) -> Option<Analysis> {
        let net = Net::of(position);
        let (limits, weights) = (self.level.limits(net), self.weights[net as usize]);
        let wanted = self.lines + usize::from(named.is_some());
        let root = Root {
            paths: PathCache::new(position),
            earlier: earlier.unwrap_or_default().iter().map(Position::position_hash).collect(),
            evaluator: Evaluator::new(net, weights, limits, self.seed, position.position_hash()),
            limits,
            stall_penalty: if wanted > 1 { 0 } else { progress::stall_penalty(position, earlier) },
            lines: self.lines,
            named,
        };
        let budget = budget.at_most(limits.nodes.saturating_mul(wanted as u64));
        match net {
            Net::Multiplayer => expectimax::analyse(&root, budget),
            _ => pvs::analyse(&root, &mut self.table, budget),
        }
    }
}

impl Default for Bot {
    fn default() -> Self {
        Self::new(Level::default())
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot").field("level", &self.level).field("seed", &self.seed).finish_non_exhaustive()
    }
}
