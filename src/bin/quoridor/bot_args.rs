//! The options that say how the bot plays.

use std::time::{Duration, Instant};

use quoridor::bot::{Bot, Budget, Level};

// `play` has other defaults: an easier level, and a new seed each time.
#[derive(clap::Args)]
pub struct BotArgs {
    /// beginner, easy, medium, hard, expert or master
    #[arg(long, default_value_t)]
    level: Level,
    #[command(flatten)]
    pub budget: BudgetArgs,
    /// Chooses between moves that are as good
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl BotArgs {
    pub fn bot(&self) -> Bot {
        Bot::new(self.level).with_seed(self.seed)
    }
}

#[derive(clap::Args)]
pub struct BudgetArgs {
    /// Think for at most this long a move
    #[arg(long, value_name = "N", default_value_t = 1000)]
    millis: u64,
    /// Look at no more than so many positions a move instead, which gives the same answer every time
    #[arg(long, value_name = "N", conflicts_with = "millis")]
    nodes: Option<u64>,
}

impl BudgetArgs {
    /// For one move, from now.
    pub fn budget(&self) -> Budget<'static> {
        self.nodes.map_or(Allowance::Millis(self.millis), Allowance::Nodes).budget()
    }
}

/// What a bot may spend on each move.
#[derive(Clone, Copy)]
pub enum Allowance {
    Nodes(u64),
    Millis(u64),
}

impl Allowance {
    /// For one move, from now.
    pub fn budget(self) -> Budget<'static> {
        let start = Instant::now();
        match self {
            Self::Nodes(nodes) => Budget::nodes(nodes),
            Self::Millis(millis) => Budget::until(move || start.elapsed() >= Duration::from_millis(millis)),
        }
    }
}
