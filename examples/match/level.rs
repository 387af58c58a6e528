//! The crate's own bot as a contestant.

use std::time::{Duration, Instant};

use quoridor::bot::{Bot, Budget};
use quoridor::{Game, Move};

use crate::contestant::{Contestant, Fallible};

enum Allowance {
    Nodes(u64),
    Time(Duration),
}

pub struct Level {
    bot: Bot,
    allowance: Allowance,
    games: u64,
}

impl Level {
    /// From `hard`, `master:5000` or `master:50ms`.
    pub fn named(name: &str) -> Fallible<Self> {
        let (level, detail) = name.split_once(':').unwrap_or((name, "50000"));
        let allowance = match detail.strip_suffix("ms") {
            Some(millis) => millis.parse().map(|millis| Allowance::Time(Duration::from_millis(millis))),
            None => detail.parse().map(Allowance::Nodes),
        };
        let allowance = allowance.map_err(|_| format!("`{detail}` is not like 5000 or 50ms"))?;
        let level = level.parse().map_err(|error| format!("`{level}`: {error}"))?;
        Ok(Self { bot: Bot::new(level), allowance, games: 0 })
    }
}

impl Contestant for Level {
    fn begin_game(&mut self) -> Fallible<()> {
        self.games += 1;
        self.bot = Bot::new(self.bot.level()).with_seed(self.games);
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Fallible<Move> {
        let start = Instant::now();
        let budget = match self.allowance {
            Allowance::Nodes(nodes) => Budget::nodes(nodes),
            Allowance::Time(time) => Budget::until(move || start.elapsed() >= time),
        };
        let positions = (0..).map_while(|plies| game.position_at(plies));
        Ok(self.bot.analyse_last(positions, budget).ok_or("the game is over")?.best_move())
    }
}
