//! A computer opponent, for every variant, at levels from a beginner's to a master's.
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

// The layers, in order. Each uses only those above it, and the crate's public items.

mod value;

mod analysis;
mod budget;
mod level;
mod model;
mod whim;

mod duel;
mod plain;

use alloc::vec::Vec;
use core::fmt;

pub use self::analysis::{Analysis, Score};
pub use self::budget::Budget;
use self::duel::Table;
pub use self::level::{Level, ParseLevelError};
use self::whim::Whim;
use crate::variant::Position;

/// A player, which remembers what it found from one move to the next.
///
/// ```
/// use quoridor::bot::{Bot, Budget, Level};
/// use quoridor::variant::{Position, Rules, Seating};
///
/// let mut bot = Bot::new(Level::Easy).with_seed(7);
/// let mut positions = vec![Position::new(Rules::new("5x5".parse()?, Seating::Three))];
/// while let Some(analysis) = bot.analyse_last(positions.iter().copied(), Budget::nodes(1_000)) {
///     positions.push(positions.last().unwrap().after(analysis.best_move())?);
/// }
/// assert!(positions.last().unwrap().winner().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Bot {
    level: Level,
    seed: u64,
    table: Table,
}

impl Bot {
    /// The size of the table unless it is set: 4 MiB, which is ample for a second a move.
    pub const DEFAULT_TABLE_BYTES: usize = 1 << 22;

    /// How many earlier positions of a game are kept in mind.
    const MEMORY: usize = 64;

    /// A bot with the seed 0. It allocates its table when it first needs it.
    #[must_use]
    pub fn new(level: Level) -> Self {
        Self { level, seed: 0, table: Table::new(Self::DEFAULT_TABLE_BYTES) }
    }

    /// The seed chooses between moves that are as good, and which walls a weak level overlooks.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Gives it an empty table of at most this size, but no less than 64 bytes and no more than 1 GiB.
    /// A position takes 16 bytes.
    #[must_use]
    pub fn with_table_bytes(self, bytes: usize) -> Self {
        Self { table: Table::new(bytes), ..self }
    }

    /// How well it plays.
    #[must_use]
    pub fn level(&self) -> Level {
        self.level
    }

    /// Forgets what it has found, and so answers as a new bot would.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// Finds a move in a [`GameState`](crate::GameState) or a [`Position`]. `None` if the game is won.
    ///
    /// In a game that is under way, [`analyse_last`](Self::analyse_last) is better.
    pub fn analyse(&mut self, position: impl Into<Position>, budget: Budget) -> Option<Analysis> {
        self.analyse_last([position], budget)
    }

    /// Finds a move in the last of a game's positions. `None` if there is none, or the game is won.
    ///
    /// It keeps the 64 before that in mind, so as not to go round in circles when it is ahead.
    pub fn analyse_last(
        &mut self,
        positions: impl IntoIterator<Item: Into<Position>>,
        budget: Budget,
    ) -> Option<Analysis> {
        self.search(&positions.into_iter().map(Into::into).collect::<Vec<_>>(), budget)
    }

    fn search(&mut self, positions: &[Position], budget: Budget) -> Option<Analysis> {
        let (position, earlier) = positions.split_last()?;
        let earlier = &earlier[earlier.len().saturating_sub(Self::MEMORY)..];
        let (handicap, whim) = (self.level.handicap(), Whim::new(self.seed));
        let duel = position.to_standard().filter(|state| state.players().len() == 2);
        if let Some((state, nodes)) = duel.zip(handicap.strong_nodes) {
            let earlier = earlier.iter().filter_map(Position::to_standard).map(|state| state.position_hash());
            duel::analyse(&state, earlier.collect(), &mut self.table, whim, budget.at_most(nodes))
        } else {
            plain::analyse(
                position,
                earlier.iter().map(Position::position_hash).collect(),
                handicap,
                whim,
                budget,
            )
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
