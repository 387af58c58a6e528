//! The options that say how long the bot thinks.

use std::time::{Duration, Instant};

use quoridor::bot::Budget;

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
        let (start, time) = (Instant::now(), Duration::from_millis(self.millis));
        self.nodes.map_or_else(|| Budget::until(move || start.elapsed() >= time), Budget::nodes)
    }
}
